package io.snbkit.acid.internal.faults;

import io.snbkit.acid.internal.run.Execution;
import io.snbkit.acid.internal.run.TestedNode;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Counts what the clients commit in one calm, without which the faults around it test nothing. */
final class Traffic {
  private static final int LEAST_WRITES = 10;

  private final long start = System.nanoTime();
  private final Set<TestedNode> unused;
  private int writes;

  Traffic(List<TestedNode> nodes) {
    unused = new LinkedHashSet<>(nodes);
  }

  /** Tells whether the transaction began before this calm did. */
  boolean cameAfter(Execution execution) {
    return execution.start() - start < 0;
  }

  synchronized void count(TestedNode node, Execution committed) {
    if (!cameAfter(committed)) {
      unused.remove(node);
      writes += committed.readOnly() ? 0 : 1;
    }
  }

  /** Says what is still missing, if anything is. */
  synchronized Optional<String> shortfall() {
    return writes < LEAST_WRITES
        ? Optional.of(
            "only %s appending transactions committed, and a verdict needs %s"
                .formatted(writes, LEAST_WRITES))
        : unused.stream().findFirst().map(node -> "nothing committed on " + node.name());
  }
}
