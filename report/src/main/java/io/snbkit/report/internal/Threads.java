package io.snbkit.report.internal;

import io.snbkit.sdk.operation.OperationType;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The threads that read, or those that write.
 *
 * @param busy how many were in a call, on average
 */
public record Threads(String role, List<OperationType> types, Optional<Long> count, double busy) {
  public static Threads reading(Run run) {
    return of("read", run, type -> type.kind() != OperationType.Kind.UPDATE, run.readers());
  }

  public static Threads writing(Run run) {
    return of("write", run, type -> type.kind() == OperationType.Kind.UPDATE, run.writers());
  }

  private static Threads of(
      String role, Run run, Predicate<OperationType> own, Optional<Long> count) {
    List<OperationType> types = Arrays.stream(OperationType.values()).filter(own).toList();
    return new Threads(
        role, types, count, types.stream().mapToDouble(run.measured()::busyThreads).sum());
  }

  public Optional<Double> busyShare() {
    return count.filter(threads -> threads > 0).map(threads -> busy / threads);
  }
}
