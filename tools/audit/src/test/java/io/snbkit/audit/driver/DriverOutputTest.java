package io.snbkit.audit.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.Progress;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.secrets.Secrets;
import io.snbkit.validation.ValidationResult;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The lines are the driver's; the tests of the official-driver profile check them against it. */
class DriverOutputTest {
  private static OfficialDriver.Outcome outcome(int exitCode, String lines) {
    DriverOutput output = new DriverOutput(Progress.NONE, () -> {});
    Arrays.stream(
            lines
                .replaceAll(
                    "RAN (\\S+)(;|$)",
                    "Shutting down metrics collection service...; Operation Count:   $1$2")
                .split("; "))
        .forEach(output::accept);
    return output.outcome(exitCode, Secrets.of(Map.of("password", "hunter2"), Map.of())::hide);
  }

  private static Verdict verdict(int exitCode, String lines) {
    return outcome(exitCode, lines).verdict();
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
              PASS         | 0   | FAILED SCHEDULE AUDIT; RAN 1,200; PASSED SCHEDULE AUDIT; Workload completed successfully
              INCONCLUSIVE | 0   | RAN 50; RAN 0; PASSED SCHEDULE AUDIT; Workload completed successfully
              INCONCLUSIVE | 0   | Operation Count:   300; Workload completed successfully
              INCONCLUSIVE | 0   | Calculation complete
              INCONCLUSIVE | 130 | Processed 9 / 20 -- Crashed 0 -- Incorrect 0 -- Currently processing LdbcQuery1...
              FAIL         | 130 | Processed 9 / 20 -- Crashed 0 -- Incorrect 1 -- Currently processing LdbcQuery1...
              FAIL         | 1   | DbException: already-exists
              INCONCLUSIVE | 1   | DbException: unavailable; io.snbkit.sdk.UnavailableException: gone
              INCONCLUSIVE | 137 | Loaded DB
          """)
  void theVerdictComesFromWhatTheDriverPrints(Verdict expected, int exitCode, String lines) {
    assertThat(verdict(exitCode, lines)).isEqualTo(expected);
  }

  @Test
  void theCallThatEndedARunIsNamedAndNotThoseThatWereInterruptedForIt() {
    OfficialDriver.Outcome outcome =
        outcome(
            1,
            "DbException; io.snbkit.sdk.NotFoundException: no post 7;"
                + " io.snbkit.sdk.UnavailableException: interrupted");

    assertThat(outcome.verdict()).isEqualTo(Verdict.FAIL);
    assertThat(outcome.reason()).endsWith("no post 7");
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
    assertThat(
            outcome(
                    0,
                    "Caused by: io.snbkit.sdk.AlreadyExistsException: x; Validation Result: FAIL")
                .reason())
        .contains("reload");
  }

  @Test
  void aValidationIsCountedByTypeWhetherOrNotItEnds() {
    String lines =
        "Processed 1 / 9 -- Crashed 0 -- Incorrect 0 -- Currently processing LdbcQuery1...;"
            + " Processed 2 / 9 -- Crashed 0 -- Incorrect 1 -- Currently processing LdbcQuery12...";
    OfficialDriver.Outcome cut = outcome(143, lines);
    assertThat(cut.coverage())
        .hasSize(29)
        .containsEntry(OperationType.IC1, new ValidationResult.Coverage(1, 0, 0, 0))
        .containsEntry(OperationType.IC12, new ValidationResult.Coverage(1, 1, 0, 0));
    assertThat(cut.typesChecked()).isEqualTo(2);

    assertThat(
            outcome(0, lines + "; Validation Result: FAIL;      5 / 8      LdbcQuery12").coverage())
        .containsEntry(OperationType.IC12, new ValidationResult.Coverage(8, 3, 0, 0));
  }

  @Test
  void aQuotedLineShowsNoSecret() {
    assertThat(outcome(1, "io.snbkit.sdk.UnavailableException: refused hunter2").reason())
        .contains("refused")
        .doesNotContain("hunter2");
  }
}
