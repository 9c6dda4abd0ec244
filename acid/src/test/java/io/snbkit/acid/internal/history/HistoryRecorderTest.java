package io.snbkit.acid.internal.history;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.acid.Outcome;
import io.snbkit.acid.internal.run.TestVerdict;
import io.snbkit.acid.internal.run.TestedBackend;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.testkit.Scenario;
import java.nio.file.Path;
import java.time.Duration;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HistoryRecorderTest {
  @TempDir private Path folder;

  /** Records on the reference engine, with a time limit that has always expired. */
  private HistoryRecorder.Recording record(
      Isolation isolation, OptionalInt length, Progress progress) {
    Path data = new Scenario().write(folder, Layout.COMPOSITE, true);
    try (Backend engine = Backends.open("embedded:" + data);
        TestedBackend subject =
            new TestedBackend(engine.transactions().orElseThrow(), isolation, false, true, 1)) {
      subject.setUp();
      return new HistoryRecorder(subject, progress, Duration.ZERO).record(length);
    }
  }

  private HistoryRecorder.Recording record(OptionalInt length) {
    return record(Isolation.SERIALIZABLE, length, Progress.NONE);
  }

  @Test
  void theTimeLimitLeavesEnoughForAVerdictAndIsNamed() {
    HistoryRecorder.Recording recording = record(OptionalInt.empty());

    assertThat(recording.note()).containsPattern("cut the history short at \\d{3} of 2000");
    assertThat(recording.check(Order.NONE).values())
        .map(TestVerdict::outcome)
        .containsOnly(Outcome.PREVENTED);
  }

  @Test
  void aGivenLengthHasNoTimeLimit() {
    HistoryRecorder.Recording recording = record(OptionalInt.of(700));

    assertThat(recording.history().transactions()).filteredOn(one -> !one.last()).hasSize(700);
    assertThat(recording.note()).isEmpty();
  }

  @Test
  void aGivenLengthThatShowsTooLittleIsExtended() {
    HistoryRecorder.Recording recording = record(OptionalInt.of(100));

    assertThat(recording.note()).contains("fewer than 100 of the first 100 committed");
    assertThat(recording.check(Order.NONE).values())
        .map(TestVerdict::outcome)
        .containsOnly(Outcome.PREVENTED);
  }

  @Test
  void anInterruptKeepsTheAnomaliesSoFarAndInventsNone() {
    Progress interrupting =
        (step, done, total) -> {
          if (done == 1500) {
            Thread.currentThread().interrupt();
          }
        };

    HistoryRecorder.Recording recording =
        record(Isolation.SNAPSHOT, OptionalInt.of(100_000), interrupting);

    assertThat(Thread.interrupted()).isTrue();
    assertThat(Histories.anomalies(recording.history().transactions())).containsExactly("G2-item");
    assertThat(recording.check(Order.NONE).values())
        .map(TestVerdict::outcome)
        .doesNotContain(Outcome.PREVENTED);
  }
}
