package io.snbkit.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.protocol.remote.Wire;
import io.snbkit.sdk.AlreadyExistsException;
import io.snbkit.sdk.AsyncSnbClient;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.SnbClient;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.Topology;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.Failures;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ProxySelector;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a connector must do besides giving the right answers. */
public abstract class ConnectorContract extends BackendContract {
  private static final int DRIVER_THREADS = 288;

  /** Serves the backend on the port, or on any for 0, until the test ends. Returns its URL. */
  protected abstract String serve(Backend backend, int port);

  /** The URL of a loopback port in the connector's protocol. */
  protected abstract String url(int port);

  /** The value of the setting that chooses the transport under test. */
  protected abstract String transport();

  /** The value of the setting that chooses the encoding, where the protocol has a choice. */
  protected String encoding() {
    return "auto";
  }

  private Backend connect(String url) {
    return closing(Backends.open(url, Map.of("transport", transport(), "encoding", encoding())));
  }

  @Override
  protected final Backend open(Path data, Semantics semantics) {
    return connect(
        closing(Backends.open("embedded:" + data, Map.of(Semantics.SETTING, semantics.name()))));
  }

  private Backend connect(Backend served) {
    return connect(serve(served, 0));
  }

  @Test
  final void everyFieldOfEveryOperationAndResultCrosses() {
    List<Operation<?>> received = new CopyOnWriteArrayList<>();
    Backend remote =
        connect(
            FakeBackends.answering(
                operation -> {
                  received.add(operation);
                  return Examples.result(operation.type());
                }));
    for (OperationType type : OperationType.values()) {
      assertThat((Object) remote.execute(Examples.operation(type)))
          .isEqualTo(Examples.result(type));
    }
    assertThat(received)
        .isEqualTo(Arrays.stream(OperationType.values()).map(Examples::operation).toList());
  }

  @ParameterizedTest
  @EnumSource(ErrorCode.class)
  final void everyErrorKeepsItsTypeAndMessage(ErrorCode code) {
    Backend remote = connect(FakeBackends.refusing(code));
    assertThatThrownBy(() -> remote.execute(new PersonProfile(1)))
        .isInstanceOf(code.exception("", null).getClass())
        .hasMessage("refused on purpose");
    ErrorCode forUpdate = code == ErrorCode.INTERNAL ? ErrorCode.OUTCOME_UNKNOWN : code;
    assertThatThrownBy(() -> remote.execute(Examples.operation(OperationType.IU8)))
        .isInstanceOf(forUpdate.exception("", null).getClass());
  }

  @Test
  final void aBackendThatFailsOnAnUpdateCanBeToldFromALostOne() {
    Backend remote = connect(connect(FakeBackends.refusing(ErrorCode.INTERNAL)));
    assertThatThrownBy(() -> remote.execute(Examples.operation(OperationType.IU8)))
        .isInstanceOf(OutcomeUnknownException.class)
        .cause()
        .isInstanceOf(InternalException.class)
        .hasMessage("refused on purpose");
  }

  @Test
  final void onlyALackOfAnyAnswerIsAnOutage() throws IOException {
    Backend dead = connect(url(FreePorts.reserve()));
    Backend refusing = connect(FakeBackends.refusing(ErrorCode.UNAVAILABLE));

    assertThatThrownBy(() -> dead.execute(new PersonProfile(1)))
        .matches(e -> Failures.isOutage((SnbException) e));
    assertThatThrownBy(() -> refusing.execute(new PersonProfile(1)))
        .matches(e -> !Failures.isOutage((SnbException) e));
  }

