package io.snbkit.http;

import static io.snbkit.http.ScriptedServer.answer;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.AddPostLike;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.testkit.Scenario;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@ValueSource(strings = {"okhttp", "http-lean"})
class NeverResendTest {
  private static final AddPostLike LIKE = new AddPostLike(1, 2, Scenario.at(0));

  @Parameter String transport;
  private ScriptedServer server;
  private Backend backend;

  @BeforeEach
  void connect() throws IOException {
    server = new ScriptedServer();
    backend = Backends.open(server.url(), Map.of("transport", transport));
  }

  @AfterEach
  void close() throws IOException {
    backend.close();
    server.close();
  }

  static Stream<Arguments> unclearAnswers() {
    return Stream.of(
        Arguments.of("a dropped connection", ScriptedServer.DROP),
        Arguments.of(
            "half a body", answer(200, "", "{}").replaceFirst(".$", ScriptedServer.THEN_CLOSE)),
        Arguments.of(
            "half a chunk",
            "HTTP/1.1 200 X\r\nTransfer-Encoding: chunked\r\n\r\n9\r\n{}"
                + ScriptedServer.THEN_CLOSE),
        Arguments.of("no HTTP", "SSH-2.0\r\n" + ScriptedServer.THEN_CLOSE),
        Arguments.of("negative status", "HTTP/1.1 -05 X\r\n\r\n" + ScriptedServer.THEN_CLOSE),
        Arguments.of("status 0", "HTTP/1.1 000 X\r\n\r\n" + ScriptedServer.THEN_CLOSE),
        Arguments.of(
            "a negative length",
            "HTTP/1.1 200 X\r\nContent-Length: -2\r\n\r\n" + ScriptedServer.THEN_CLOSE),
        Arguments.of("204", "HTTP/1.1 204 X\r\n\r\n"),
        Arguments.of("408", answer(408, "", "")),
        Arguments.of(
            "101", "HTTP/1.1 101 X\r\nConnection: upgrade\r\n\r\n" + ScriptedServer.THEN_CLOSE),
        Arguments.of("407", answer(407, "Proxy-Authenticate: Basic", "")),
        Arguments.of("421", answer(421, "", "")),
        Arguments.of("503 with a huge Retry-After", answer(503, "Retry-After: 99999999999", "")),
        Arguments.of("307", answer(307, "Location: /v1/operations/IU2", "")),
        Arguments.of("303", answer(303, "Location: /v1/operations/IU2", "")),
        Arguments.of("503 with Retry-After: 0", answer(503, "Retry-After: 0", "")),
        Arguments.of("500", answer(500, "", "oops")),
        Arguments.of("200 with an error in it", answer(200, "", "{\"error\":\"no\"}")),
        Arguments.of("200 with no body", answer(200, "", "")),
        Arguments.of("200 with a web page", answer(200, "", "<html>")));
  }

  @Slow
  @ParameterizedTest(name = "{0}")
  @MethodSource("unclearAnswers")
  void anUpdateArrivesOnceAndItsOutcomeIsUnknown(String name, String answer) {
    // OkHttp retries only on a connection that it has used before.
    backend.execute(new AddFriendship(1, 2, Scenario.at(0)));
    server.answerNext(answer);

    assertThatThrownBy(() -> backend.execute(LIKE))
        .isInstanceOf(OutcomeUnknownException.class)
        .hasMessageContaining("may or may not have been written");

    assertThat(server.requests)
        .containsExactly("POST /v1/operations/IU8 HTTP/1.1", "POST /v1/operations/IU2 HTTP/1.1");
    assertThat(server.connections).hasValue(1);
    assertThat(backend.execute(LIKE)).as("the next call").isEqualTo(Done.INSTANCE);
  }

  @Test
  void theServersOwnRefusalIsCertainAndStillNotRepeated() {
    server.answerNext(
        answer(503, "Retry-After: 0", "{\"code\":\"unavailable\",\"detail\":\"busy\"}"));
    assertThatThrownBy(() -> backend.execute(LIKE))
        .isInstanceOf(UnavailableException.class)
        .hasMessage("busy");
    assertThat(server.requests).hasSize(1);
  }

  @Test
  void anInterruptedThreadSendsNothingAndStaysInterrupted() {
    Thread.currentThread().interrupt();
    Throwable failure = catchThrowable(() -> backend.execute(LIKE));

    assertThat(Thread.interrupted()).isTrue();
    assertThat(failure).isInstanceOf(UnavailableException.class);
    assertThat(server.requests).isEmpty();
  }

  @Slow
  @Test
  void aServerWithoutARouteDoesNotImplementTheOperation() {
    server.answerNext(answer(404, "", "Not Found"));
    server.answerNext(answer(404, "", "Not Found"));
    assertThatThrownBy(() -> backend.execute(new PersonProfile(1)))
        .isInstanceOf(NotImplementedException.class);
    assertThat(backend.info().operations()).hasSize(29);
  }

  @Test
  void aReplyThatLacksAFieldNamesItAndTheAddress() {
    server.answerNext(answer(200, "", "{}"));
    assertThatThrownBy(() -> backend.execute(new ShortestPath(1, 2)))
        .isInstanceOf(InternalException.class)
        .hasMessageContainingAll(server.url(), "shortestPathLength");
  }
}
