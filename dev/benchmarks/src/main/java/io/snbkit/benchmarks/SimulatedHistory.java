package io.snbkit.benchmarks;

import io.snbkit.acid.internal.history.HistoryLog;
import io.snbkit.acid.internal.history.ListAppendWorkload;
import io.snbkit.acid.internal.history.RecordedTransaction;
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

  private SimulatedHistory() {}

  static List<RecordedTransaction> of(Transactions engine, Isolation isolation, int length) {
    try (TestedBackend subject = new TestedBackend(engine, isolation, false, true, SEED)) {
      engine.setUp();
      List<RecordedTransaction> history = run(subject, length);
      engine.tearDown();
      return history;
    }
  }

  private static List<RecordedTransaction> run(TestedBackend subject, int length) {
    ListAppendWorkload workload =
        new ListAppendWorkload(SEED, 1, ListAppendWorkload.listsFor(SEED, length));
    subject.create(workload.fixture());
    HistoryLog log = new HistoryLog(workload);
    List<RecordedTransaction> history = log.transactions();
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
        log.add(null, null, session.result(), false);
      }
    }
    subject.inBatches("", workload.finalReads()).forEach(read -> log.add(null, null, read, true));
    return history;
  }
}
