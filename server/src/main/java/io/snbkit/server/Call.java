package io.snbkit.server;

import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.Cancellation;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.internal.AnswerRoom;
import io.snbkit.sdk.internal.Failures;
import io.snbkit.sdk.internal.Secrets;
import java.lang.System.Logger.Level;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One call, from its decoding through the gate and a lane to its reply and its count. */
final class Call<T> {
  private static final System.Logger LOG = System.getLogger(Call.class.getName());

  private final String name;
  private final boolean isRead;
  private final Reply<T> reply;
  private final Gate gate;
  private final Metrics metrics;
  private final long start = System.nanoTime();
  private volatile boolean abandoned;

  /** Only a read can still be refused for the size of its answer. */
  Call(String name, boolean isRead, Reply<T> reply, Gate gate, Metrics metrics) {
    this.name = name;
    this.isRead = isRead;
    this.reply = reply;
    this.gate = gate;
    this.metrics = metrics;
  }

  /**
   * Null if it has refused the request. It runs on the event loop, so that only one request of each
   * loop is in its bulky form at a time.
   */
  <Q> @Nullable Q decode(Supplier<Q> request) {
    try {
      return request.get();
    } catch (SnbException e) {
      fail(e);
      return null;
    }
  }

  boolean admit() {
    try {
      gate.enter();
      return true;
    } catch (UnavailableException e) {
      fail(e);
      return false;
    }
  }

  /** If its client leaves, the call is dropped while it waits, and finishes once it runs. */
  void start(Lane lane, Supplier<T> work) {
    start(lane, work, () -> {});
  }

  /** Also ends a running call. A backend's way to stop may block, so it runs on {@code spare}. */
  void startCancellable(Lane lane, Supplier<T> work, Executor spare) {
    Cancellation cancellation = new Cancellation();
    start(lane, () -> cancellation.run(work), () -> request(cancellation, spare));
  }

  private void start(Lane lane, Supplier<T> work, Runnable stop) {
    if (!admit()) {
      return;
    }
    Runnable job = () -> run(work);
    reply.onAbandoned(
        () -> {
          abandoned = true;
          if (lane.withdraw(job)) {
            count(Metrics.ABANDONED);
            gate.leave();
          } else {
            stop.run();
          }
        });
    try {
      lane.submit(job);
    } catch (UnavailableException e) {
      gate.leave();
      fail(e);
    }
  }

  private static void request(Cancellation cancellation, Executor spare) {
    try {
      spare.execute(cancellation::request);
    } catch (RejectedExecutionException stopped) {
      // The server has closed, and its backend is about to.
    }
  }

  void run(Supplier<T> work) {
    try (AnswerRoom room = new AnswerRoom()) {
      T result = requireNonNull(work.get(), "its result is null");
      if (isRead) {
        room.hold(result);
      }
      count(Metrics.OK);
      if (!abandoned) {
        reply.succeed(result);
      }
    } catch (Throwable thrown) {
      if (!(thrown instanceof SnbException)) {
        LOG.log(Level.ERROR, "A call failed unexpectedly", Secrets.BY_POSITION.hide(thrown));
      }
      fail(Failures.asReported(thrown));
    } finally {
      gate.leave();
    }
  }

  private void fail(SnbException failure) {
    count(failure.code().id());
    try {
      reply.fail(failure);
    } catch (RuntimeException e) {
      LOG.log(Level.DEBUG, "The client has gone, or has part of an answer", e);
    }
  }

  private void count(String outcome) {
    metrics.count(name, abandoned ? Metrics.ABANDONED : outcome, System.nanoTime() - start);
  }
}
