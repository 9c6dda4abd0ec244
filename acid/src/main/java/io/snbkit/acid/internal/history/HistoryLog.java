package io.snbkit.acid.internal.history;

import io.snbkit.acid.internal.history.RecordedTransaction.Access;
import io.snbkit.acid.internal.history.RecordedTransaction.Ending;
import io.snbkit.acid.internal.run.Execution;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Turns the workload's transactions into the records of a history, which begins with this log. */
public final class HistoryLog {
  final long origin = System.nanoTime();
  private final ListAppendWorkload workload;
  private final List<RecordedTransaction> transactions = new ArrayList<>();
  private long sessions;

  public HistoryLog(ListAppendWorkload workload) {
    this.workload = workload;
  }

  /** Returns the records so far, in a list that grows with the log. */
  public List<RecordedTransaction> transactions() {
    return transactions;
  }

  long newSession() {
    return sessions++;
  }

  public RecordedTransaction add(
      @Nullable Long client, @Nullable String node, Execution execution, boolean last) {
    RecordedTransaction transaction =
        new RecordedTransaction(
            transactions.size() + 1,
            client,
            node,
            ending(execution),
            hasFailed(execution) ? true : null,
            last,
            micros(execution.start()),
            micros(execution.end()),
            accesses(execution));
    transactions.add(transaction);
    return transaction;
  }

  static boolean hasFailed(Execution execution) {
    return !execution.ranToItsEnd() && execution.ending() != Execution.Ending.CONFLICT;
  }

  private static Ending ending(Execution execution) {
    return switch (execution.ending()) {
      case COMMITTED -> Ending.COMMITTED;
      case ROLLED_BACK, CONFLICT -> Ending.ABORTED;
      case UNKNOWN, ERROR -> mayHaveCommitted(execution) ? Ending.UNKNOWN : Ending.ABORTED;
    };
  }

  /** Without events, nothing says how far it got. In autocommit, each step is a commit. */
  private static boolean mayHaveCommitted(Execution failed) {
    List<Execution.Event> events = failed.events();
    return events.isEmpty()
        || failed.program().isolation() == Isolation.NONE
        || events.get(events.size() - 1).step().action() == Step.Action.COMMIT;
  }

  private List<Access> accesses(Execution execution) {
    List<Access> accesses = new ArrayList<>();
    List<Execution.Event> events = execution.events();
    List<Step> steps = execution.program().steps();
    // A failed step has read nothing. Of a failed program, any append may have run.
    int answered = execution.ranToItsEnd() ? events.size() : events.size() - 1;
    for (int i = 0; i < (events.isEmpty() ? steps.size() : events.size()); i++) {
      Step step = steps.get(i);
      long at = micros(events.isEmpty() ? execution.start() : events.get(i).done());
      if (step.action() == Step.Action.APPEND) {
        accesses.add(new Access(workload.list(step.requireItem()), step.value(), null, at));
      } else if (step.action() == Step.Action.READ && i < answered) {
        long[] seen = events.get(i).seen().list().stream().mapToLong(Long::longValue).toArray();
        accesses.add(new Access(workload.list(step.requireItem()), null, seen, at));
      }
    }
    return accesses;
  }

  private long micros(long nanos) {
    return TimeUnit.NANOSECONDS.toMicros(nanos - origin);
  }
}
