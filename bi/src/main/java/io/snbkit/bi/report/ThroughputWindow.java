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
record ThroughputWindow(List<RecordedBatch> batches, Optional<String> flaw) {
  private static final Duration SHORTEST = Duration.ofHours(1);

  static ThroughputWindow of(List<RecordedBatch> all) {
    List<RecordedBatch> candidates =
        all.stream()
            .filter(one -> !one.power())
            .sorted(Comparator.comparing(RecordedBatch::day))
            .toList();
    List<RecordedBatch> counted = new ArrayList<>();
    for (RecordedBatch batch : candidates) {
      boolean last = counted.size() == candidates.size() - 1;
      if (scriptStopsAfter(counted) || (last && !batch.isFinished())) {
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
  private static Optional<String> flawOf(RecordedBatch batch) {
    return batch
        .flawOf(Timing.WRITES)
        .or(() -> batch.flawOf(Timing.READS))
        .or(() -> batch.listsOnlyTotals() ? Optional.empty() : batch.flawOfVariants());
  }

  private static boolean scriptStopsAfter(List<RecordedBatch> batches) {
    return batches.stream().mapToDouble(RecordedBatch::scriptSeconds).sum() >= Seconds.HOUR;
  }

  /**
   * The script's rounding may lose a fraction of a millisecond, which must cost no run its score.
   */
  private static boolean isAnHour(List<RecordedBatch> batches) {
    return scriptStopsAfter(batches) || Seconds.duration(seconds(batches)).compareTo(SHORTEST) >= 0;
  }

  private static double seconds(List<RecordedBatch> batches) {
    return batches.stream().mapToDouble(RecordedBatch::seconds).sum();
  }

  double seconds() {
    return seconds(batches);
  }

  double lackingSeconds() {
    return isAnHour(batches) ? 0 : Seconds.HOUR - seconds();
  }

  /** Says why these batches give no score. */
  Optional<String> shortfall() {
    if (flaw.isPresent() || isAnHour(batches)) {
      return flaw;
    }
    // Rounding up keeps a run that is a moment short from lacking "0 s".
    double lacking = Math.ceil(lackingSeconds());
    return Optional.of(
        "the run is too short, with %s; it lacks %s s of an hour"
            .formatted(this, Figures.decimal(lacking, 0)));
  }

  @Override
  public String toString() {
    return batches.isEmpty()
        ? "no complete throughput batch"
        : "%s complete throughput batch%s in %s"
            .formatted(batches.size(), batches.size() == 1 ? "" : "es", Seconds.text(seconds()));
  }
}
