package io.snbkit.benchmarks.targets;

import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.operation.OperationType;
import java.util.List;
import java.util.Map;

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
  private static final double UPDATE_DENSITY_RANGE = 2;

  long total() {
    return counts.values().stream().mapToLong(Long::longValue).sum();
  }

  double updateShare() {
    return (double) count(OperationType.Kind.UPDATE.types()) / total();
  }

  /**
   * Refuses to compare runs that did different work, as when empty answers starve the short reads.
   * Each read is judged by its share of the reads. The updates' share has a wider bound, since they
   * are denser in some stretches of the streams, and a faster system plays a longer stretch.
   */
  void requireSameMix(String name, DriverFigures other, String otherName) {
    for (OperationType type : OperationType.values()) {
      if (type.kind() != OperationType.Kind.UPDATE) {
        double own = (double) count(List.of(type)) / reads();
        double theirs = (double) other.count(List.of(type)) / other.reads();
        double larger = Math.max(own, theirs);
        double chance = Math.sqrt(larger / Math.min(reads(), other.reads()));
        if (Math.abs(own - theirs) > RELATIVE_TOLERANCE * larger + STANDARD_ERRORS * chance) {
          throw differentMixes(type + "'s share of the reads", own, name, theirs, otherName);
        }
      }
    }
    double own = updateShare();
    double theirs = other.updateShare();
    if (Math.max(own, theirs) > UPDATE_DENSITY_RANGE * Math.min(own, theirs)) {
      throw differentMixes("the updates' share", own, name, theirs, otherName);
    }
  }

  private static InternalException differentMixes(
      String what, double own, String name, double theirs, String otherName) {
    return new InternalException(
        "the runs played different mixes: %s is %s%% with %s, and %s%% with %s"
            .formatted(
                what,
                TargetTable.number(100 * own),
                name,
                TargetTable.number(100 * theirs),
                otherName));
  }

  private long reads() {
    return total() - count(OperationType.Kind.UPDATE.types());
  }

  private long count(List<OperationType> types) {
    return types.stream().mapToLong(type -> counts.getOrDefault(type, 0L)).sum();
  }
}
