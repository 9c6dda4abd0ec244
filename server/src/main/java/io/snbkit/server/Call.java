package io.snbkit.server;

import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.Cancellation;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.limits.AnswerMemoryBudget;
import io.snbkit.sdk.secrets.Secrets;
import io.snbkit.sdk.spi.Failures;
import java.lang.System.Logger.Level;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One call, from its decoding through admission and a queue to its reply and its metrics. */
final class Call<T> {
  private static final System.Logger LOG = System.getLogger(Call.class.getName());

  private final String name;
  private final boolean isRead;
  private final Reply<T> reply;
  private final AdmissionGate admission;
  private final Metrics metrics;
  private final long start = System.nanoTime();
  private volatile boolean abandoned;

  /** {@code isRead} matters because only a read can still be refused for its answer's size. */
  Call(String name, boolean isRead, Reply<T> reply, AdmissionGate admission, Metrics metrics) {
    this.name = name;
    this.isRead = isRead;
    this.reply = reply;
    this.admission = admission;
    this.metrics = metrics;
  }

  /**
   * Returns the decoded request, or null after refusing it. Decoding runs on the event loop, so
   * that each loop holds only one request at a time in its bulky, parsed form.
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
      admission.enter();
      return true;
    } catch (UnavailableException e) {
      fail(e);
      return false;
    }
  }

  /** Queues the call. If its client leaves, a waiting call is dropped and a running one goes on. */
  void start(CallQueue queue, Supplier<T> work) {
    start(queue, () -> run(work), () -> {});
  }

  /**
   * Queues a call of two steps. The first returns the second, which lets the calls that wait take
   * their first step before it.
   */
  void startInTwoSteps(CallQueue queue, Supplier<Supplier<T>> first) {
    start(queue, () -> runFirstStep(queue, first), () -> {});
  }

  private void runFirstStep(CallQueue queue, Supplier<Supplier<T>> first) {
    try {
      Supplier<T> second = first.get();
      queue.resumeLater(() -> run(second));
    } catch (Throwable thrown) {
      try {
        report(thrown);
      } finally {
        admission.leave();
      }
    }
  }

  /** Also cancels a running call. Cancelling may block, so it happens on {@code spare}. */
  void startCancellable(CallQueue queue, Supplier<T> work, Executor spare) {
    Cancellation cancellation = new Cancellation();
    start(queue, () -> run(() -> cancellation.run(work)), () -> request(cancellation, spare));
  }

  private void start(CallQueue queue, Runnable job, Runnable stop) {
    if (!admit()) {
      return;
    }
    reply.onAbandoned(
        () -> {
          abandoned = true;
          if (queue.withdraw(job)) {
            count(Metrics.ABANDONED);
            admission.leave();
          } else {
            stop.run();
          }
        });
    try {
      queue.submit(job);
    } catch (UnavailableException e) {
      admission.leave();
      fail(e);
    }
  }

  private static void request(Cancellation cancellation, Executor spare) {
    try {
      spare.execute(cancellation::request);
    } catch (RejectedExecutionException stopped) {
      // The server has closed, and its backend is about to close too.
    }
  }

  void run(Supplier<T> work) {
    try (AnswerMemoryBudget budget = new AnswerMemoryBudget()) {
      T result = requireNonNull(work.get(), "its result is null");
      if (isRead) {
        budget.hold(result);
      }
      count(Metrics.OK);
      if (!abandoned) {
        reply.succeed(result);
      }
    } catch (Throwable thrown) {
      report(thrown);
    } finally {
      admission.leave();
    }
  }

  private void report(Throwable thrown) {
    if (!(thrown instanceof SnbException)) {
      LOG.log(Level.ERROR, "A call failed unexpectedly", Secrets.BY_POSITION.hide(thrown));
    }
    fail(Failures.asReported(thrown));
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
