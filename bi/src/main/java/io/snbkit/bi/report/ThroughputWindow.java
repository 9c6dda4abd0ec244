package io.snbkit.bi.report;

import io.snbkit.bi.files.Timing;
import io.snbkit.sdk.text.Figures;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The throughput batches that a score rests on. As in LDBC's scoring script, they end with the
 * first that brings their time to an hour.
 *
 * @param flaw what is wrong with the batch before which the counting had to stop
 */
record ThroughputWindow(List<Batch> batches, Optional<String> flaw) {
  static final Duration SHORTEST = Duration.ofHours(1);

  static ThroughputWindow of(List<Batch> all) {
    List<Batch> candidates =
        all.stream().filter(one -> !one.power()).sorted(Comparator.comparing(Batch::day)).toList();
    List<Batch> counted = new ArrayList<>();
    for (Batch batch : candidates) {
      boolean last = counted.size() == candidates.size() - 1;
      if (isAnHour(counted) || (last && !batch.isFinished())) {
        break;
      }
      Optional<String> flaw = flawOf(batch);
      if (flaw.isPresent()) {
        return new ThroughputWindow(counted, flaw);
      }
      counted.add(batch);
    }
    return new ThroughputWindow(counted, Optional.empty());
  }

  /** The two totals are enough for a score, but the reads that a batch does list must be whole. */
  private static Optional<String> flawOf(Batch batch) {
    return batch
        .flawOf(Timing.WRITES)
        .or(() -> batch.flawOf(Timing.READS))
        .or(() -> batch.executions() == 0 ? Optional.empty() : batch.flawOfVariants());
  }

  private static boolean isAnHour(List<Batch> batches) {
    return duration(seconds(batches)).compareTo(SHORTEST) >= 0;
  }

  private static double seconds(List<Batch> batches) {
    return batches.stream().mapToDouble(Batch::seconds).sum();
  }

  /** Rounds to microseconds, so that decimal times which add up to an hour are an hour. */
  static Duration duration(double seconds) {
    return Duration.ofNanos(Math.round(Math.rint(seconds * 1e6) * 1e3));
  }

  double seconds() {
    return seconds(batches);
  }

  /** Says why these batches give no score. */
  Optional<String> shortfall() {
    if (flaw.isPresent() || isAnHour(batches)) {
      return flaw;
    }
    // Rounding up keeps a run that is a moment short from lacking "0 s".
    double lacking = Math.ceil(SHORTEST.toSeconds() - seconds());
    return Optional.of(
        "the run is too short to score: it has %s, and lacks %s s of the %s s that a score needs"
            .formatted(this, Figures.decimal(lacking, 0), Figures.count(SHORTEST.toSeconds())));
  }

  @Override
  public String toString() {
    return batches.isEmpty()
        ? "no complete throughput batch"
        : "%s complete throughput batch%s in %s"
            .formatted(
                batches.size(),
                batches.size() == 1 ? "" : "es",
                Figures.duration(duration(seconds())));
  }
}