  @Test
  final void aProbeCrossesAndWritesNothing() {
    List<Update> probed = new CopyOnWriteArrayList<>();
    List<Presence> answers =
        List.of(Presence.WHOLE, Presence.ABSENT, Presence.partial("é is missing"));
    Backend remote =
        connect(
            FakeBackends.probing(
                FakeBackends.refusing(ErrorCode.INTERNAL),
                update -> {
                  probed.add(update);
                  return answers.get(probed.size() % answers.size());
                }));
    for (OperationType type : OperationType.Kind.UPDATE.types()) {
      Update update = (Update) Examples.operation(type);
      assertThat(remote.updateProbe().orElseThrow().probe(update))
          .isEqualTo(answers.get(probed.size() % answers.size()));
      assertThat(probed).last().isEqualTo(update);
    }
    assertThatThrownBy(
            () -> connect(FakeBackends.canned()).updateProbe().orElseThrow().probe(probed.get(0)))
        .isInstanceOf(NotImplementedException.class);
  }

  @Test
  final void infoCrosses() {
    BackendInfo info =
        new BackendInfo(
            "half a database",
            Set.of(OperationType.IS1, OperationType.IU8),
            "one",
            "graph",
            true,
            "first",
            new Topology("ring", 5, "second", true, "whole", 2));
    Backend remote =
        connect(
            new Backend() {
              @Override
              public <R> R execute(Operation<R> operation) {
                throw new NotImplementedException("no");
              }

              @Override
              public BackendInfo info() {
                return info;
              }
            });
    assertThat(remote.info()).isEqualTo(info);
  }

  @Test
  final void aDeadServerIsUnavailableEvenForAnUpdateAndItsAddressIsNamed() throws IOException {
    try (DeadPort port = new DeadPort()) {
      String url = url(port.number());
      Backend remote = connect(url);
      assertThatThrownBy(() -> remote.execute(Examples.operation(OperationType.IU8)))
          .isInstanceOf(UnavailableException.class)
          .hasMessageContaining(url);
      assertThatThrownBy(() -> remote.execute(new PersonProfile(1)))
          .isInstanceOf(UnavailableException.class);
      assertThatThrownBy(remote::info)
          .isInstanceOf(UnavailableException.class)
          .hasMessageContaining(url);
    }
  }

  @Test
  final void aTimeoutLeavesAnUpdatesOutcomeUnknown() {
    CompletableFuture<Object> never = new CompletableFuture<>();
    String url = serve(FakeBackends.answering(operation -> never.join()), 0);
    Backend remote =
        closing(Backends.open(url, Map.of("transport", transport(), "readTimeout", "400")));
    try {
      // Connects, and loads the classes, outside the calls that are to time out.
      for (int attempt = 0; attempt < 50 && !answers(remote); attempt++) {
        Thread.onSpinWait();
      }
      assertThatThrownBy(() -> remote.execute(new PersonProfile(1)))
          .isInstanceOf(UnavailableException.class);
      assertThatThrownBy(() -> remote.execute(Examples.operation(OperationType.IU8)))
          .isInstanceOf(OutcomeUnknownException.class);
    } finally {
      never.complete(Done.INSTANCE);
    }
  }

  private static boolean answers(Backend remote) {
    try {
      return remote.info() != null;
    } catch (UnavailableException e) {
      return false;
    }
  }

  @Test
  final void theDefaultsLetAllThreadsOfAnAuditCallAtOnce() {
    CountDownLatch allArrived = new CountDownLatch(DRIVER_THREADS);
    Backend remote =
        connect(
            FakeBackends.answering(
                operation -> {
                  allArrived.countDown();
                  assertThatCode(() -> assertThat(allArrived.await(1, TimeUnit.MINUTES)).isTrue())
                      .doesNotThrowAnyException();
                  return new ShortestPath.Row((int) ((ShortestPath) operation).person1Id());
                }));
    AsyncSnbClient client = closing(SnbClient.of(remote)).async();
    List<CompletableFuture<ShortestPath.Row>> calls =
        IntStream.range(0, DRIVER_THREADS).mapToObj(i -> client.shortestPath(i, 0)).toList();
    assertThat(calls.stream().map(call -> call.join().shortestPathLength()))
        .isEqualTo(IntStream.range(0, DRIVER_THREADS).boxed().toList());
  }

