package io.snbkit.server;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.programs.StepInterpreter;
import io.snbkit.sdk.text.Display;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.sdk.transaction.Program;
import io.snbkit.sdk.transaction.Step;
import io.snbkit.sdk.transaction.Transaction;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;

/**
 * The transactions that clients have open. Their number is bounded, and one that its client has
 * left idle is rolled back, so that its locks do not outlive a client that has gone.
 */
final class OpenTransactions implements AutoCloseable {
  private static final System.Logger LOG = System.getLogger(OpenTransactions.class.getName());
  private static final int SWEEPS_PER_TIMEOUT = 4;

  private final Map<String, OpenTransaction> open = new ConcurrentHashMap<>();
  private final int limit;
  private final Semaphore permits;
  private final Duration timeout;
  private final ScheduledExecutorService sweeper =
      Executors.newSingleThreadScheduledExecutor(Futures.daemons("snbkit-transaction-sweeper"));
  private volatile boolean closed;

  @SuppressWarnings("FutureReturnValueIgnored") // A sweep throws nothing, and ends with close().
  OpenTransactions(int limit, Duration timeout) {
    this.limit = limit;
    this.timeout = timeout;
    permits = new Semaphore(limit);
    long period = timeout.dividedBy(SWEEPS_PER_TIMEOUT).toNanos();
    sweeper.scheduleWithFixedDelay(this::sweep, period, period, TimeUnit.NANOSECONDS);
  }

  private void acquirePermit() {
    if (!permits.tryAcquire()) {
      throw new UnavailableException(
          ("the server has %s transactions open, which is its limit; end some, or raise"
                  + " --max-transactions")
              .formatted(limit));
    }
  }

  /** Runs a program, which counts as an open transaction for as long as it runs. */
  Program.Result execute(Supplier<Program.Result> program) {
    acquirePermit();
    try {
      return program.get();
    } finally {
      permits.release();
    }
  }

  String begin(Supplier<Transaction> begin) {
    acquirePermit();
    try {
      OpenTransaction entry = new OpenTransaction(begin.get());
      open.put(entry.id, entry);
      if (closed) {
        entry.abandon();
      }
      return entry.id;
    } catch (RuntimeException | Error e) {
      permits.release();
      throw e;
    }
  }

  Observation run(String id, Step step) {
    OpenTransaction entry = open.get(id);
    if (step.action() == Step.Action.ROLLBACK && (entry == null || entry.stepLock.isLocked())) {
      // A client that has given up on a step must still be able to end the transaction.
      if (entry != null) {
        entry.abandon();
      }
      return Observation.NOTHING;
    }
    if (entry == null) {
      throw notOpen(id);
    }
    return entry.run(step);
  }

  boolean isWaiting(String id) {
    OpenTransaction entry = open.get(id);
    return entry != null && entry.transaction.isWaiting();
  }

  private NotFoundException notOpen(String id) {
    return new NotFoundException(
        "the transaction %s is not open: it has ended, or was rolled back after %s ms without a call"
            .formatted(Display.value(id), timeout.toMillis()));
  }

  private void sweep() {
    open.values().stream().filter(OpenTransaction::isIdleTooLong).forEach(OpenTransaction::abandon);
  }

  int count() {
    return limit - permits.availablePermits();
  }

  void abandonAll() {
    open.values().forEach(OpenTransaction::abandon);
  }

  @Override
  public void close() {
    closed = true;
    sweeper.shutdownNow();
    abandonAll();
  }

  private final class OpenTransaction {
    final String id = UUID.randomUUID().toString();
    final ReentrantLock stepLock = new ReentrantLock();
    final Transaction transaction;
    private final StepInterpreter interpreter;
    private volatile long lastUsed = System.nanoTime();
    private volatile boolean abandoned;

    OpenTransaction(Transaction transaction) {
      this.transaction = transaction;
      interpreter = new StepInterpreter(transaction);
    }

    Observation run(Step step) {
      if (!stepLock.tryLock()) {
        throw abandoned
            ? notOpen(id)
            : new InvalidArgumentException(
                "the transaction is still running a step; send its steps one at a time");
      }
      try {
        if (abandoned || interpreter.hasEnded()) {
          throw notOpen(id);
        }
        return interpreter.runAlone(step);
      } finally {
        lastUsed = System.nanoTime();
        if (interpreter.hasEnded()) {
          remove();
        }
        stepLock.unlock();
        if (abandoned) {
          abandon();
        }
      }
    }

    boolean isIdleTooLong() {
      return !stepLock.isLocked() && System.nanoTime() - lastUsed > timeout.toNanos();
    }

    /** Rolls back now or, if a step is running, when that returns. */
    void abandon() {
      abandoned = true;
      if (stepLock.tryLock()) {
        try {
          interpreter.rollback();
        } catch (RuntimeException e) {
          LOG.log(System.Logger.Level.WARNING, "An abandoned transaction did not roll back: " + e);
        } finally {
          remove();
          stepLock.unlock();
        }
      }
    }

    private void remove() {
      if (open.remove(id) != null) {
        permits.release();
      }
    }
  }
}
