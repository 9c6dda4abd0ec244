package io.snbkit.protocol.remote.client;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.protocol.remote.endpoint.Endpoint;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class ConnectionPoolTest {
  // This only bounds a test that fails.
  private static final Duration LONG = Duration.ofMinutes(1);

  private static final class StubConnection extends PooledConnection {
    final CompletableFuture<Boolean> dropped = new CompletableFuture<>();
    volatile boolean usable = true;

    @Override
    protected boolean isUsable() {
      return usable;
    }

    @Override
    protected void drop() {
      dropped.complete(true);
    }
  }

  private static ConnectionPool<StubConnection> pool(String query) {
    return new ConnectionPool<>(
        Endpoint.parse("http://stub" + query, Map.of("keepAliveDuration", "3600000"), 80));
  }

  @Test
  void theConnectionUsedLastGoesOutFirstAndOnlyToOneCaller() {
    try (ConnectionPool<StubConnection> pool = pool("")) {
      StubConnection earlier = pool.add(new StubConnection());
      StubConnection later = pool.add(new StubConnection());
      assertThat(pool.take()).isNull();
      pool.release(earlier, true);
      pool.release(later, true);

      assertThat(pool.take()).isSameAs(later);
      assertThat(pool.take()).isSameAs(earlier);
      assertThat(pool.take()).isNull();
      pool.release(earlier, false);
      pool.release(later, false);
    }
  }

  @Test
  void aConnectionWithAnUnreadAnswerIsNeverReused() {
    try (ConnectionPool<StubConnection> pool = pool("")) {
      StubConnection connection = pool.add(new StubConnection());

      pool.release(connection, false);

      assertThat(connection.dropped).isDone();
      assertThat(pool.take()).isNull();
    }
  }

  @Test
  void aConnectionThatBrokeWhileIdleIsDroppedAndSkipped() {
    try (ConnectionPool<StubConnection> pool = pool("")) {
      StubConnection sound = pool.add(new StubConnection());
      StubConnection broken = pool.add(new StubConnection());
      pool.release(sound, true);
      pool.release(broken, true);
      broken.usable = false;

      assertThat(pool.take()).isSameAs(sound);
      assertThat(broken.dropped).isDone();
      pool.release(sound, true);
    }
  }

  @Test
  void theSweeperDropsOneThatBreaksWhileIdleButLeavesACallAlone() {
    try (ConnectionPool<StubConnection> pool = pool("")) {
      StubConnection busy = pool.add(new StubConnection());
      StubConnection idle = pool.add(new StubConnection());
      busy.usable = false;
      idle.usable = false;

      pool.release(idle, true);

      assertThat(idle.dropped).succeedsWithin(LONG);
      assertThat(busy.dropped).isNotDone();
      pool.release(busy, false);
    }
  }

  @Test
  void idleConnectionsBeyondTheLimitAreDropped() {
    try (ConnectionPool<StubConnection> pool = pool("?connectPoolMaxIdle=1")) {
      StubConnection kept = pool.add(new StubConnection());
      StubConnection surplus = pool.add(new StubConnection());

      pool.release(kept, true);
      pool.release(surplus, true);

      assertThat(kept.dropped).isNotDone();
      assertThat(surplus.dropped).isDone();
    }
  }

  @Test
  void anOverdueCallLosesItsConnectionEvenIfItsAnswerThenArrives() {
    try (ConnectionPool<StubConnection> pool = pool("?readTimeout=8")) {
      StubConnection connection = pool.add(new StubConnection());

      assertThat(connection.dropped).succeedsWithin(LONG);
      assertThat(pool.wasOverdue(connection)).isTrue();
      pool.release(connection, true);
      assertThat(pool.take()).isNull();
    }
  }

  @Test
  void theSweeperDropsAConnectionThatStaysIdle() {
    try (ConnectionPool<StubConnection> pool = pool("?keepAliveDuration=1")) {
      StubConnection connection = pool.add(new StubConnection());

      pool.release(connection, true);

      assertThat(connection.dropped).succeedsWithin(LONG);
      assertThat(pool.wasOverdue(connection)).isFalse();
    }
  }

  @Test
  void closingDropsIdleConnectionsAndLetsACallInFlightFinish() {
    ConnectionPool<StubConnection> pool = pool("");
    StubConnection idle = pool.add(new StubConnection());
    StubConnection busy = pool.add(new StubConnection());
    pool.release(idle, true);

    pool.close();

    assertThat(idle.dropped).isDone();
    assertThat(busy.dropped).isNotDone();
    pool.release(busy, true);
    assertThat(busy.dropped).isDone();
  }
}
