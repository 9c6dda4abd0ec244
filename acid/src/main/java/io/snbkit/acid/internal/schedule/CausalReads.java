package io.snbkit.acid.internal.schedule;

import io.snbkit.acid.internal.run.Execution;
import io.snbkit.acid.internal.run.StaleReads;
import io.snbkit.acid.internal.run.Steps;
import io.snbkit.acid.internal.run.TestVerdict;
import io.snbkit.acid.internal.run.TestedBackend;
import io.snbkit.acid.internal.run.TestedNode;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.sdk.transaction.Program;
import io.snbkit.sdk.transaction.Step;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Commits on one node and, the moment that the commit returns, reads on another. It does so for
 * each node that writes, and for each other node in turn.
 */
public final class CausalReads {
  private static final int LEAST_PER_READER = 5;
  private static final int MOST_PER_WRITER = 200;
  private static final Duration TIME_PER_WRITER = Duration.ofSeconds(1);

  private final TestedBackend backend;
  private long freshReads;

  private CausalReads(TestedBackend backend) {
    this.backend = backend;
  }

  /** A stale read is noted with the backend, where it outranks the verdict that this returns. */
  public static TestVerdict run(TestedBackend backend) {
    CausalReads reads = new CausalReads(backend);
    for (TestedNode writer : backend.writers()) {
      if (backend.lags() || !reads.allAreFresh(writer)) {
        return TestVerdict.inconclusive("too few reads followed a commit and showed its value");
      }
    }
    return TestVerdict.prevented(
        "", reads.freshReads + " reads right after a commit on another node");
  }

  private boolean allAreFresh(TestedNode writer) {
    List<TestedNode> readers =
        backend.nodes().stream().filter(node -> !node.equals(writer)).toList();
    Item item = Item.person(backend.newIds(1));
    List<Step> fixture = List.of(Steps.newItem(item, 0));
    backend.create(fixture);
    Deadline deadline = Deadline.after(TIME_PER_WRITER);
    List<Execution> executions = new ArrayList<>();
    int least = LEAST_PER_READER * readers.size();
    int fresh = 0;
    for (long value = 1;
        (fresh < least || !deadline.hasPassed()) && value <= MOST_PER_WRITER + least;
        value++) {
      List<Execution> pair = writeAndRead(writer, readers.get(fresh % readers.size()), item, value);
      executions.add(pair.get(0));
      if (pair.stream().allMatch(Execution::committed)) {
        if (!pair.get(1).values().equals(List.of(value))) {
          // Only the final state tells a stale read from a lost write.
          executions.add(pair.get(1));
          Map<Step, Observation> stored = backend.observe(List.of(Steps.read(item)));
          backend.note(new StaleReads(fixture, executions, stored));
          return false;
        }
        fresh++;
      }
    }
    freshReads += fresh;
    return fresh >= least;
  }

  /** One thread does both, since a change of threads would give the reader's node time. */
  private List<Execution> writeAndRead(
      TestedNode writer, TestedNode reader, Item item, long value) {
    Program write = backend.program(List.of(Steps.write(item, value), Step.COMMIT));
    Program read = backend.program(List.of(Steps.read(item), Step.COMMIT));
    return backend.workers.await(
        backend.workers.supply(
            () ->
                List.of(
                    backend.execute(writer, "writer", write).requireNoError(),
                    backend.execute(reader, "reader", read).requireNoError())));
  }
}
