package io.snbkit.audit.doctor;

import io.snbkit.audit.doctor.Diagnosis.Level;
import io.snbkit.audit.doctor.Diagnosis.Topic;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.OperationType.Kind;
import io.snbkit.sdk.text.Figures;
import io.snbkit.workload.planning.PhasePlanner;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Works out the length and the types of the validation file that the driver would create. */
final class CreationCheck {
  private final PhasePlanner planner;
  private final Set<OperationType> enabled;
  private final long size;
  private final long operationCount;
  private final CreatedLines lines;

  CreationCheck(PhasePlanner planner, Set<OperationType> enabled, long size, long operationCount) {
    this.planner = planner;
    this.enabled = enabled;
    this.size = size;
    this.operationCount = operationCount;
    lines = new CreatedLines(enabled, size);
  }

  void run(Deadline deadline, Diagnosis diagnosis) {
    if (size == 0 || operationCount == 0) {
      // The check of the keys has reported that.
      return;
    }
    walk(operationCount, deadline);
    if (grows() && planner.counted() < operationCount) {
      diagnosis.add(
          Level.WARNING,
          Topic.STREAMS,
          "only the first %s lines of the file were worked out; --full takes the time for all"
              .formatted(Figures.count(lines.total())));
      return;
    }
    List<OperationType> absent = enabled.stream().filter(type -> lines.count(type) == 0).toList();
    String found = "the file would have " + Figures.count(lines.total()) + " lines";
    Optional<String> shortfall =
        lines.total() == size ? Optional.empty() : Optional.of(causeOfShortfall(deadline));
    planner.lookAhead();
    if (shortfall.isEmpty()) {
      diagnosis.add(Level.OK, Topic.STREAMS, found + ", and no update refers forward");
    } else {
      diagnosis.add(
          Level.WARNING,
          Topic.STREAMS,
          "%s in place of %s, since %s".formatted(found, Figures.count(size), shortfall.get()));
    }
    if (!absent.isEmpty()) {
      diagnosis.add(
          Level.WARNING,
          Topic.MIX,
          "the file would have no %s; short reads follow only updates, and a rare update needs a longer file"
              .formatted(Figures.names(absent)));
    }
  }

  private void walk(long end, Deadline deadline) {
    planner.cutWhile(
        () -> planner.counted() < end && grows() && !deadline.hasPassed(),
        row -> lines.offer(row.scheduled().update().type()),
        lines::offer);
  }

  private boolean grows() {
    return lines.wants(Kind.COMPLEX_READ) || (lines.wants(Kind.UPDATE) && planner.hasUpdatesLeft());
  }

  private String causeOfShortfall(Deadline deadline) {
    if (grows()) {
      walk(Long.MAX_VALUE, deadline);
      return "the driver stops at operation_count, which also counts operations that it does not write; raise that to %s%s"
          .formatted(grows() ? "well over " : "", planner.counted());
    }
    return lines.wants(Kind.UPDATE)
        ? "the updates run out; use a larger data set"
        : "the driver stops when each type has its share of %s; raise validation_parameters_size"
            .formatted(Figures.count(lines.share()));
  }
}
