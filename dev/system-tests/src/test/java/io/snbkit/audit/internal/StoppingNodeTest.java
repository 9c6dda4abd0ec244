package io.snbkit.audit.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.Done;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.Patience;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A clean stop leaves no update in doubt, so a list of servers goes on without the node. */
class StoppingNodeTest extends EveryTransport {
  private final Queue<Long> written = new ConcurrentLinkedQueue<>();
  private final AtomicLong sent = new AtomicLong();

  private SnbServer node() {
    return start(
        FakeBackends.answering(
            update -> {
              written.add(((AddFriendship) update).person1Id());
              return Done.INSTANCE;
            }),
        ServerOptions.FREE_PORTS);
  }

  private void update(Backend backend) {
    backend.execute(new AddFriendship(sent.incrementAndGet(), 0, Instant.EPOCH));
  }

  private void assertEachUpdateArrivedOnce() {
    assertThat(written.stream().sorted().toList())
        .isEqualTo(LongStream.rangeClosed(1, sent.get()).boxed().toList());
  }

  @Test
  void updatesGoOnWhileANodeStops() {
    SnbServer stopping = node();
    Backend list = connect(url(stopping) + "," + url(node()), Map.of());
    AtomicBoolean stopped = new AtomicBoolean();
    List<CompletableFuture<Boolean>> writers =
        Stream.generate(() -> beside(() -> updateUntil(stopped, list))).limit(8).toList();
    Patience.eventually(() -> assertThat(sent).hasValueGreaterThan(100));

    assertThat(stopping.stop()).isZero();
    stopped.set(true);

    writers.forEach(CompletableFuture::join);
    assertEachUpdateArrivedOnce();
  }

  private boolean updateUntil(AtomicBoolean stopped, Backend list) {
    while (!stopped.get()) {
      update(list);
    }
    return true;
  }

  @Test
  void updatesGoOnAfterANodeHasClosedItsIdleConnections() {
    SnbServer stopping = node();
    Backend list = connect(url(stopping) + "," + url(node()), Map.of());
    Backend alone = connect(stopping);
    Stream.of(list, list, alone).forEach(this::update);

    stopping.stop();

    Stream.of(list, list, list).forEach(this::update);
    assertThatThrownBy(() -> alone.execute(UPDATE)).isInstanceOf(UnavailableException.class);
    assertEachUpdateArrivedOnce();
  }
}
