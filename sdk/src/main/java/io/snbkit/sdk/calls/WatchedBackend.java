package io.snbkit.sdk.calls;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UpdateProbe;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.text.Display;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Makes each call to a backend through {@link WatchedCalls}.
 *
 * <p>A read that nobody waits for is cancelled. An update never is, so its outcome is unknown.
 */
public final class WatchedBackend implements Backend {
  private final Backend backend;
  private final WatchedCalls calls;

  private WatchedBackend(Backend backend, WatchedCalls calls) {
    this.backend = backend;
    this.calls = calls;
  }

  /**
   * Watches a backend. If it is watched already, the result is another view of the same calls, with
   * this limit and these notices in place of the earlier ones.
   *
   * @param limit how long a call may take, or null for any time
   * @param notices hears of each slow call, on the thread that waits for it
   */
  public static WatchedBackend of(
      Backend backend, @Nullable Duration limit, Consumer<String> notices) {
    return backend instanceof WatchedBackend watched
        ? new WatchedBackend(watched.backend, watched.calls.with(limit, notices))
        : new WatchedBackend(backend, new WatchedCalls(limit, notices));
  }

  /** Tells whether a read failed only because it reached the time limit. */
  public static boolean timedOut(SnbException failure) {
    return WatchedCalls.timedOut(failure);
  }

  @Override
  public <R> R execute(Operation<R> operation) {
    return calls.call(
        () -> Display.operation(operation),
        operation instanceof Update,
        () -> backend.execute(operation));
  }

  @Override
  public BackendInfo info() {
    return calls.call(() -> "the request for the backend's name", false, backend::info);
  }

  @Override
  public Optional<UpdateProbe> updateProbe() {
    return backend.updateProbe().map(this::watched);
  }

  private UpdateProbe watched(UpdateProbe probe) {
    return update ->
        calls.call(
            () -> "the probe for " + Display.operation(update), false, () -> probe.probe(update));
  }

  /** Closes the backend. One that still runs an abandoned call gets only a few seconds for that. */
  @Override
  public void close() {
    calls.close(backend::close);
  }
}
