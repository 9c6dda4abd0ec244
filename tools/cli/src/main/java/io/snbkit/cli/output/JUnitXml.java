package io.snbkit.cli.output;

import io.snbkit.results.CheckReport;
import io.snbkit.results.TestCase;
import io.snbkit.results.json.ResultJson;
import io.snbkit.sdk.text.EnumNames;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** The XML that {@code --junit} writes: a suite for each check. */
public final class JUnitXml {
  private static final Pattern NOT_XML = Pattern.compile("[\\p{Cs}\\x{FFFE}\\x{FFFF}]");

  private JUnitXml() {}

  public static String of(Map<String, CheckReport> checks) {
    StringWriter text = new StringWriter();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
      xml.writeStartDocument("UTF-8", "1.0");
      xml.writeStartElement("testsuites");
      for (Map.Entry<String, CheckReport> check : checks.entrySet()) {
        suite(xml, check.getKey(), check.getValue());
      }
      xml.writeEndDocument();
      xml.close();
    } catch (XMLStreamException e) {
      throw new IllegalStateException("writing to a string cannot fail", e);
    }
    return NOT_XML.matcher(text.toString()).replaceAll("?");
  }

  private static void suite(XMLStreamWriter xml, String name, CheckReport check)
      throws XMLStreamException {
    List<TestCase> cases = check.cases();
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", name);
    xml.writeAttribute("tests", Integer.toString(cases.size()));
    xml.writeAttribute("failures", count(cases, TestCase.Status.FAILURE));
    xml.writeAttribute("errors", count(cases, TestCase.Status.ERROR));
    xml.writeAttribute("skipped", count(cases, TestCase.Status.SKIPPED));
    xml.writeAttribute("time", Double.toString(ResultJson.seconds(check.duration())));
    for (TestCase test : cases) {
      xml.writeCharacters("\n");
      xml.writeStartElement("testcase");
      xml.writeAttribute("classname", name);
      xml.writeAttribute("name", test.name());
      if (test.status() != TestCase.Status.PASSED) {
        xml.writeStartElement(EnumNames.id(test.status()));
        xml.writeAttribute("message", test.message());
        xml.writeCharacters(test.detail());
        xml.writeEndElement();
      }
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  private static String count(List<TestCase> cases, TestCase.Status status) {
    return Long.toString(cases.stream().filter(test -> test.status() == status).count());
  }
}
