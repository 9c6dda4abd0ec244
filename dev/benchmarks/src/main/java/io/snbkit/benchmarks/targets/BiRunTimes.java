package io.snbkit.benchmarks.targets;

import io.snbkit.bi.catalogue.Variant;
import io.snbkit.bi.files.Timing;
import io.snbkit.bi.files.TimingFiles;
import io.snbkit.bi.report.BiScores;
import io.snbkit.bi.report.Score;
import io.snbkit.sdk.InternalException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;

/**
 * Where the time of one {@code snbkit bi run} went.
 *
 * @param wallSeconds from the start of its process to the end
 */
record BiRunTimes(List<Timing> timings, double loadSeconds, double wallSeconds) {
  static BiRunTimes read(Path folder, double wallSeconds) {
    return new BiRunTimes(
        TimingFiles.readTimings(folder.resolve(TimingFiles.TIMINGS)),
        TimingFiles.readSeconds(folder.resolve(TimingFiles.LOAD)),
        wallSeconds);
  }

  double power() {
    Score score = BiScores.of(timings, OptionalDouble.of(loadSeconds)).power();
    Double value = score.value();
    if (value == null) {
      throw new InternalException("a run has no power score, since " + score.reason());
    }
    return value;
  }

  long batches() {
    return timings.stream().map(Timing::day).distinct().count();
  }

  /**
   * Adds up the load, the writes and the single reads. The writes already include the
   * precomputations, and the row of a whole block of reads includes snbkit's time between them.
   */
  double databaseSeconds() {
    return loadSeconds
        + timings.stream()
            .filter(
                row -> row.step().equals(Timing.WRITES) || Variant.ofLabel(row.step()).isPresent())
            .mapToDouble(Timing::seconds)
            .sum();
  }

  /** Returns all other time, which includes starting the JVM and opening the database. */
  double ownSeconds() {
    return wallSeconds - databaseSeconds();
  }
}
