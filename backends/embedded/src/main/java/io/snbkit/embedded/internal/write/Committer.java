package io.snbkit.embedded.internal.write;

import io.snbkit.embedded.internal.store.Graph;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.embedded.internal.store.Vertices;
import io.snbkit.sdk.AlreadyExistsException;
import io.snbkit.sdk.Cancellation;
import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.spi.Failures;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The one commit path. It checks, logs and installs a change under a lock, then waits for the log,
 * and then publishes the change's stamp.
 *
 * <p>Readers see only published stamps, so they never see part of a change, nor a change that a
 * crash could take back. If the log or an install fails, no later stamp is ever published and
 * further changes are refused, while reads go on.
 */
public final class Committer {
  private final Graph graph;
  private final CommitLog log;
  private final Object lock = new Object();
  private final AtomicInteger published = new AtomicInteger(Vertices.LOADED);
  private int installed = Vertices.LOADED;
  private volatile @Nullable Throwable failure;

  public Committer(Graph graph, CommitLog log) {
    this.graph = graph;
    this.log = log;
  }

  /** Returns a snapshot that holds every commit that has returned. */
  public Snapshot snapshot() {
    return new Snapshot(graph, published.get(), Cancellation.current());
  }

  /** Returns when the change is durable and visible. */
  public void commit(Change change) {
    stage(change).run();
  }

  /** Does the part under the lock, and returns the rest. Any thread may run that later. */
  public Runnable stage(Change change) {
    synchronized (lock) {
      requireWritable();
      try {
        install(change, change.prepare(new Snapshot(graph, installed, Cancellation.current())));
      } catch (AlreadyExistsException e) {
        int original = installed;
        // A refusal as a duplicate waits too, since the caller's next read must see the original.
        return () -> {
          publish(original);
          throw e;
        };
      }
      int stamp = installed;
      return () -> publish(stamp);
    }
  }

  private void requireWritable() {
    Throwable earlier = failure;
    if (earlier != null) {
      throw new UnavailableException(
          "the engine takes no more updates since one failed (%s); remove the cause and restart it"
              .formatted(reason(earlier)),
          earlier);
    }
    if (installed == Integer.MAX_VALUE) {
      throw new UnavailableException("the engine has used all its commit stamps; reload it");
    }
  }

  private void install(Change change, IntConsumer write) {
    int stamp = installed + 1;
    try {
      log.append(stamp, change);
      write.accept(stamp);
    } catch (RuntimeException | Error e) {
      throw stop(e);
    }
    installed = stamp;
  }

  private void publish(int stamp) {
    try {
      log.awaitDurable(stamp);
    } catch (RuntimeException e) {
      throw stop(e);
    }
    published.accumulateAndGet(stamp, Math::max);
  }

  private SnbException stop(Throwable cause) {
    failure = cause;
    return new OutcomeUnknownException(
        "the engine failed in the middle of a commit: " + reason(cause), cause);
  }

  private static String reason(Throwable cause) {
    return cause instanceof OutOfMemoryError
        ? "out of memory; give its Java more, as in SNBKIT_JAVA_OPTS=-Xmx16g"
        : Failures.reason(cause);
  }
}
