package io.snbkit.benchmarks.targets;

import io.snbkit.audit.calibration.Contender;
import io.snbkit.audit.calibration.InterleavedBenchmark;
import io.snbkit.audit.calibration.Score;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.InternalException;
import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** Runs an {@link InterleavedBenchmark} with the settings that all rows share. */
final class InterleavedRuns {
  private static final Duration LONGEST_WARM_UP = Duration.ofMinutes(3);
  private static final Duration EACH = Duration.ofSeconds(5);

  private InterleavedRuns() {}

  static List<Score> run(List<Contender> contenders, List<Integer> threads) throws IOException {
    try (InterleavedBenchmark benchmark = new InterleavedBenchmark(contenders, threads)) {
      if (!benchmark.warmUp(LONGEST_WARM_UP, Progress.NONE)) {
        System.out.println("The JVMs were still compiling during the next table.");
      }
      List<Score> scores = benchmark.run(EACH, Progress.NONE);
      for (Score score : scores) {
        if (score.wrongAnswers() > 0) {
          throw new InternalException(score.name + " has given wrong answers");
        }
      }
      return scores;
    }
  }

  static Score find(List<Score> scores, String name, int threads) {
    return scores.stream()
        .filter(score -> score.name.equals(name) && score.threads == threads)
        .findFirst()
        .orElseThrow();
  }
}
