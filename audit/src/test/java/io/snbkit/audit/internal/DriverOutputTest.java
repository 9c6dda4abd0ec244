package io.snbkit.audit.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Verdict;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The lines are the driver's; the tests of the official-driver profile check them against it. */
class DriverOutputTest {
  private static Verdict verdict(int exitCode, String lines) {
    DriverOutput output = new DriverOutput();
    Arrays.stream(lines.split("; ")).forEach(output::accept);
    return output.outcome(exitCode).verdict();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
              PASS         | 0   | Validation Result: PASS; Successfully executed 29 operation types
              FAIL         | 0   | Validation Result: FAIL; Incorrect results for 2 operations
              INCONCLUSIVE | 0   | Validation Result: PASS; Successfully executed 0 operation types
              INCONCLUSIVE | 0   | Successfully generated 0 database validation parameters
              PASS         | 0   | Successfully generated 10 database validation parameters
              FAIL         | 0   | io.snbkit.sdk.UnavailableException: gone; Validation Result: FAIL
          FAIL         | 1   | DbException; io.snbkit.sdk.OutcomeUnknownException: x; Caused by: io.snbkit.sdk.InternalException: x
              FAIL         | 0   | PASSED SCHEDULE AUDIT; FAILED SCHEDULE AUDIT; Workload completed successfully
              PASS         | 0   | FAILED SCHEDULE AUDIT; PASSED SCHEDULE AUDIT; Workload completed successfully
              FAIL         | 1   | DbException: already-exists
              INCONCLUSIVE | 1   | DbException: unavailable; io.snbkit.sdk.UnavailableException: gone
              INCONCLUSIVE | 137 | Loaded DB
          """)
  void theVerdictComesFromWhatTheDriverPrints(Verdict expected, int exitCode, String lines) {
    assertThat(verdict(exitCode, lines)).isEqualTo(expected);
  }

  @Test
  void refusedSettingsAreBadInput() {
    assertThatThrownBy(() -> verdict(1, "Missing required parameters: [db]"))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining("[db]");
  }

  @Test
  void theInnermostCauseIsQuotedAndNeverAStackFrame() {
    assertThatThrownBy(
            () ->
                verdict(
                    1,
                    "ClientException: Error loading Workload class: W; \tat a.B.c(B.java:1); Caused"
                        + " by: x.WorkloadException: no such folder: /p; \tat a.B.d(B.java:2)"))
        .hasMessageContaining("(no such folder: /p)");
  }

  @Test
  void aRepeatedUpdateSuggestsAReload() {
    DriverOutput output = new DriverOutput();
    Stream.of("Caused by: io.snbkit.sdk.AlreadyExistsException: x", "Validation Result: FAIL")
        .forEach(output::accept);
    assertThat(output.outcome(0).reason()).contains("reload");
  }
}
