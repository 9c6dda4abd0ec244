package io.snbkit.benchmarks.targets;

import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.operation.OperationType;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The measured phase of a run of the official driver.
 *
 * @param driverMicros the CPU time of the driver's whole process for each operation
 * @param serverMicros the same for the server, or NaN if the server is not ours
 */
record DriverFigures(
    double perSecond, double driverMicros, double serverMicros, Map<OperationType, Long> counts) {
  private static final double RELATIVE_TOLERANCE = 0.03;
  private static final double STANDARD_ERRORS = 4;

  long total() {
    return counts.values().stream().mapToLong(Long::longValue).sum();
  }

  /**
   * Refuses to compare runs that did different work, as when empty answers starve the short reads.
   * The updates count as one type, since their own shares change along the streams.
   */
  void requireSameMix(String name, DriverFigures other, String otherName) {
    Stream.concat(
            Stream.of(OperationType.values())
                .filter(type -> type.kind() != OperationType.Kind.UPDATE)
                .map(List::of),
            Stream.of(OperationType.Kind.UPDATE.types()))
        .forEach(
            types -> {
              double own = share(types);
              double theirs = other.share(types);
              double larger = Math.max(own, theirs);
              double chance = Math.sqrt(larger / Math.min(total(), other.total()));
              if (Math.abs(own - theirs) > RELATIVE_TOLERANCE * larger + STANDARD_ERRORS * chance) {
                throw new InternalException(
                    "the runs played different mixes: %s is %s%% with %s, and %s%% with %s"
                        .formatted(
                            types,
                            TargetTable.number(100 * own),
                            name,
                            TargetTable.number(100 * theirs),
                            otherName));
              }
            });
  }

  private double share(List<OperationType> types) {
    return (double) types.stream().mapToLong(type -> counts.getOrDefault(type, 0L)).sum() / total();
  }
}
