package io.snbkit.acid;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.acid.internal.history.HistoryChecker;
import io.snbkit.acid.internal.history.Order;
import io.snbkit.acid.internal.schedule.Schedule;
import io.snbkit.acid.internal.schedule.Schedules;
import io.snbkit.acid.internal.specification.SpecificationTest;
import io.snbkit.sdk.text.EnumNames;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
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
    "LU-race, LU-rw",
    "WS-race, WS",
    "WS-pred-race, WS-pred",
    "long-fork, G-nonadjacent",
    "divergence, lost-write"
  })
  void aTestForClustersIsJudgedLikeItsCounterpart(String test, String counterpart) {
    assertThat(Model.values())
        .allMatch(model -> forbids(model, test) == forbids(model, counterpart));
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

  @ParameterizedTest
  @CsvSource({
    "read-uncommitted, strong-read-uncommitted, G0",
    "read-committed, strong-read-committed, G0 G1c",
    "snapshot-isolation, strong-snapshot-isolation, G0 G1c G-single G-nonadjacent",
    "serializable, strict-serializable, G0 G1c G-single G-nonadjacent G2-item"
  })
  void anOrderAddsItsVariantsOfTheCyclesThatTheLevelForbids(
      String level, String realTime, String cycles) {
    Model plain = EnumNames.parse(Model.class, level, Map.of());
    Model session = EnumNames.parse(Model.class, "strong-session-" + level, Map.of());
    Model strong = EnumNames.parse(Model.class, realTime, Map.of());
    for (String cycle : HistoryChecker.CYCLES) {
      boolean minded = List.of(cycles.split(" ")).contains(cycle);
      assertThat(Stream.of(plain, session, strong).map(one -> forbids(one, cycle + "-process")))
          .containsExactly(false, minded, minded);
      assertThat(Stream.of(plain, session, strong).map(one -> forbids(one, cycle + "-realtime")))
          .containsExactly(false, false, minded);
    }
    assertThat(Stream.of(plain, session, strong).map(one -> forbids(one, "stale-read")))
        .containsExactly(true, false, true);
    assertThat(ISOLATION_TESTS.split(" "))
        .allMatch(test -> forbids(session, test) == forbids(plain, test))
        .allMatch(test -> forbids(strong, test) == forbids(plain, test));
  }

  @ParameterizedTest
  @CsvSource({
    "read-uncommitted, ''",
    "read-committed, incompatible-order dirty-update future-read",
    "cursor-stability, incompatible-order dirty-update future-read lost-update",
    "read-atomic, incompatible-order dirty-update future-read internal",
    "repeatable-read, incompatible-order dirty-update future-read lost-update",
    "snapshot-isolation, incompatible-order dirty-update future-read lost-update internal",
    "serializable, incompatible-order dirty-update future-read lost-update internal"
  })
  void theModelsAgreeWithElleOnItsOwnAnomalies(String name, String forbidden) {
    Model model = EnumNames.parse(Model.class, name, Map.of());
    assertThat(
            Stream.of(
                    "incompatible-order", "dirty-update", "future-read", "lost-update", "internal")
                .filter(test -> forbids(model, test))
                .collect(Collectors.joining(" ")))
        .isEqualTo(forbidden);
    assertThat(forbids(model, "duplicate-elements")).isTrue();
  }

  /** A new test of isolation that the table lacks would otherwise fail even the weakest claim. */
  @Test
  void onlyLapsesOfAtomicityAreForbiddenByEveryModel() {
    Stream<String> tests =
        Stream.of(
                Schedules.ALL.stream().map(Schedule::name),
                SpecificationTest.ALL.stream().map(SpecificationTest::name),
                HistoryChecker.names(Order.REAL_TIME).stream())
            .flatMap(names -> names);
    assertThat(tests.filter(test -> Stream.of(Model.values()).allMatch(one -> forbids(one, test))))
        .containsExactly(
            "Commit", "Rollback", "Atomicity-C", "Atomicity-RB", "lost-write", "inconsistent-read");
  }
}
