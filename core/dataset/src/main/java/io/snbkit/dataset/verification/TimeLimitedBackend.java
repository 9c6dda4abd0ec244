package io.snbkit.dataset.verification;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.UpdateProbe;
import io.snbkit.sdk.calls.WatchedBackend;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.spi.ForwardingBackend;
import io.snbkit.sdk.text.Figures;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Watches the calls of a verification, so that neither a query that hangs nor Ctrl-C leaves it
 * waiting. A type of call that has gone unanswered once is not sent again.
 */
final class TimeLimitedBackend implements Backend, UpdateProbe {
  private final Backend backend;
  private final Duration limit;
  private final Map<OperationType, UnavailableException> unanswered =
      new EnumMap<>(OperationType.class);

  TimeLimitedBackend(Backend backend, Duration limit) {
    this.backend = WatchedBackend.of(keptOpen(backend), limit, notice -> {});
    this.limit = limit;
  }

  private static Backend keptOpen(Backend backend) {
    return new ForwardingBackend() {
      @Override
      protected Backend target() {
        return backend;
      }

      @Override
      public void close() {}
    };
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
    try {
      return call.get();
    } catch (RuntimeException e) {
      throw e instanceof SnbException typed && WatchedBackend.timedOut(typed)
          ? new UnavailableException("no answer within " + Figures.duration(limit), e)
          : Failures.asReported(e);
    }
  }

  /** Leaves the backend itself open. */
  @Override
  public void close() {
    backend.close();
  }
}
