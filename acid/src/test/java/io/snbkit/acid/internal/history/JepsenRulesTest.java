package io.snbkit.acid.internal.history;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.acid.Outcome;
import io.snbkit.acid.internal.run.TestVerdict;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A history from Jepsen has Elle's anomalies, and needs no minimum of evidence. */
class JepsenRulesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                   | @0-1 x+1; @2-3 x=
          ''                   | x= x+1 x=1 x+2 x=1,2; x=1,2 x+3
          duplicate-elements   | x+1; x=1,1
          incompatible-order   | x+1; x+2; x=2,1; x=1,2
          inconsistent-read    | x+1; x=9
          G1a                  | x+1; aborted x+2; x=1,2
          G1a dirty-update     | aborted x+1; x+2; x=1,2
          future-read          | x=1 x+1
          internal             | x+1 x=
          G-single internal    | x+1; x= x=1
          G-single lost-update | x= x+1; x= x+2
          G-single lost-update | x= x+1; x= x+2; x=2,1
          G0 internal          | x+1 x+3; x+2 x=1,2,3
          """)
  void findsJustTheAnomaliesThatAreThere(String expected, String history) {
    assertThat(Histories.anomalies(Histories.check(history, true, Order.NONE).verdicts()))
        .containsExactly(expected.isEmpty() ? new String[0] : expected.split(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          PREVENTED    | NONE      | x+1; x=1
          PREVENTED    | NONE      | x=; unknown x+1
          INCONCLUSIVE | NONE      | x+1 x=1
          INCONCLUSIVE | NONE      | x+1; x+2; y=
          INCONCLUSIVE | NONE      | aborted x+1; x=
          INCONCLUSIVE | NONE      | #1 @0-1 x+1; #1 @2-3 y+2
          PREVENTED    | SESSION   | #1 @0-1 x+1; #1 @2-3 y+2
          INCONCLUSIVE | SESSION   | #1 @0-1 x+1; #2 @2-3 y+2
          PREVENTED    | REAL_TIME | #1 @0-1 x+1; #2 @2-3 y+2
          INCONCLUSIVE | REAL_TIME | #1 @0-3 x+1; #2 @2-4 y+2
          """)
  void aVerdictNeedsOnlyOneDependency(Outcome outcome, Order order, String history) {
    assertThat(Histories.check(history, true, order).verdicts().values())
        .map(TestVerdict::outcome)
        .containsOnly(outcome);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          x+1; x=1                                | only 2 transactions committed, too few for a pass to say anything of the database
          x+1 x+2; x=; aborted x+3; unknown x+4   | 2 committed appends that nobody read
          """)
  void theNoteSaysHowLittleWasTested(String history, String end) {
    assertThat(Histories.check(history, true, Order.NONE).note()).endsWith(end);
    assertThat(Histories.check(history, false, Order.NONE).note()).isEmpty();
  }
}
