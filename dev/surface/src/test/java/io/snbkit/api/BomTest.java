package io.snbkit.api;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class BomTest {
  @Test
  void theBomListsEveryPublishedModule() throws IOException {
    List<String> published = new ArrayList<>();
    for (String module : all("<module>(.*)</module>", pom("."))) {
      if (!module.equals("integrations/bom") && !pom(module).contains("<maven.deploy.skip>true")) {
        published.addAll(all("(?m)^  <artifactId>(.*)</artifactId>", pom(module)));
      }
    }
    assertThat(all("(?m)^ {8}<artifactId>(snbkit-.*)</artifactId>", pom("integrations/bom")))
        .containsExactlyInAnyOrderElementsOf(published);
    for (String outside : List.of("integrations/bom", "examples")) {
      assertThat(all("version>(.*-SNAPSHOT|[0-9.]+)</", pom(outside)))
          .contains(all("(?m)^  <version>(.*)</version>", pom(".")).get(0));
    }
  }

  private static String pom(String module) throws IOException {
    return Files.readString(TestPaths.inCheckout(module + "/pom.xml"));
  }

  private static List<String> all(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(found -> found.group(1)).toList();
  }
}
