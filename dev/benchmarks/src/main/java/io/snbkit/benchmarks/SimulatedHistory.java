package io.snbkit.benchmarks;

import io.snbkit.acid.internal.history.HistoryRecorder;
import io.snbkit.acid.internal.history.ListAppendWorkload;
import io.snbkit.acid.internal.history.RecordedTransaction;
import io.snbkit.acid.internal.run.Execution;
import io.snbkit.acid.internal.run.SteppedTransaction;
import io.snbkit.acid.internal.run.TestedBackend;
import io.snbkit.sdk.calls.BackendThreads;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Step;
import io.snbkit.sdk.transaction.Transactions;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * A history of the suite's own workload on the reference engine. The engine never waits, so one
 * thread can interleave the clients, and a million transactions take seconds.
 */
final class SimulatedHistory {
  private static final long SEED = 1;

  private final List<RecordedTransaction> history = new ArrayList<>();
  private final ListAppendWorkload workload = new ListAppendWorkload(SEED, 1);
  private final long origin = System.nanoTime();

  private SimulatedHistory() {}

  static List<RecordedTransaction> of(Transactions engine, Isolation isolation, int length) {
    try (TestedBackend subject = new TestedBackend(engine, isolation, false, true, SEED)) {
      engine.setUp();
      List<RecordedTransaction> history = new SimulatedHistory().run(subject, length);
      engine.tearDown();
      return history;
    }
  }

  private List<RecordedTransaction> run(TestedBackend subject, int length) {
    subject.create(workload.fixture(ListAppendWorkload.listsFor(SEED, length)));
    Random random = new Random(SEED);
    List<SteppedTransaction> open = new ArrayList<>();
    while (history.size() < length) {
      while (open.size() < BackendThreads.CLIENTS && history.size() + open.size() < length) {
        List<Step> steps =
            workload.next().stream().filter(step -> step.action() != Step.Action.PAUSE).toList();
        open.add(subject.session("", subject.program(steps)));
      }
      SteppedTransaction session = open.get(random.nextInt(open.size()));
      session.advance();
      if (session.hasEnded()) {
        open.remove(session);
        add(session.result(), false);
      }
    }
    subject.inBatches("", workload.finalReads()).forEach(read -> add(read, true));
    return history;
  }

  private void add(Execution execution, boolean last) {
    history.add(HistoryRecorder.attempt(history.size() + 1, execution, last, workload, origin));
  }
}
