package io.snbkit.acid.internal.history;

import io.snbkit.acid.internal.run.Execution;
import io.snbkit.acid.internal.run.Steps;
import io.snbkit.acid.internal.run.TestedNode;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Step;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Chooses the transactions of one session, which stays on its node and runs one at a time. */
final class Client {
  private static final Duration REST_AFTER_FAILURE = Duration.ofMillis(100);
  private static final Duration REST_AFTER_REFUSED_WRITE = Duration.ofMillis(500);
  private static final int LOOK_BACK_ONE_IN = 3;

  final TestedNode node;

  /** The session's number in the history. */
  long number;

  private final Random random;
  private Deadline ready = Deadline.after(Duration.ZERO);
  private Deadline readyToWrite = ready;
  private @Nullable Item lastList;

  Client(TestedNode node, long number, Random random) {
    this.node = node;
    this.number = number;
    this.random = random;
  }

  boolean isReady() {
    return ready.hasPassed();
  }

  /**
   * Now and then a transaction goes back to a list of the client's last commit, since nothing else
   * would test that a session sees its own past.
   */
  List<Step> next(ListAppendWorkload workload, boolean isRoleOpen) {
    boolean writes = isRoleOpen ? readyToWrite.hasPassed() : !node.readOnly();
    List<Step> steps = new ArrayList<>(writes ? workload.next() : workload.nextReadOnly(random));
    if (lastList != null && random.nextInt(LOOK_BACK_ONE_IN) == 0) {
      steps.add(0, Steps.read(lastList));
    }
    return steps;
  }

  void committed(Execution execution) {
    execution
        .steps()
        .filter(step -> step.item() != null && (step.writes() || execution.readOnly()))
        .reduce((earlier, later) -> later)
        .ifPresent(step -> lastList = step.item());
  }

  /** A node that takes no writes may still serve reads, and those are worth checking. */
  void failed(Execution execution) {
    ready = Deadline.after(REST_AFTER_FAILURE);
    if (!execution.readOnly()) {
      readyToWrite = Deadline.after(REST_AFTER_REFUSED_WRITE);
    }
  }
}
