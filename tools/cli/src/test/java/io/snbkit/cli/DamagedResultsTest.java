package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.testkit.Slow;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A result that has lost a field, or has one of another type, never passes a rule. */
@Slow
class DamagedResultsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          validation | validate.json   | "mismatched" : 0   | "other" : 0       | an unknown number wrong
          validation | validate.json   | "checked" : 120    | "checked" : null  | a count is missing
          validation | validate.json   | "mismatched" : 0   | "mismatched" : "" | mismatched is missing
          validation | validate.json   | "verdict"          | "other"           | 120 checked
          validation | validate.json   | "pass"             | "0"               | 120 checked
          validation | validate.json   | "pass"             | 0                 | verdict is missing
          durability | durability.json | "lost" : 0         | "other" : 0       | an unknown number lost
          durability | durability.json | "unverifiable" : 0 | "other" : 0       | a count is missing
          acid       | acid.json       | "tests" : [ ]      | "tests" : 0       | tests is missing
          """)
  void meansNoVerdict(String rule, String name, String from, String to, String reason)
      throws IOException {
    Path run = ResultFolder.punctual(folder.resolve("run"));
    String sound =
        Files.readString(
            TestPaths.inCheckout("tools/cli/src/test/resources/results-version-1/" + name));
    Path file = Files.writeString(run.resolve(name), sound);
    assertThat(ReportOf.folder(run, "--trial", "--vouch", file).expect(0).verdict(rule))
        .isEqualTo("pass");

    Files.writeString(file, sound.replaceFirst(Pattern.quote(from), to));
    ReportOf report = ReportOf.folder(run, "--trial", "--vouch", file).expect(3);

    assertThat(report.verdict(rule)).isNotEqualTo("pass");
    assertThat(report.run().out()).contains(reason);
  }
}
