package io.snbkit.audit.calibration;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.Progress;
import io.snbkit.dataset.Vertex;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.testkit.Examples;
import io.snbkit.testkit.FakeBackends;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.HdrHistogram.Histogram;
import org.junit.jupiter.api.Test;

class InterleavedBenchmarkTest {
  /** A peer that serves nothing. */
  public static void main(String[] args) throws IOException {
    PeerProcess.serve("nowhere");
  }

  @Test
  void aWrongAnswerFailsTheCalibration() throws IOException {
    List<Vertex.Person> persons =
        List.of(Vertex.of((AddPerson) Examples.operation(OperationType.IU1)));
    try (PeerProcess peer = new PeerProcess(InterleavedBenchmarkTest.class);
        InterleavedBenchmark contest =
            new InterleavedBenchmark(
                List.of(Contender.profiles("canned", peer, FakeBackends.canned(), persons)),
                List.of(2))) {
      List<Score> scores = contest.run(Duration.ZERO, Progress.NONE);

      assertThat(scores.get(0).wrongAnswers()).isPositive().isEqualTo(scores.get(0).calls());
      assertThat(
              new CalibrationReport(
                      scores,
                      Path.of(""),
                      1,
                      DiskBaseline.unmeasured(Path.of(""), ""),
                      true,
                      Duration.ZERO)
                  .verdict())
          .isEqualTo(Verdict.FAIL);
    }
  }

  @Test
  void evenWithoutAWarmUpEveryCallerHasCalledBeforeItIsTimed() throws IOException {
    Set<Object> called = ConcurrentHashMap.newKeySet();
    try (PeerProcess peer = new PeerProcess(InterleavedBenchmarkTest.class);
        InterleavedBenchmark contest =
            new InterleavedBenchmark(
                List.of(
                    new Contender(
                        "any",
                        peer,
                        () -> {
                          Object caller = new Object();
                          return turn -> called.add(caller);
                        })),
                List.of(1, 3))) {
      contest.warmUp(Duration.ZERO, Progress.NONE);
    }
    assertThat(called).hasSize(3);
  }

  @Test
  void aPercentileNeedsFiveCallsBeyondIt() {
    Histogram turn = Score.histogram();
    turn.recordValueWithCount(1000, 499_999);
    Score score = new Score("any", 1);
    score.add(turn, 0, 1, 0, 0);

    assertThat(score.micros(99.99)).hasValue(1);
    assertThat(score.micros(99.999)).isEmpty();

    turn.reset();
    turn.recordValue(1000);
    score.add(turn, 0, 1, 0, 0);
    assertThat(score.micros(99.999)).hasValue(1);
  }
}
