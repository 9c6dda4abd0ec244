package io.snbkit.audit.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Cancellation;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.HeldBackend;
import io.snbkit.testkit.Patience;
import io.snbkit.testkit.Scrape;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** A server under overload, with clients that leave, and while it stops. */
class OperationTest extends EveryTransport {
  private static final int READ_THREADS = 4 * Runtime.getRuntime().availableProcessors();
  private static final String QUEUED = "snbkit_calls_queued{queue=\"reads\"}";

  private final HeldBackend held = new HeldBackend();

  private static void await(SnbServer server, String series, double value) {
    Patience.eventually(() -> assertThat(Scrape.value(server.httpUrl(), series)).isEqualTo(value));
  }

  private List<CompletableFuture<?>> occupyReadThreads(Backend remote) {
    List<CompletableFuture<?>> calls = new ArrayList<>();
    for (int i = 0; i < READ_THREADS; i++) {
      calls.add(beside(() -> remote.execute(READ)));
    }
    Patience.eventually(() -> assertThat(held.started).hasSize(READ_THREADS));
    return calls;
  }

  /** Requesting the result hangs up. */
  private static Cancellation call(Backend remote, Operation<?> operation) {
    Cancellation leaving = new Cancellation();
    beside(() -> leaving.run(() -> remote.execute(operation)));
    return leaving;
  }

  @Test
  void eachOperationIsCountedByItsOutcome() throws IOException {
    SnbServer server =
        start(
            FakeBackends.withFault(
                FakeBackends.canned(), UPDATE.type(), FakeBackends.refusing(ErrorCode.NOT_FOUND)),
            ServerOptions.FREE_PORTS);
    Backend remote = connect(server);
    remote.execute(READ);
    remote.execute(READ);
    assertThatThrownBy(() -> remote.execute(UPDATE)).isInstanceOf(NotFoundException.class);

    String url = server.httpUrl();
    assertThat(Scrape.value(url, Scrape.calls("IC1", "ok"))).isEqualTo(2);
    assertThat(Scrape.value(url, Scrape.calls("IU8", "not-found"))).isEqualTo(1);
    assertThat(Scrape.value(url, "snbkit_call_duration_seconds_count{operation=\"IC1\"}"))
        .isEqualTo(2);
    assertThat(Scrape.value(url, "snbkit_call_duration_seconds_sum{operation=\"IC1\"}"))
        .isPositive();
    await(server, "snbkit_calls_in_flight", 0);
  }

  @Test
  void aFullQueueAnswersUnavailableAndHoldsUpNoUpdate() {
    SnbServer server = start(held, ServerOptions.FREE_PORTS.withMaxQueued(1));
    Backend remote = connect(server);
    List<CompletableFuture<?>> calls = occupyReadThreads(remote);
    calls.add(beside(() -> remote.execute(READ)));
    await(server, QUEUED, 1);

    assertThatThrownBy(() -> remote.execute(READ))
        .isInstanceOf(UnavailableException.class)
        .hasMessageContaining("overloaded");
    calls.add(beside(() -> remote.execute(UPDATE)));
    Patience.eventually(() -> assertThat(held.started).contains(UPDATE.type()));
    held.close();
    calls.forEach(CompletableFuture::join);
    assertThat(held.started).hasSize(READ_THREADS + 2);
  }

  @Test
  void anAbandonedCallLeavesTheQueueAndNeverRuns() {
    SnbServer server = start(held, ServerOptions.FREE_PORTS);
    Backend remote = connect(server);
    List<CompletableFuture<?>> calls = occupyReadThreads(remote);
    Cancellation leaving = call(remote, READ);
    await(server, QUEUED, 1);
    leaving.request();
    await(server, Scrape.calls("IC1", "abandoned"), 1);

    held.close();
    calls.forEach(CompletableFuture::join);
    await(server, "snbkit_calls_in_flight", 0);
    assertThat(held.started).hasSize(READ_THREADS);
  }

