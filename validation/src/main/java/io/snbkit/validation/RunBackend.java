package io.snbkit.validation;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.calls.WatchedBackend;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.ForwardingBackend;
import java.time.Duration;

/** Gives a run its backend under the run's options, with the line that each call belongs to. */
final class RunBackend {
  private final Backend backend;
  private final String side;
  private final RunOptions options;

  /** {@code side} follows the line in a notice, to tell the backends of a comparison apart. */
  RunBackend(Backend backend, String side, RunOptions options) {
    boolean watched = options.timeout != null || options.listener != null;
    this.backend = watched ? WatchedBackend.of(backend, options.timeout, options::notice) : backend;
    this.side = side;
    this.options = options;
  }

  Backend beforeTheLines() {
    return view("before the first line", 1);
  }

  Backend aboutTheData() {
    return view("while checking that the data fits", 1);
  }

  Backend afterTheLines() {
    return view("after the last line", 1);
  }

  Backend at(long line) {
    return view("line " + line, 1);
  }

  /** A backend may serve {@code calls} at once one after another, so each gets the time of all. */
  Backend at(long line, int calls) {
    return view("line %s, among %s reads at once".formatted(line, calls), calls);
  }

  private Backend view(String place, int calls) {
    Duration limit = options.timeout == null ? null : options.timeout.multipliedBy(calls);
    Backend placed =
        options.listener == null && limit == null
            ? backend
            : WatchedBackend.of(backend, limit, text -> options.notice(place + side + ": " + text));
    return new ForwardingBackend() {
      @Override
      protected Backend target() {
        return placed;
      }

      /** A read is often left out because it hangs, so the run's own look-ups do without it too. */
      @Override
      public <R> R execute(Operation<R> operation) {
        if (options.without.contains(operation.type()) && !(operation instanceof Update)) {
          throw new NotImplementedException(operation.type() + " is left out of this run");
        }
        return placed.execute(operation);
      }
    };
  }
}
