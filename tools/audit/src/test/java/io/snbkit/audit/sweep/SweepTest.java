package io.snbkit.audit.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.Progress;
import io.snbkit.driver.formats.results.ResultsLog;
import io.snbkit.report.SweepResult;
import io.snbkit.results.json.SweepJson;
import io.snbkit.results.subject.SubjectRecorder;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The order of a sweep's runs and its verdict, on runs that are scripted. */
class SweepTest {
  private static final int STEADY_WARM_UP = 3;

  @TempDir Path folder;
  private final List<String> runs = new ArrayList<>();

  private record Scripted(double meanMicros, Verdict verdict, boolean sound) {
    static Scripted taking(double micros) {
      return new Scripted(micros, Verdict.PASS, true);
    }
  }

  private SweepResult sweep(IntFunction<Scripted> script) {
    Sweep.Bench bench =
        new Sweep.Bench() {
          @Override
          public Sweep.Outcome run(SweepPoint point, long warmup, Path files) {
            Scripted next = script.apply(runs.size());
            String name = files.getFileName().toString();
            runs.add("%s %s %s".formatted(name, point.readers(), warmup));
            SweepJson.Calls calls =
                new SweepJson.Calls(1000, 2, 500, next.meanMicros, 1.0, 2.0, null, 3);
            return new Sweep.Outcome(
                new SweepJson.Point(
                    name,
                    "db",
                    SweepJson.Sync.UNKNOWN,
                    point.readers(),
                    1,
                    next.verdict,
                    next.sound,
                    true,
                    "scripted",
                    calls,
                    calls,
                    null),
                new SubjectRecorder().finish(),
                List.of(),
                "",
                Optional.empty());
          }

          @Override
          public String restore() {
            return "";
          }

          @Override
          public String disk() {
            return "";
          }
        };
    List<SweepPoint> points = SweepPoint.grid(List.of(4, 1, 2, 2), List.of(), List.of());
    return new Sweep(
            new Sweep.Plan(points, OptionalLong.empty(), "", ""), bench, folder, line -> {})
        .run();
  }

  private SweepResult stored() {
    return SweepResult.read(folder.resolve(SweepResult.FILE));
  }

  @Test
  void thePointsWaitUntilTheCallsStopGettingQuicker() {
    SweepResult result = sweep(run -> Scripted.taking(run == 0 ? 900 : run < 3 ? 300 : 100));

    assertThat(runs.get(0)).isEqualTo("sweep-warm-up 4 0");
    assertThat(runs.subList(5, runs.size()))
        .containsExactly(
            "sweep-warm-up 4 100",
            "sweep-readers-1 1 100",
            "sweep-readers-2 2 100",
            "sweep-readers-4 4 100",
            "sweep-repeat 1 100");
    assertThat(result.fields().warnings()).isEmpty();
    assertThat(stored().verdict()).isEqualTo(Verdict.PASS);
  }

  @Test
  void aWarmUpThatWouldPoseAsScalingIsNamed() {
    assertThat(sweep(run -> Scripted.taking(1e4 * Math.pow(0.8, run))).fields().warnings())
        .anyMatch(warning -> warning.contains("still getting quicker after 12 runs"))
        .anyMatch(warning -> warning.contains("says nothing about scaling"));
  }

  @Test
  void aLatePointFailsTheSweepAndTheOthersStillRun() {
    SweepResult result =
        sweep(run -> new Scripted(1, run == STEADY_WARM_UP ? Verdict.FAIL : Verdict.PASS, true));

    assertThat(result.fields().points()).hasSize(3);
    assertThat(result.verdict()).isEqualTo(Verdict.FAIL);
  }

  @Test
  void aWrongAnswerInTheLastRunOfAllStillFails() {
    int last = STEADY_WARM_UP + 3;
    sweep(run -> run == last ? new Scripted(1, Verdict.FAIL, false) : Scripted.taking(1));

    assertThat(stored().verdict()).isEqualTo(Verdict.FAIL);
  }

  @Test
  void aFailureOrAKillKeepsTheFinishedPointsAndNeverPasses() {
    sweep(
        run -> {
          if (run == STEADY_WARM_UP + 3) {
            assertThat(stored().verdict()).as("after a kill").isEqualTo(Verdict.INCONCLUSIVE);
            throw new UnavailableException("the server is gone");
          }
          return Scripted.taking(1);
        });

    assertThat(stored().fields().points()).hasSize(3);
    assertThat(stored().doubts()).containsExactly("the server is gone");
    assertThat(stored().verdict()).isEqualTo(Verdict.INCONCLUSIVE);
  }

  @Test
  void anInterruptKeepsTheFinishedPoints() {
    try {
      sweep(
          run -> {
            if (run == STEADY_WARM_UP + 1) {
              Thread.currentThread().interrupt();
            }
            return Scripted.taking(1);
          });
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }

    assertThat(stored().check().summary())
        .startsWith("INCONCLUSIVE: 2 of 3 points")
        .contains("interrupted");
  }

  @Test
  void eachSideHasItsOwnSpanAndOnlyThePercentilesThatItSupports() throws IOException {
    StringBuilder log = new StringBuilder(ResultsLog.header(TimeUnit.MICROSECONDS));
    String row = "%s|%2$s|%2$s|%3$s|0|1300000000000\n";
    long start = 1_700_000_000_000L;
    for (int i = 0; i < 500; i++) {
      log.append(row.formatted("LdbcShortQuery1PersonProfile", start + i, i < 490 ? 10 : 1000));
    }
    for (int i = 0; i < 20; i++) {
      log.append(row.formatted("LdbcUpdate2AddPostLike", start + 100 * i, 100_000));
    }
    PointFigures figures = new PointFigures();

    figures.read(Files.writeString(folder.resolve("log.csv"), log), Progress.NONE);

    assertThat(figures.reads.json())
        .isEqualTo(new SweepJson.Calls(500, 0.5, 1000, 29.8, 10.0, 1000.0, null, 1000));
    assertThat(figures.updates.json().perSecond()).isEqualTo(10);
    assertThat(figures.updates.json().p99Micros()).isNull();
    assertThat(figures.all.json().perSecond()).isEqualTo(260);
  }
}
