package io.snbkit.testkit.concurrency;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.Update;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;

/**
 * Writes to a primary, and reads from a replica that gets each update a fixed time later. The probe
 * asks the primary, so no update is ever found to be lost.
 */
final class LaggingReplica extends Wrapper {
  private record Shipped(Update update, long dueNanos) {}

  private final Backend replica;
  private final Duration lag;
  private final Queue<Shipped> log = new ArrayDeque<>();

  LaggingReplica(Backend primary, Backend replica, Duration lag) {
    super(primary);
    this.replica = replica;
    this.lag = lag;
  }

  @Override
  void update(Update update) {
    super.update(update);
    synchronized (log) {
      log.add(new Shipped(update, System.nanoTime() + lag.toNanos()));
    }
  }

  @Override
  <R> R read(Operation<R> read) {
    synchronized (log) {
      while (!log.isEmpty() && log.element().dueNanos() - System.nanoTime() <= 0) {
        replica.execute(log.remove().update());
      }
    }
    return replica.execute(read);
  }

  @Override
  public void close() {
    super.close();
    replica.close();
  }
}
