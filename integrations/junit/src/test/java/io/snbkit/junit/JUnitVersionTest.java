package io.snbkit.junit;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.testkit.TestPaths;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.xml.sax.InputSource;

/** Maven takes the first of two equally near versions, and JUnit crashes on a mixture. */
class JUnitVersionTest {
  private static final String INHERITED_JUNIT =
      "string(/*/*[name() = 'dependencies']/*[starts-with(*[name() = 'groupId'], 'org.junit')]"
          + "[not(*[name() = 'scope'] = 'provided' or *[name() = 'scope'] = 'test')])";

  @ParameterizedTest
  @ValueSource(
      strings = {"integrations/junit", "integrations/junit-server", "integrations/testcontainers"})
  void aModulePutsNoJUnitIntoTheUsersBuild(String module) throws XPathExpressionException {
    InputSource pom = new InputSource(TestPaths.inCheckout(module + "/pom.xml").toUri().toString());

    assertThat(XPathFactory.newInstance().newXPath().evaluate(INHERITED_JUNIT, pom)).isEmpty();
  }
}
