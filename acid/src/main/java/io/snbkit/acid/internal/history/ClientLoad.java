package io.snbkit.acid.internal.history;

import io.snbkit.acid.internal.run.Execution;
import io.snbkit.acid.internal.run.NodeNames;
import io.snbkit.acid.internal.run.SteppedTransaction;
import io.snbkit.acid.internal.run.TestedBackend;
import io.snbkit.acid.internal.run.TestedNode;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.calls.BackendThreads;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.transaction.Program;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a fixed set of clients busy, and writes down each transaction. Only the calls to the
 * backend leave the calling thread, so a call that hangs holds up nothing but its own client.
 */
final class ClientLoad {
  private static final int LEAST_CLIENTS_ON_A_NODE = 2;
  private static final int POLL_MILLIS = 5;

  /** Decides when transactions begin. */
  interface Pace {
    /** Tells whether the load goes on. */
    boolean wantsMore();

    /** Grants one transaction its start, or else makes it wait. */
    default boolean admits() {
      return true;
    }

    /** Hears that a transaction has ended, or that some time has passed. */
    void report();
  }

  private final class Call {
    final Client client;
    final Program program;
    // A write is expected to fail on a replica, which gets one only to show a change of roles.
    final boolean isTrial;
    final long start = System.nanoTime();
    final Deadline deadline = Deadline.after(outages.timeout());
    final CompletableFuture<Execution> result = new CompletableFuture<>();
    volatile boolean isAbandoned;

    Call(Client client, Program program, boolean isRoleOpen) {
      this.client = client;
      this.program = program;
      isTrial = isRoleOpen && !client.node.accepts(program);
    }
  }

  private final TestedBackend backend;
  private final ListAppendWorkload workload;
  private final Outages outages;
  private final HistoryLog log;
  private final Deque<Client> idle = new ArrayDeque<>();
  private final Set<Call> running = new LinkedHashSet<>();
  private final BlockingQueue<Call> answered = new LinkedBlockingQueue<>();
  private final AtomicInteger unanswered = new AtomicInteger();
  private int commits;
  private @Nullable SnbException error;

  ClientLoad(TestedBackend backend, ListAppendWorkload workload, Outages outages, HistoryLog log) {
    this.backend = backend;
    this.workload = workload;
    this.outages = outages;
    this.log = log;
    Random seeds = backend.random("clients");
    List<TestedNode> writers = backend.writers();
    int writing = Math.max(BackendThreads.CLIENTS, LEAST_CLIENTS_ON_A_NODE * writers.size());
    for (int i = 0; i < writing; i++) {
      addClient(writers.get(i % writers.size()), seeds);
    }
    for (TestedNode node : backend.nodes()) {
      for (int i = 0; node.readOnly() && i < LEAST_CLIENTS_ON_A_NODE; i++) {
        addClient(node, seeds);
      }
    }
  }

  private void addClient(TestedNode node, Random seeds) {
    idle.add(new Client(node, log.newSession(), new Random(seeds.nextLong())));
  }

  int begun() {
    return log.transactions().size() + running.size();
  }

  int commits() {
    return commits;
  }

  /** Returns the first failure that no fault explains, after which no transaction has begun. */
  @Nullable SnbException error() {
    return error;
  }

  /** Tells whether every call has returned, even those for which no client waits any more. */
  boolean isQuiet() {
    return unanswered.get() == 0;
  }

  /**
   * Runs until the pace wants no more or an error occurs. If this throws, as after an interrupt,
   * the history is still whole.
   */
  void run(Pace pace) {
    try {
      while (!running.isEmpty() || (error == null && pace.wantsMore())) {
        Futures.requireNotInterrupted();
        beginTransactions(pace);
        Call call = answered.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
        if (call != null && running.contains(call)) {
          end(call, Futures.await(call.result));
        }
        abandonOverdue();
        pace.report();
      }
    } catch (InterruptedException e) {
      throw Futures.interrupted(e);
    } finally {
      // Other transactions may have read what the unfinished ones appended.
      List.copyOf(running).forEach(this::abandon);
    }
  }

  private void beginTransactions(Pace pace) {
    for (Client client : List.copyOf(idle)) {
      if (error == null && client.isReady() && pace.wantsMore() && pace.admits()) {
        idle.remove(client);
        boolean isRoleOpen = outages.isRoleOpen(client.node);
        begin(new Call(client, backend.program(client.next(workload, isRoleOpen)), isRoleOpen));
      }
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The call's own future gets the outcome.
  private void begin(Call call) {
    running.add(call);
    unanswered.incrementAndGet();
    backend.workers.run(
        () -> {
          try {
            call.result.complete(execute(call));
          } catch (RuntimeException | Error e) {
            call.result.completeExceptionally(Failures.asReported(e));
          } finally {
            unanswered.decrementAndGet();
            answered.add(call);
          }
        });
  }

  /** An abandoned transaction sends no further step, and so frees its locks as soon as it can. */
  private Execution execute(Call call) {
    if (backend.oneShot) {
      return backend.execute(call.client.node, "", call.program);
    }
    SteppedTransaction session = backend.session(call.client.node, "", call.program);
    while (!session.hasEnded()) {
      session.advance();
      if (call.isAbandoned) {
        session.abandon();
      }
    }
    return session.result();
  }

  private void end(Call call, Execution execution) {
    if (execution.committed()) {
      call.client.committed(execution);
      outages.committed(call.client.node, execution);
    } else if (HistoryLog.hasFailed(execution)) {
      boolean isExpected = call.isTrial || outages.excuses(execution);
      if (isExpected) {
        call.client.failed(execution);
      } else if (execution.ending() == Execution.Ending.ERROR) {
        stopFor(execution);
      }
    }
    record(call, execution);
  }

  private void stopFor(Execution failed) {
    if (error == null && failed.failure() != null) {
      error = NodeNames.at(failed.node(), failed.failure());
    }
  }

  private void abandonOverdue() {
    for (Call call : List.copyOf(running)) {
      if (call.deadline.hasPassed() && !call.result.isDone()) {
        Execution execution = abandon(call);
        if (!outages.excuses(execution)) {
          throw NodeNames.at(execution.node(), BackendThreads.stalled());
        }
      }
    }
  }

  private Execution abandon(Call call) {
    call.isAbandoned = true;
    Execution execution =
        new Execution(
            "",
            call.client.node.label(),
            call.program,
            List.of(),
            Execution.Ending.UNKNOWN,
            BackendThreads.stalled(),
            call.start,
            System.nanoTime());
    record(call, execution);
    return execution;
  }

  /** A transaction of unknown outcome may commit at any later time, so its session ends with it. */
  private void record(Call call, Execution execution) {
    Client client = call.client;
    running.remove(call);
    RecordedTransaction transaction = log.add(client.number, client.node.name(), execution, false);
    commits += transaction.isEvidence() ? 1 : 0;
    if (transaction.ending() == RecordedTransaction.Ending.UNKNOWN) {
      client.number = log.newSession();
    }
    idle.add(client);
  }
}
