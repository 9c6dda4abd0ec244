package io.snbkit.audit.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.audit.reference.ReopenableBackend;
import io.snbkit.dataset.Layout;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.Resettable;
import io.snbkit.sdk.UnauthenticatedException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.providers.Providers;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import io.snbkit.testkit.Examples;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.HeldBackend;
import io.snbkit.testkit.Patience;
import io.snbkit.testkit.Scenario;
import io.snbkit.testkit.TlsFiles;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class ExposureTest extends EveryTransport {
  private static final String TOKEN = "right-token";

  private final List<Object> received = new CopyOnWriteArrayList<>();

  private String serve(TlsFiles tls) {
    Backend backend =
        FakeBackends.answering(
            operation -> {
              received.add(operation);
              return Examples.result(operation.type());
            });
    return url(
        start(
            backend,
            ServerOptions.FREE_PORTS
                .withToken(TOKEN)
                .withTls(tls.certificate(), tls.key())
                .withReset(() -> received.add("reset"))));
  }

  private void reset(String url, Map<String, String> settings) {
    Providers.ability(url, Map.of(), Resettable.class, "reset").reset(url, withTransport(settings));
  }

  private void assertEveryCallRefused(
      String url, Map<String, String> settings, Class<?> type, String cause) {
    Backend remote = connect(url, settings);
    List<ThrowingCallable> calls =
        new ArrayList<>(
            List.of(
                remote::info,
                () -> remote.updateProbe().orElseThrow().probe((Update) UPDATE),
                () -> remote.transactions().orElseThrow().setUp(),
                () -> reset(url, settings)));
    for (OperationType operation : OperationType.values()) {
      calls.add(() -> remote.execute(Examples.operation(operation)));
    }
    for (ThrowingCallable call : calls) {
      assertThatThrownBy(call)
          .isInstanceOf(type)
          .hasMessageContaining(cause)
          .hasMessageNotContainingAny(TOKEN, "wrong-token");
    }
    assertThat(received).isEmpty();
  }

  @Test
  void theRightTokenGetsInOverTls() throws IOException {
    TlsFiles tls = TlsFiles.forLoopback(folder);
    String url = serve(tls);
    Path file = Files.writeString(folder.resolve("token"), "\uFEFF" + TOKEN + "\r\n");
    Map<String, String> settings =
        Map.of("tokenFile", file.toString(), "caFile", tls.authority().toString());

    assertThat(url).startsWith(protocol() + "s://");
    assertThat((Object) connect(url, settings).execute(READ))
        .isEqualTo(Examples.result(READ.type()));
    reset(url, settings);
    assertThat(received).containsExactly(READ, "reset");
  }

  @Test
  void aMissingOrWrongTokenIsNamed() throws IOException {
    TlsFiles tls = TlsFiles.forLoopback(folder);
    String url = serve(tls) + "?caFile=" + tls.authority();
    assertEveryCallRefused(url, Map.of(), UnauthenticatedException.class, "request has none");
    assertEveryCallRefused(
        url, Map.of("token", "wrong-token"), UnauthenticatedException.class, "token is wrong");
  }

  @Test
  void anUntrustedCertificateIsNamed() throws IOException {
    String url = serve(TlsFiles.forLoopback(folder));
    String other = TlsFiles.forLoopback(folder).authority().toString();
    for (String authority : List.of("", other)) {
      assertEveryCallRefused(
          url,
          Map.of("token", TOKEN, "caFile", authority),
          UnavailableException.class,
          "certificate is not trusted");
    }
  }

  private void assertCertificateRefused(TlsFiles tls, String cause) {
    Backend remote =
        connect(serve(tls), Map.of("token", TOKEN, "caFile", tls.authority().toString()));
    assertThatThrownBy(() -> remote.execute(UPDATE))
        .isInstanceOf(UnavailableException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void soIsOneForAnotherHostOrAnotherTime() throws IOException {
    assertCertificateRefused(
        TlsFiles.write(folder, server -> server.addSubjectAlternativeName("db.example.org")),
        "for this host name");
    assertCertificateRefused(
        TlsFiles.write(
            folder,
            server -> server.addSubjectAlternativeName("127.0.0.1").validityInterval(0, 1000)),
        "expired");
    Path old = TlsFiles.write(folder, server -> server.validityInterval(0, 1000)).certificate();
    assertThatThrownBy(
            () -> connect(protocol() + "s://127.0.0.1:1", Map.of("caFile", old.toString())))
        .hasMessageContaining("expired");
  }

  @Test
  void aSchemeThatDoesNotFitThePortIsNamed() throws IOException {
    String secure = serve(TlsFiles.forLoopback(folder));
    String plain = url(start(FakeBackends.canned(), ServerOptions.FREE_PORTS));
    assertThatThrownBy(connect(secure.replace("s://", "://"), Map.of())::info)
        .hasMessageContaining("speaks TLS");
    assertThatThrownBy(connect(plain.replace("://", "s://"), Map.of())::info)
        .hasMessageContaining("does not speak TLS");
  }

  @Test
  void theGraphCannotBeResetByDefaultButTheSuitesItemsCan() {
    Backend engine =
        Backends.open("embedded:" + new Scenario().write(folder, Layout.COMPOSITE, true));
    SnbServer server = start(engine, ServerOptions.FREE_PORTS);
    assertThatThrownBy(() -> reset(url(server), Map.of()))
        .isInstanceOf(NotImplementedException.class)
        .hasMessageContaining("--allow-reset");
    assertThatCode(connect(server).transactions().orElseThrow()::tearDown)
        .doesNotThrowAnyException();
  }

  @Test
  void aResetReachesEveryServerThatIsUp() {
    SnbServer gone = start(FakeBackends.canned(), ServerOptions.FREE_PORTS);
    SnbServer up =
        start(
            FakeBackends.canned(), ServerOptions.FREE_PORTS.withReset(() -> received.add("reset")));
    gone.close();
    assertThatThrownBy(() -> reset(url(gone) + "," + url(up), Map.of()))
        .hasMessageContainingAll(url(gone) + ": cannot reach", url(up) + ": reset");
    assertThat(received).containsExactly("reset");
  }

  @Test
  void aServerThatHasLostItsGraphInAResetIsNotHealthy() {
    AtomicInteger opened = new AtomicInteger();
    ReopenableBackend backend =
        new ReopenableBackend(
            () -> {
              if (opened.incrementAndGet() == 2) {
                throw new InvalidArgumentException("the data is gone");
              }
              return FakeBackends.canned();
            },
            () -> {});
    SnbServer server = start(backend, ServerOptions.FREE_PORTS.withReset(backend::reset));
    ThrowingCallable health = () -> URI.create(server.httpUrl() + "/healthz").toURL().getContent();
    assertThatThrownBy(() -> reset(url(server), Map.of())).hasMessage("the data is gone");
    assertThatThrownBy(health).hasMessageContaining("503");
    reset(url(server), Map.of());
    assertThatCode(health).doesNotThrowAnyException();
  }

  @Test
  void aResetWaitsForTheCallsInFlightAndTurnsOthersAway() {
    HeldBackend held = new HeldBackend();
    SnbServer server = start(held, ServerOptions.FREE_PORTS.withReset(() -> received.add("reset")));
    Backend remote = connect(server);
    CompletableFuture<?> update = beside(() -> remote.execute(UPDATE));
    Patience.eventually(() -> assertThat(held.started).hasSize(1));
    CompletableFuture<?> reset = CompletableFuture.runAsync(() -> reset(url(server), Map.of()));
    Patience.eventually(() -> assertThatThrownBy(remote::info).hasMessageContaining("resetting"));

    assertThat(received).isEmpty();
    held.close();
    CompletableFuture.allOf(update, reset).join();
    assertThat(received).containsExactly("reset");
    assertThat(remote.info()).isNotNull();
  }
}
