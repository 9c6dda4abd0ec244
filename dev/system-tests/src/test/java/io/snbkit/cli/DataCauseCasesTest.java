package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.testkit.TestPaths;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Validation files that do not fit their data, as users have met them. */
class DataCauseCasesTest {
  @ParameterizedTest
  @CsvSource({
    "cases/file-of-another-data-set, cases/file-of-another-data-set/data, another data set",
    "tiny, cases/file-of-another-data-set/data, another data set",
    "cases/likes-ten-seconds, cases/likes-ten-seconds/data, exactly 10 s earlier"
  })
  void theFirstLineNamesTheCause(String answers, String data, String cause) {
    String out =
        Run.of(
                "validate",
                "--params",
                TestPaths.inTestData(answers + "/validation_params.csv"),
                "--data",
                TestPaths.inTestData(data))
            .expect(1)
            .out();
    assertThat(out.lines().findFirst().orElseThrow()).contains(cause);
    assertThat(out).containsOnlyOnce(cause).doesNotContainPattern("(?m)^line [0-9]");
  }
}
