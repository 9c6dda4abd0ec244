package io.snbkit.server;

import io.snbkit.protocol.remote.Wire;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.concurrent.Futures;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Tracks the requests that are arriving, running or being answered. It bounds the memory that they
 * hold together, and the time that a client may take to send a request or to take its answer.
 */
final class TransferBudget implements AutoCloseable {
  /** A small heap lowers the protocol's limit, since decoding takes up to eight times the size. */
  static final int MAX_REQUEST_BYTES =
      (int) Math.min(Wire.MAX_REQUEST_BYTES, Runtime.getRuntime().maxMemory() / 16);

  // Usual requests are far smaller, and so get through even when large ones have used the budget.
  private static final int FREE_BYTES = 16 << 10;
  private static final int SWEEPS_PER_TIMEOUT = 8;

  private final Set<Transfer> open = ConcurrentHashMap.newKeySet();
  private final AtomicLong heldBytes = new AtomicLong();
  private final long budget;
  private final Duration timeout;
  private final ScheduledExecutorService sweeper =
      Executors.newSingleThreadScheduledExecutor(Futures.daemons("snbkit-transfer-sweeper"));

  @SuppressWarnings("FutureReturnValueIgnored") // A sweep throws nothing, and ends with close().
  TransferBudget(Duration timeout, long budget) {
    this.timeout = timeout;
    this.budget = budget;
    long period = timeout.dividedBy(SWEEPS_PER_TIMEOUT).toNanos();
    sweeper.scheduleWithFixedDelay(this::sweep, period, period, TimeUnit.NANOSECONDS);
  }

  /** Returns a budget into which one request of the largest size always fits. */
  static long defaultBudget() {
    return Math.max(MAX_REQUEST_BYTES, Runtime.getRuntime().maxMemory() / 32);
  }

  /** {@code onOverdue} runs on another thread, and again at each sweep until the transfer ends. */
  Transfer begin(Runnable onOverdue) {
    Transfer transfer = new Transfer(onOverdue);
    open.add(transfer);
    return transfer;
  }

  private void sweep() {
    open.stream().filter(Transfer::isOverdue).forEach(transfer -> transfer.onOverdue.run());
  }

  /** Returns whether any request has arrived whose answer has not yet left in full. */
  boolean owesAnswers() {
    return open.stream().anyMatch(transfer -> transfer.received);
  }

  UnavailableException tooSlow() {
    return new UnavailableException(
        "the request did not arrive within %s ms; send it at once, or raise --transfer-timeout"
            .formatted(timeout.toMillis()));
  }

  static InvalidArgumentException tooLarge() {
    return MAX_REQUEST_BYTES == Wire.MAX_REQUEST_BYTES
        ? Wire.requestTooLarge()
        : new InvalidArgumentException(
            "the request is over the limit of %s KiB; send less text, or give the server's Java more memory, of which a request may take 1/16"
                .formatted(MAX_REQUEST_BYTES >> 10));
  }

  private static UnavailableException tooManyBytes() {
    return new UnavailableException(
        "the server is overloaded with large requests; send fewer at once, or give it more memory");
  }

  @Override
  public void close() {
    sweeper.shutdownNow();
  }

  /** One request and its answer, or those of a connection one after another. */
  final class Transfer {
    private final Runnable onOverdue;
    private volatile @Nullable Deadline deadline = Deadline.after(timeout);
    private volatile boolean received;
    private long bytes;
    private long charged;
    private boolean ended;

    private Transfer(Runnable onOverdue) {
      this.onOverdue = onOverdue;
    }

    /** Charges {@code count} more bytes of the request to the budget, or returns a refusal. */
    synchronized Optional<SnbException> grow(long count) {
      bytes += count;
      if (bytes > MAX_REQUEST_BYTES) {
        return refused(tooLarge());
      }
      long due = bytes - FREE_BYTES - charged;
      if (due <= 0 || ended) {
        return Optional.empty();
      }
      charged += due;
      return heldBytes.addAndGet(due) > budget ? refused(tooManyBytes()) : Optional.empty();
    }

    /** Frees a refused request's bytes at once, since others may need them before it is dropped. */
    private Optional<SnbException> refused(SnbException refusal) {
      free();
      return Optional.of(refusal);
    }

    /** Lifts the time limit for a stream, whose client may pause between calls. */
    void removeDeadline() {
      deadline = null;
    }

    /** Marks the request as complete. The backend may now take as long as it needs. */
    void received() {
      deadline = null;
      received = true;
    }

    void answering() {
      deadline = Deadline.after(timeout);
    }

    /** Marks the answer as having left in full. */
    void delivered() {
      received = false;
    }

    /** Frees the request's bytes and lifts the time limit, until {@link #restart}. */
    synchronized void rest() {
      deadline = null;
      bytes = 0;
      free();
    }

    /** Begins the connection's next request, which costs less than a new transfer. */
    void restart() {
      deadline = Deadline.after(timeout);
    }

    boolean isOverdue() {
      Deadline limit = deadline;
      return limit != null && limit.hasPassed();
    }

    synchronized void end() {
      ended = true;
      open.remove(this);
      rest();
    }

    private void free() {
      if (charged > 0) {
        heldBytes.addAndGet(-charged);
        charged = 0;
      }
    }
  }
}