  @Test
  void anAbandonedReadIsCancelledEvenThroughAnotherServerButAnUpdateIsNot() {
    SnbServer server = start(held, ServerOptions.FREE_PORTS);
    Backend remote = connect(closing(SnbServer.start(connect(server), ServerOptions.FREE_PORTS)));
    closing(held);
    List<Cancellation> clients = List.of(call(remote, UPDATE), call(remote, READ));
    Patience.eventually(() -> assertThat(held.started).hasSize(2));
    clients.forEach(Cancellation::request);

    await(server, Scrape.calls("IC1", "abandoned"), 1);
    held.close();
    await(server, Scrape.calls("IU8", "ok"), 1);
    assertThat(held.cancelled).containsExactly(READ.type());
  }

  @Test
  void aStopFinishesTheCallsInFlightAndTakesNoOthers() {
    SnbServer server = start(held, ServerOptions.FREE_PORTS);
    Backend remote = connect(server);
    List<CompletableFuture<?>> calls = occupyReadThreads(remote);
    calls.add(beside(() -> remote.execute(READ)));
    calls.add(beside(() -> remote.execute(UPDATE)));
    await(server, "snbkit_calls_in_flight", calls.size());
    CompletableFuture<?> stop = CompletableFuture.runAsync(server::close);
    Patience.eventually(
        () ->
            assertThatThrownBy(() -> URI.create(server.httpUrl() + "/healthz").toURL().getContent())
                .hasMessageContaining("503"));

    assertThatThrownBy(() -> connect(server).execute(UPDATE))
        .isInstanceOf(UnavailableException.class);
    assertThat(stop).isNotDone();
    held.close();
    calls.forEach(CompletableFuture::join);
    stop.join();
    assertThat(held.started).hasSize(calls.size());
  }

  @Test
  void aStopDoesNotWaitForGood() {
    SnbServer server = start(held, ServerOptions.FREE_PORTS.withStopTimeout(Duration.ofMillis(1)));
    Backend remote = connect(server);
    CompletableFuture<?> update = beside(() -> remote.execute(UPDATE));
    Patience.eventually(() -> assertThat(held.started).hasSize(1));
    assertThat(server.stop()).isEqualTo(1);
    assertThatThrownBy(update::join).hasCauseInstanceOf(OutcomeUnknownException.class);
  }

  @Test
  void aListOfServersSharesTheCallsAndOutlivesOneOfThem() throws IOException {
    SnbServer one = start(FakeBackends.canned(), ServerOptions.FREE_PORTS);
    SnbServer other = start(FakeBackends.canned(), ServerOptions.FREE_PORTS);
    Backend both = connect(url(one) + "," + URI.create(url(other)).getAuthority(), Map.of());
    for (int i = 0; i < 10; i++) {
      both.execute(READ);
    }
    assertThat(Scrape.value(one.httpUrl(), Scrape.calls("IC1", "ok"))).isEqualTo(5);

    one.close();
    for (int i = 0; i < 10; i++) {
      both.execute(READ);
    }
    assertThat(Scrape.value(other.httpUrl(), Scrape.calls("IC1", "ok"))).isEqualTo(15);
    Backend later = connect(url(one) + "," + url(other), Map.of());
    later.execute(UPDATE);
    later.execute(UPDATE);
    assertThat(Scrape.value(other.httpUrl(), Scrape.calls("IU8", "ok"))).isEqualTo(2);
    assertThat(later.info().name()).endsWith("(1 of 2 servers answer)");
  }

  @Test
  void anUpdateWhoseAnswerIsLostDoesNotMove() {
    SnbServer dying = start(held, ServerOptions.FREE_PORTS.withStopTimeout(Duration.ofMillis(1)));
    HeldBackend spare = new HeldBackend();
    spare.close();
    Backend both =
        connect(url(dying) + "," + url(start(spare, ServerOptions.FREE_PORTS)), Map.of());
    CompletableFuture<?> update = beside(() -> both.execute(UPDATE));
    Patience.eventually(() -> assertThat(held.started).hasSize(1));
    dying.close();
    assertThatThrownBy(update::join).hasCauseInstanceOf(OutcomeUnknownException.class);
    assertThat(spare.started).isEmpty();
  }
}
