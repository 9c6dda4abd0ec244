package io.snbkit.benchmarks;

import io.snbkit.acid.internal.history.Attempt;
import io.snbkit.acid.internal.history.HistoryRecorder;
import io.snbkit.acid.internal.history.Workload;
import io.snbkit.acid.internal.run.Execution;
import io.snbkit.acid.internal.run.Session;
import io.snbkit.acid.internal.run.Subject;
import io.snbkit.acid.internal.run.Workers;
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

  private final List<Attempt> history = new ArrayList<>();
  private final Workload workload = new Workload(SEED, 1);
  private final long origin = System.nanoTime();

  private SimulatedHistory() {}

  static List<Attempt> of(Transactions engine, Isolation isolation, int length) {
    try (Subject subject = new Subject(engine, isolation, false, true, SEED)) {
      engine.setUp();
      List<Attempt> history = new SimulatedHistory().run(subject, length);
      engine.tearDown();
      return history;
    }
  }

  private List<Attempt> run(Subject subject, int length) {
    subject.create(workload.fixture(Workload.listsFor(SEED, length)));
    Random random = new Random(SEED);
    List<Session> open = new ArrayList<>();
    while (history.size() < length) {
      while (open.size() < Workers.CLIENTS && history.size() + open.size() < length) {
        List<Step> steps =
            workload.next().stream().filter(step -> step.action() != Step.Action.PAUSE).toList();
        open.add(subject.session("", subject.program(steps)));
      }
      Session session = open.get(random.nextInt(open.size()));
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
