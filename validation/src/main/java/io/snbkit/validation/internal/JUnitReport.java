package io.snbkit.validation.internal;

import io.snbkit.sdk.internal.Display;
import io.snbkit.validation.ValidationResult;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/**
 * The XML that {@code --junit} writes: a suite for each check, and a test case for each operation
 * type. A run without a verdict adds an error, so that no CI system shows it as green.
 */
public final class JUnitReport {
  private static final int MISMATCHES_SHOWN = 20;
  private static final Pattern NOT_XML = Pattern.compile("[\\p{Cs}\\x{FFFE}\\x{FFFF}]");

  private enum Outcome {
    PASSED,
    SKIPPED,
    FAILURE,
    ERROR
  }

  private record Case(String name, Outcome outcome, String message, String detail) {}

  private JUnitReport() {}

  public static String of(Map<String, ValidationResult> checks) {
    StringWriter text = new StringWriter();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
      xml.writeStartDocument("UTF-8", "1.0");
      xml.writeStartElement("testsuites");
      for (Map.Entry<String, ValidationResult> check : checks.entrySet()) {
        suite(xml, check.getKey(), check.getValue());
      }
      xml.writeEndDocument();
      xml.close();
    } catch (XMLStreamException e) {
      throw new IllegalStateException("writing to a string cannot fail", e);
    }
    return NOT_XML.matcher(text.toString()).replaceAll("?");
  }

  private static List<Case> cases(ValidationResult result) {
    List<Case> cases = new ArrayList<>();
    result
        .coverage()
        .forEach(
            (type, lines) -> {
              if (lines.mismatched() > 0) {
                String detail =
                    result.mismatches().stream()
                        .filter(mismatch -> mismatch.operation().type() == type)
                        .limit(MISMATCHES_SHOWN)
                        .map(MismatchText::of)
                        .collect(Collectors.joining("\n"));
                cases.add(
                    new Case(
                        type.name(),
                        Outcome.FAILURE,
                        "%s of %s lines mismatched".formatted(lines.mismatched(), lines.checked()),
                        detail));
              } else {
                boolean proven =
                    lines.checked() > 0 && lines.inconclusive() + lines.notImplemented() == 0;
                cases.add(
                    new Case(
                        type.name(),
                        proven ? Outcome.PASSED : Outcome.SKIPPED,
                        "not checked, or not conclusively",
                        ""));
              }
            });
    if (!result.doubts().isEmpty()) {
      cases.add(
          new Case(
              "run",
              Outcome.ERROR,
              Display.withoutControls(String.join("; ", result.doubts())),
              ""));
    }
    return cases;
  }

  private static void suite(XMLStreamWriter xml, String name, ValidationResult result)
      throws XMLStreamException {
    List<Case> cases = cases(result);
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", name);
    xml.writeAttribute("tests", Integer.toString(cases.size()));
    xml.writeAttribute("failures", count(cases, Outcome.FAILURE));
    xml.writeAttribute("errors", count(cases, Outcome.ERROR));
    xml.writeAttribute("skipped", count(cases, Outcome.SKIPPED));
    xml.writeAttribute("time", Double.toString(result.duration().toMillis() / 1000.0));
    for (Case test : cases) {
      xml.writeCharacters("\n");
      xml.writeStartElement("testcase");
      xml.writeAttribute("classname", name);
      xml.writeAttribute("name", test.name());
      if (test.outcome() != Outcome.PASSED) {
        xml.writeStartElement(test.outcome().name().toLowerCase(Locale.ROOT));
        xml.writeAttribute("message", test.message());
        xml.writeCharacters(test.detail());
        xml.writeEndElement();
      }
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  private static String count(List<Case> cases, Outcome outcome) {
    return Long.toString(cases.stream().filter(test -> test.outcome() == outcome).count());
  }
}
