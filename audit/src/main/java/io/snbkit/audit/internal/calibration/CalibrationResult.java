package io.snbkit.audit.internal.calibration;

import io.snbkit.sdk.Verdict;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * What a {@link Calibration} found. Slowness is no failure: only a wrong answer is.
 *
 * @param warm whether the compilers had come to rest before the measurement
 */
public record CalibrationResult(
    List<Score> scores, Path syncFolder, double syncsPerSecond, boolean warm, Duration duration) {
  public static final List<String> TAIL = List.of("90", "99", "99.9", "99.99", "99.999");

  private static final double STEADY = 1.5;
  // No flash that honours a flush is this quick, but a battery-backed cache can be.
  private static final int CREDIBLE_SYNCS_PER_SECOND = 50_000;

  public Score score(String name, int threads) {
    return scores.stream()
        .filter(score -> score.name.equals(name) && score.threads == threads)
        .findFirst()
        .orElseThrow();
  }

  public double floorMicros() {
    return score(Contender.FLOOR, 1).p50Micros();
  }

  /** Its median over that of raw TCP at as many threads. */
  public double timesFloor(Score score) {
    return score.p50Micros() / score(Contender.FLOOR, score.threads).p50Micros();
  }

  public long wrongAnswers() {
    return scores.stream().mapToLong(Score::wrongAnswers).sum();
  }

  public Verdict verdict() {
    return wrongAnswers() == 0 ? Verdict.PASS : Verdict.FAIL;
  }

  public String figures() {
    return String.format(
        Locale.ROOT,
        "TCP round trip %.1f µs, %.0f synced writes a second in %s, %d wrong answers",
        floorMicros(),
        syncsPerSecond,
        syncFolder,
        wrongAnswers());
  }

  public List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    if (!warm) {
      warnings.add(
          "the JVMs were still compiling, so the transports look slower than they are; raise"
              + " --warmup");
    }
    if (score(Contender.FLOOR, 1).unsteadiness() > STEADY) {
      warnings.add(
          "the TCP round trip moved by more than half between turns; stop other work on this"
              + " machine, and trust the ranking more than the figures");
    }
    if (syncsPerSecond > CREDIBLE_SYNCS_PER_SECOND) {
      warnings.add(
          "syncs are so quick that %s may be in memory; give --sync-dir a folder on the database's disk"
              .formatted(syncFolder));
    }
    return warnings;
  }
}
