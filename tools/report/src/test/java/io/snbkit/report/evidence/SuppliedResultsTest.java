package io.snbkit.report.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.sdk.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SuppliedResultsTest {
  @TempDir Path folder;

  @Test
  void aResultWithAMistypedFieldIsStillProtectedFromOverwriting() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("durability.json"),
            """
            {"formatVersion": 1, "check": "durability", "verdict": "fail", "lost": "3"}
            """);

    SuppliedResults supplied = SuppliedResults.read(file);

    assertThat(supplied.unreadable()).singleElement().asString().contains("lost");
    assertThat(supplied.files()).containsExactly(file);
  }

  @Test
  void aDamagedPartOfADemoDoesNotHideAFailureInALaterPart() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("demo.json"),
            """
            {"formatVersion": 1, "check": "demo", "verdict": "fail", "checks": {
              "acid": {"check": "acid", "verdict": "pass", "tests": 0},
              "durability": {"check": "durability", "verdict": "fail", "lost": 3}}}
            """);

    SuppliedResults supplied = SuppliedResults.read(file);

    assertThat(supplied.unreadable()).singleElement().asString().contains("tests");
    assertThat(supplied.all()).map(SuppliedResult::verdict).containsExactly(Verdict.FAIL);
  }
}
