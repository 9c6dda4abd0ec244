package io.snbkit.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.protocol.remote.Wire;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.testkit.ClosingTest;
import io.snbkit.testkit.Patience;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a server that is not ours may do within HTTP/1.1. */
@ParameterizedClass
@ValueSource(strings = {"okhttp", "http-lean"})
class OtherServersTest extends ClosingTest {
  private static final ShortestPath READ = new ShortestPath(1, 2);
  private static final String BODY = "{\"shortestPathLength\":7}";
  private static final String PLAIN = ScriptedServer.answer(200, "", BODY);

  @Parameter String transport;
  private ScriptedServer server;

  @BeforeEach
  void start() throws IOException {
    server = closing(new ScriptedServer());
  }

  private Backend connect(String pathAndQuery) {
    return closing(Backends.open(server.url() + pathAndQuery, Map.of("transport", transport)));
  }

  static Stream<Arguments> framings() {
    String chunks =
        "5\r\n%s\r\n13;a=b\r\n%s\r\n0\r\nX-Trailer: 1\r\n\r\n"
            .formatted(BODY.substring(0, 5), BODY.substring(5));
    return Stream.of(
        Arguments.of("chunks", "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n" + chunks, 1),
        Arguments.of("lower case", PLAIN.replace("Content-Length", "content-length"), 1),
        Arguments.of("no reason", PLAIN.replace("200 X", "200 "), 1),
        Arguments.of(
            "a long header", ScriptedServer.answer(200, "X-Trace: " + "x".repeat(40_000), BODY), 1),
        Arguments.of("100 first", "HTTP/1.1 100 Continue\r\n\r\n" + PLAIN, 1),
        Arguments.of("103 first", "HTTP/1.1 103 Early Hints\r\nLink: </a>\r\n\r\n" + PLAIN, 1),
        Arguments.of(
            "close",
            ScriptedServer.answer(200, "Connection: close", BODY) + ScriptedServer.THEN_CLOSE,
            2),
        Arguments.of(
            "HTTP/1.0", PLAIN.replace("HTTP/1.1", "HTTP/1.0") + ScriptedServer.THEN_CLOSE, 2),
        Arguments.of(
            "HTTP/1.0, kept alive",
            ScriptedServer.answer(200, "Connection: Keep-Alive", BODY)
                .replace("HTTP/1.1", "HTTP/1.0"),
            1),
        Arguments.of(
            "close among other options",
            ScriptedServer.answer(200, "Connection: Upgrade, close", BODY)
                + ScriptedServer.THEN_CLOSE,
            2),
        Arguments.of(
            "no length",
            "HTTP/1.0 200 OK\r\nConnection: close\r\n\r\n" + BODY + ScriptedServer.THEN_CLOSE,
            2));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("framings")
  void anAnswerIsReadToItsEnd(String name, String answer, int connections) {
    Backend backend = connect("");
    server.answerNext(answer);
    server.answerNext(PLAIN.replace('7', '8'));

    assertThat(backend.execute(READ).shortestPathLength()).isEqualTo(7);
    assertThat(backend.execute(READ).shortestPathLength()).isEqualTo(8);
    assertThat(server.connections).hasValue(connections);
  }

  @Test
  void theRoutesMayBeUnderAPath() {
    server.answerNext(PLAIN);

    connect("/a%20b/snb/").execute(READ);

    assertThat(server.requests).containsExactly("POST /a%20b/snb/v1/operations/IC13 HTTP/1.1");
  }

  @Test
  void anIdleConnectionEndsBeforeTheServerEndsIt() {
    server.answerNext(PLAIN);

    connect("?keepAliveDuration=50").execute(READ);

    Patience.eventually(() -> assertThat(server.ended).hasValue(1));
  }

  @Test
  void closingEndsTheConnections() {
    server.answerNext(PLAIN);
    Backend backend = connect("?keepAliveDuration=3600000");
    backend.execute(READ);

    backend.close();

    Patience.eventually(() -> assertThat(server.ended).hasValue(1));
  }

  @Test
  void anAnswerOverTheLimitIsRefusedUnreadAndIsNoOutage() {
    server.answerNext(
        "HTTP/1.1 200 X\r\nContent-Length: %s\r\n\r\n".formatted(Wire.MAX_REPLY_BYTES + 1)
            + ScriptedServer.THEN_CLOSE);

    assertThatThrownBy(() -> connect("").execute(READ))
        .isInstanceOf(InternalException.class)
        .hasMessageContainingAll(server.url(), "256 MiB");
  }

  @Slow
  @Test
  void aCompressedAnswerIsNeverUnpacked() {
    server.answerNext(ScriptedServer.answer(200, "Content-Encoding: gzip", BODY));

    assertThat(connect("").execute(READ).shortestPathLength()).isEqualTo(7);
  }
}
