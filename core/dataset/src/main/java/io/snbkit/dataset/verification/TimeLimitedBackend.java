package io.snbkit.dataset.verification;

import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.Cancellation;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.UpdateProbe;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.text.Figures;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/**
 * Makes each call on another thread, so that neither a query that hangs nor Ctrl-C leaves the
 * verification waiting. A type of call that has gone unanswered once is not sent again.
 */
final class TimeLimitedBackend implements Backend, UpdateProbe {
  private final Backend backend;
  private final Duration limit;
  private final Map<OperationType, UnavailableException> unanswered =
      new EnumMap<>(OperationType.class);
  private final ExecutorService callers =
      Executors.newCachedThreadPool(Futures.daemons("snbkit-verify"));

  TimeLimitedBackend(Backend backend, Duration limit) {
    this.backend = backend;
    this.limit = limit;
  }

  @Override
  public <R> R execute(Operation<R> operation) {
    return callUnlessUnanswered(operation.type(), () -> backend.execute(operation));
  }

  @Override
  public Presence probe(Update update) {
    UpdateProbe probe =
        backend.updateProbe().orElseThrow(() -> new NotImplementedException("there is no probe"));
    return callUnlessUnanswered(update.type(), () -> probe.probe(update));
  }

  @Override
  public BackendInfo info() {
    return call(backend::info);
  }

  private <R> R callUnlessUnanswered(OperationType type, Supplier<R> call) {
    UnavailableException earlier = unanswered.get(type);
    if (earlier != null) {
      throw earlier;
    }
    try {
      return call(call);
    } catch (UnavailableException e) {
      unanswered.put(type, e);
      throw e;
    }
  }

  private <R> R call(Supplier<R> call) {
    Cancellation cancellation = new Cancellation();
    Future<R> answer = callers.submit(() -> cancellation.run(call));
    try {
      return answer.get(limit.toNanos(), TimeUnit.NANOSECONDS);
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw Failures.asReported(requireNonNull(e.getCause()));
    } catch (TimeoutException e) {
      callers.execute(cancellation::request);
      throw new UnavailableException("no answer within " + Figures.duration(limit), e);
    } catch (InterruptedException e) {
      callers.execute(cancellation::request);
      throw Futures.interrupted(e);
    }
  }

  /** Leaves the backend itself open. */
  @Override
  public void close() {
    callers.shutdown();
  }
}