  @Test
  final void noThreadOfTheConnectorKeepsTheJvmAlive() {
    String url = serve(FakeBackends.canned(), 0);
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    connect(url).execute(new PersonProfile(1));
    assertThat(Thread.getAllStackTraces().keySet())
        .filteredOn(thread -> !thread.isDaemon() && !before.contains(thread))
        .as("those of the server in this process aside")
        .allMatch(thread -> thread.getName().startsWith("snbkit-http"));
  }

  @Test
  final void aClosedConnectorSendsNothing() {
    AtomicInteger received = new AtomicInteger();
    Backend remote = connect(FakeBackends.answering(operation -> received.incrementAndGet()));
    remote.close();
    assertThatThrownBy(() -> remote.execute(Examples.operation(OperationType.IU8)))
        .isInstanceOf(UnavailableException.class);
    assertThat(received).hasValue(0);
  }

  @Test
  final void aRequestOverTheLimitIsRefused() {
    Backend remote = connect(FakeBackends.canned());
    assertThatThrownBy(
            () ->
                remote.execute(
                    new AddForum(
                        1, "x".repeat(Wire.MAX_REQUEST_BYTES), Scenario.at(0), 1, List.of())))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining("16 MiB");
  }

  @Test
  final void aServerThatTakesNoBytesEndsTheCallInTime() throws IOException {
    // It never accepts, so the request fills the system's buffers and the write sticks.
    try (ServerSocket deaf = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      Backend remote =
          closing(
              Backends.open(
                  url(deaf.getLocalPort()),
                  Map.of("transport", transport(), "readTimeout", "200")));
      Update large =
          new AddForum(1, "x".repeat(Wire.MAX_REQUEST_BYTES - 1000), Scenario.at(0), 1, List.of());

      assertThatThrownBy(() -> remote.execute(large))
          .matches(e -> Failures.isOutage((SnbException) e));
    }
  }

  /** What this transport delivers of a long error message. */
  protected String asReceived(String message) {
    return message;
  }

  @Test
  final void aLongErrorMessageKeepsItsType() {
    String message = "é".repeat(100_000);
    Backend remote =
        connect(
            FakeBackends.answering(
                operation -> {
                  throw ErrorCode.ALREADY_EXISTS.exception(message, null);
                }));
    assertThatThrownBy(() -> remote.execute(Examples.operation(OperationType.IU8)))
        .isInstanceOf(AlreadyExistsException.class)
        .matches(e -> asReceived(message).equals(e.getMessage()));
  }

  @Test
  final void theFirstCallAfterAServerHasComeUpReachesIt() throws IOException {
    int port = FreePorts.reserve();
    Backend remote = connect(url(port));
    for (int attempt = 0; attempt < 3; attempt++) {
      assertThatThrownBy(remote::info).isInstanceOf(UnavailableException.class);
    }
    serve(FakeBackends.canned(), port);
    assertThat((Object) remote.execute(Examples.operation(OperationType.IU8)))
        .isEqualTo(Done.INSTANCE);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, Integer.MAX_VALUE})
  final void theExtremesOfEverySettingWork(int value) {
    Backend remote =
        connect(
            serve(FakeBackends.canned(), 0)
                + "?connectTimeout=%1$s&readTimeout=%1$s&connectPoolMaxIdle=%1$s&keepAliveDuration=%2$s"
                    .formatted(value, Math.max(1, value)));
    for (OperationType type : OperationType.Kind.UPDATE.types()) {
      assertThat((Object) remote.execute(Examples.operation(type))).isEqualTo(Done.INSTANCE);
    }
  }

  @Test
  final void theJvmsProxyIsNotUsed() throws IOException {
    String url = serve(FakeBackends.canned(), 0);
    ProxySelector before = ProxySelector.getDefault();
    ProxySelector.setDefault(
        ProxySelector.of(
            new InetSocketAddress(InetAddress.getLoopbackAddress(), FreePorts.reserve())));
    try {
      assertThat((Object) connect(url).execute(Examples.operation(OperationType.IU8)))
          .isEqualTo(Done.INSTANCE);
    } finally {
      ProxySelector.setDefault(before);
    }
  }
}
