package io.snbkit.server;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.internal.Display;
import io.snbkit.sdk.internal.Futures;
import io.snbkit.sdk.internal.Interpreter;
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

  private final Map<String, Entry> open = new ConcurrentHashMap<>();
  private final int limit;
  private final Semaphore places;
  private final Duration timeout;
  private final ScheduledExecutorService sweeper =
      Executors.newSingleThreadScheduledExecutor(Futures.daemons("snbkit-transaction-sweeper"));
  private volatile boolean closed;

  @SuppressWarnings("FutureReturnValueIgnored") // A sweep throws nothing, and ends with close().
  OpenTransactions(int limit, Duration timeout) {
    this.limit = limit;
    this.timeout = timeout;
    places = new Semaphore(limit);
    long period = timeout.dividedBy(SWEEPS_PER_TIMEOUT).toNanos();
    sweeper.scheduleWithFixedDelay(this::sweep, period, period, TimeUnit.NANOSECONDS);
  }

  private void takePlace() {
    if (!places.tryAcquire()) {
      throw new UnavailableException(
          ("the server has %s transactions open, which is its limit; end some, or raise"
                  + " --max-transactions")
              .formatted(limit));
    }
  }

  /** A program holds a place for as long as it runs. */
  Program.Result execute(Supplier<Program.Result> program) {
    takePlace();
    try {
      return program.get();
    } finally {
      places.release();
    }
  }

  String begin(Supplier<Transaction> begin) {
    takePlace();
    try {
      Entry entry = new Entry(begin.get());
      open.put(entry.id, entry);
      if (closed) {
        entry.abandon();
      }
      return entry.id;
    } catch (RuntimeException | Error e) {
      places.release();
      throw e;
    }
  }

  Observation run(String id, Step step) {
    Entry entry = open.get(id);
    if (step.action() == Step.Action.ROLLBACK && (entry == null || entry.turn.isLocked())) {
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
    Entry entry = open.get(id);
    return entry != null && entry.transaction.isWaiting();
  }

  private NotFoundException notOpen(String id) {
    return new NotFoundException(
        "the transaction %s is not open: it has ended, or was rolled back after %s ms without a call"
            .formatted(Display.value(id), timeout.toMillis()));
  }

  private void sweep() {
    open.values().stream().filter(Entry::isForgotten).forEach(Entry::abandon);
  }

  int count() {
    return limit - places.availablePermits();
  }

  void abandonAll() {
    open.values().forEach(Entry::abandon);
  }

  @Override
  public void close() {
    closed = true;
    sweeper.shutdownNow();
    abandonAll();
  }

  private final class Entry {
    final String id = UUID.randomUUID().toString();
    final ReentrantLock turn = new ReentrantLock();
    final Transaction transaction;
    private final Interpreter interpreter;
    private volatile long lastUsed = System.nanoTime();
    private volatile boolean abandoned;

    Entry(Transaction transaction) {
      this.transaction = transaction;
      interpreter = new Interpreter(transaction);
    }

    Observation run(Step step) {
      if (!turn.tryLock()) {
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
          forget();
        }
        turn.unlock();
        if (abandoned) {
          abandon();
        }
      }
    }

    boolean isForgotten() {
      return !turn.isLocked() && System.nanoTime() - lastUsed > timeout.toNanos();
    }

    /** Rolls back now or, if a step is running, when that returns. */
    void abandon() {
      abandoned = true;
      if (turn.tryLock()) {
        try {
          interpreter.rollback();
        } catch (RuntimeException e) {
          LOG.log(System.Logger.Level.WARNING, "An abandoned transaction did not roll back: " + e);
        } finally {
          forget();
          turn.unlock();
        }
      }
    }

    private void forget() {
      if (open.remove(id) != null) {
        places.release();
      }
    }
  }
}
