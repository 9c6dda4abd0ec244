package io.snbkit.sdk.calls;

import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.Cancellation;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.text.Figures;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Makes each call on another thread, so that the caller can name a call that hangs, and can stop
 * waiting at a time limit or at an interrupt. A thread that reads from a socket, as JDBC's do, does
 * not notice an interrupt itself.
 */
public final class WatchedCalls {
  private static final Duration FIRST_NOTICE = Duration.ofSeconds(3);
  private static final int NOTICE_BACKOFF = 4;

  /** A project's program gets two seconds to stop a cancelled read, so this is a little more. */
  private static final Duration GRACE = Duration.ofSeconds(3);

  /** Marks a read's failure as the end of the caller's patience, and not the backend's answer. */
  private static final class LimitReached extends TimeoutException {
    private static final long serialVersionUID = 1L;
  }

  /** Holds what all the views of the same calls share. */
  private record Shared(ExecutorService callers, Set<Future<?>> abandoned) {}

  private final Shared shared;
  private final @Nullable Duration limit;
  private final Consumer<String> notices;

  /**
   * Starts no thread before the first call.
   *
   * @param limit how long a call may take, or null for any time
   * @param notices hears of each slow call, on the thread that waits for it
   */
  public WatchedCalls(@Nullable Duration limit, Consumer<String> notices) {
    this(
        new Shared(
            Executors.newCachedThreadPool(Futures.daemons("snbkit-call")),
            ConcurrentHashMap.newKeySet()),
        limit,
        notices);
  }

  private WatchedCalls(Shared shared, @Nullable Duration limit, Consumer<String> notices) {
    this.shared = shared;
    this.limit = limit;
    this.notices = notices;
  }

  /** Returns another view of the same calls. */
  public WatchedCalls with(@Nullable Duration otherLimit, Consumer<String> otherNotices) {
    return new WatchedCalls(shared, otherLimit, otherNotices);
  }

  /** Tells whether a cancellable call failed only because it reached the time limit. */
  public static boolean timedOut(SnbException failure) {
    return failure.getCause() instanceof LimitReached;
  }

  /** Runs work that is cancelled once nobody waits for it. */
  public <R> R cancellable(Supplier<String> name, Supplier<R> work) {
    return call(name, false, work);
  }

  <R> R call(Supplier<String> name, boolean writes, Supplier<R> work) {
    Futures.requireNotInterrupted();
    Cancellation cancellation = new Cancellation();
    Future<R> answer = CompletableFuture.supplyAsync(() -> cancellation.run(work), shared.callers);
    Runnable abandon =
        () -> {
          shared.abandoned.add(answer);
          if (!writes) {
            // A backend's stop action may block as well.
            Futures.daemons("snbkit-cancel").newThread(cancellation::request).start();
          }
        };
    try {
      if (awaitWithNotices(answer, name)) {
        return Futures.await(answer);
      }
    } catch (UnavailableException e) {
      if (!answer.isDone()) {
        abandon.run();
      }
      throw e;
    }
    boolean stopsWhenAsked = !hasAbandonedCalls();
    abandon.run();
    String late = "no answer within " + Figures.duration(requireNonNull(limit));
    if (writes) {
      throw new OutcomeUnknownException(
          "%s timed out, with %s; it may or may not have been written, so no later answer would prove anything; find what delays it, or allow more time"
              .formatted(name.get(), late),
          null);
    }
    if (stopsWhenAsked) {
      // A backend with one connection would otherwise charge this read's end to the next call.
      BackendThreads.endsWithin(answer, GRACE);
    }
    throw new InternalException(late + ", so the read was cancelled", new LimitReached());
  }

  /** Returns false if the time limit came before the answer. */
  private boolean awaitWithNotices(Future<?> answer, Supplier<String> name) {
    Duration waited = Duration.ZERO;
    Duration notice = FIRST_NOTICE;
    while (limit == null || notice.compareTo(limit) < 0) {
      if (BackendThreads.endsWithin(answer, notice.minus(waited))) {
        return true;
      }
      notices.accept("%s has had no answer for %s".formatted(name.get(), Figures.duration(notice)));
      waited = notice;
      notice = notice.multipliedBy(NOTICE_BACKOFF);
    }
    if (BackendThreads.endsWithin(answer, limit.minus(waited))) {
      return true;
    }
    notices.accept("%s timed out after %s".formatted(name.get(), Figures.duration(limit)));
    return false;
  }

  private boolean hasAbandonedCalls() {
    shared.abandoned.removeIf(Future::isDone);
    return !shared.abandoned.isEmpty();
  }

  /**
   * Ends the threads, and closes what they called. During an abandoned call, that gets a few
   * seconds.
   */
  public void close(Runnable closeCalled) {
    shared.callers.shutdownNow();
    if (!hasAbandonedCalls()) {
      closeCalled.run();
      return;
    }
    Future<?> closing =
        CompletableFuture.runAsync(
                closeCalled, task -> Futures.daemons("snbkit-close").newThread(task).start())
            .completeOnTimeout(null, GRACE.toMillis(), TimeUnit.MILLISECONDS);
    Futures.await(closing);
  }
}
