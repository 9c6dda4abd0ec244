package io.snbkit.acid;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.sdk.text.EnumNames;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelTest {
  private static final String ISOLATION_TESTS =
      "G0 G1a G1b G1c IMP PMP PMP-write OTV OTV-3 FR FR-write LU LU-1 LU-rw WS WS-pred G-single"
          + " G-nonadjacent G2-item";

  private static boolean forbids(Model model, String name) {
    return model.forbids(new TestResult(Tier.SCHEDULES, name, Outcome.ANOMALY, "", "", List.of()));
  }

  @ParameterizedTest
  @CsvSource({
    "read-uncommitted, G0",
    "Read Committed, G0 G1a G1b G1c",
    "item-cut, IMP",
    "PREDICATE_CUT, IMP PMP",
    "monotonic-atomic-view, G0 G1a G1b G1c OTV OTV-3",
    "cursor-stability, G0 G1a G1b G1c LU LU-1",
    "read-atomic, G0 G1a G1b G1c IMP PMP OTV OTV-3 FR",
    "snapshot-isolation, G0 G1a G1b G1c IMP PMP PMP-write OTV OTV-3 FR FR-write LU LU-1 LU-rw"
        + " G-single G-nonadjacent",
    "repeatable-read, G0 G1a G1b G1c IMP OTV OTV-3 FR FR-write LU LU-1 LU-rw WS G-single"
        + " G-nonadjacent G2-item",
    "serializable, " + ISOLATION_TESTS
  })
  void eachModelForbidsItsAnomaliesAndEveryLapseOfAtomicity(String name, String forbidden) {
    Model model = EnumNames.parse(Model.class, name, Map.of());
    assertThat(Stream.of(ISOLATION_TESTS.split(" ")).filter(test -> forbids(model, test)))
        .containsExactly(forbidden.split(" "));
    assertThat(List.of("Commit", "Rollback", "Atomicity-C", "Atomicity-RB", "lost-write"))
        .allMatch(test -> forbids(model, test));
  }
}
