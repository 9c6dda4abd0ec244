package io.snbkit.benchmarks.limit;

import static java.util.Objects.requireNonNull;

import io.snbkit.bridge.BackendDb;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.spi.ForwardingBackend;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;

/**
 * Passes the driver's calls to the backend at {@code url}, and records them for {@link LimitDb}.
 * Only a run of the driver shows which persons and messages its short reads ask about, and these
 * have larger answers than the average ones.
 */
public final class RecordingDb extends BackendDb {
  /** The name is a string, since the class cannot load without the driver. */
  public static final String NAME = "io.snbkit.benchmarks.limit.RecordingDb";

  @Override
  protected Backend open(Map<String, String> properties) {
    Path file = Path.of(requireNonNull(properties.get(LimitDb.CALLS)));
    Backend real = Backends.open(requireNonNull(properties.get("url")));
    RecordedCalls calls = new RecordedCalls();
    return new ForwardingBackend() {
      @Override
      protected Backend target() {
        return real;
      }

      @Override
      public <R> R execute(Operation<R> operation) {
        R result = real.execute(operation);
        calls.add(operation, result);
        return result;
      }

      @Override
      public void close() {
        try (real) {
          calls.write(file);
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
    };
  }
}
