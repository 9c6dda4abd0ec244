package io.snbkit.http;

import static io.snbkit.http.ScriptedServer.answer;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.operation.MessageCreator;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import io.snbkit.testkit.ClosingTest;
import io.snbkit.testkit.Examples;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Protobuf goes only where it has been offered. */
@ParameterizedClass
@ValueSource(strings = {"okhttp", "http-lean"})
class NegotiationTest extends ClosingTest {
  private static final String JSON = "application/json";
  private static final String PROTOBUF = "application/x-protobuf";
  private static final String OFFER = "Accept-Post: " + JSON + ", " + PROTOBUF;
  private static final ShortestPath READ = new ShortestPath(1, 2);
  private static final Operation<?> UPDATE = Examples.operation(OperationType.IU8);
  private static final String SEVEN = "{\"shortestPathLength\":7}";

  @Parameter String transport;
  private ScriptedServer server;

  @BeforeEach
  void start() throws IOException {
    server = closing(new ScriptedServer());
  }

  private Backend connect(String url, String encoding) {
    return closing(
        Backends.open(
            url,
            Map.of("transport", transport, "encoding", encoding, "keepAliveDuration", "3600000")));
  }

  /** Returns a client whose one connection has had an offer. */
  private Backend offered() {
    Backend backend = connect(server.url(), "");
    server.answerNext(answer(200, OFFER, SEVEN));
    backend.execute(READ);
    return backend;
  }

  private static String inProtobuf(String body) {
    return answer(200, OFFER + "\r\nContent-Type: " + PROTOBUF, body);
  }

  private static List<String> sent(ScriptedServer server, String header) {
    return server.headers.stream()
        .filter(line -> line.startsWith(header + ": "))
        .map(line -> line.substring(header.length() + 2))
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "Accept-Post: */*", "Accept-Post: " + JSON, "Accept: " + PROTOBUF})
  void withoutAnOfferAServerSeesNoTraceOfProtobuf(String header) {
    Backend backend = connect(server.url(), "auto");
    server.answerNext(answer(200, header, "{}"));

    backend.execute(UPDATE);
    backend.execute(UPDATE);

    assertThat(sent(server, "Content-Type")).containsExactly(JSON, JSON);
    assertThat(sent(server, "Accept")).isEmpty();
  }

  @Test
  void anOfferHoldsUntilAnAnswerLacksIt() {
    Backend backend = offered();
    server.answerNext(inProtobuf("\b\t"));
    server.answerNext(answer(200, "", SEVEN));

    assertThat(backend.execute(READ).shortestPathLength()).isEqualTo(9);
    assertThat(backend.execute(READ).shortestPathLength()).isEqualTo(7);
    backend.execute(UPDATE);

    assertThat(sent(server, "Content-Type")).containsExactly(JSON, PROTOBUF, PROTOBUF, JSON);
  }

  @Test
  void aNewConnectionStartsWithJsonSinceItMayReachAnotherServer() {
    Backend backend = connect(server.url(), "");
    server.answerNext(
        answer(200, OFFER + "\r\nConnection: close", "{}") + ScriptedServer.THEN_CLOSE);

    backend.execute(UPDATE);
    backend.execute(UPDATE);

    assertThat(sent(server, "Content-Type")).containsExactly(JSON, JSON);
  }

  @Test
  void anUpdateWhoseEncodingIsRefusedUnreadGoesAgainAsJson() {
    Backend backend = offered();
    server.answerNext(answer(415, "", ""));

    backend.execute(UPDATE);

    assertThat(sent(server, "Content-Type")).containsExactly(JSON, PROTOBUF, JSON);
  }

  @ParameterizedTest
  @ValueSource(ints = {400, 406, 422, 500, 502})
  void afterAnyOtherStatusAnUpdateIsNotSentAgain(int status) {
    Backend backend = offered();
    server.answerNext(answer(status, "", ""));

    assertThatThrownBy(() -> backend.execute(UPDATE)).isInstanceOf(SnbException.class);

    assertThat(sent(server, "Content-Type")).containsExactly(JSON, PROTOBUF);
  }

  @Test
  void aReadThatIsTakenForBadJsonGoesAgainAsJson() {
    Backend backend = offered();
    server.answerNext(answer(400, "", ""));
    server.answerNext(answer(200, "", SEVEN));

    assertThat(backend.execute(READ).shortestPathLength()).isEqualTo(7);

    assertThat(sent(server, "Content-Type")).containsExactly(JSON, PROTOBUF, JSON);
  }

  @Test
  void aRefusalFromAServerThatReadsProtobufStands() {
    Backend backend = offered();
    server.answerNext(answer(400, OFFER, ""));

    assertThatThrownBy(() -> backend.execute(READ)).isInstanceOf(InvalidArgumentException.class);

    assertThat(server.requests).hasSize(2);
  }

  @Test
  void anAnswerThatIsCutShortBreaksTheProtocol() {
    Backend backend = offered();
    server.answerNext(inProtobuf("\b"));
    server.answerNext(inProtobuf("\b"));

    assertThatThrownBy(() -> backend.execute(READ))
        .isInstanceOf(InternalException.class)
        .hasMessageContaining("breaks the protocol");
    assertThatThrownBy(() -> backend.execute(UPDATE)).isInstanceOf(OutcomeUnknownException.class);
  }

  @Test
  void theKeyOverridesTheServer() {
    Backend json = connect(server.url(), "JSON");
    server.answerNext(answer(200, OFFER, "{}"));
    json.execute(UPDATE);
    json.execute(UPDATE);
    server.answerNext(answer(415, "", ""));

    assertThatThrownBy(() -> connect(server.url(), "protobuf").execute(UPDATE))
        .hasMessageContaining("415");

    assertThat(sent(server, "Content-Type")).containsExactly(JSON, JSON, PROTOBUF);
    assertThatThrownBy(() -> connect(server.url(), "xml"))
        .hasMessageContainingAll("encoding", "xml", "auto, json, protobuf");
  }

  @Slow
  @Test
  void everyOperationCrossesToOurServerInEitherEncodingAndANullNever() {
    List<Operation<?>> received = new CopyOnWriteArrayList<>();
    MessageCreator faulty = new MessageCreator(-1);
    Backend served =
        FakeBackends.answering(
            operation -> {
              received.add(operation);
              return operation.equals(faulty)
                  ? new MessageCreator.Row(1, null, "")
                  : Examples.result(operation.type());
            });
    String url = closing(new TestServer(SnbServer.start(served, ServerOptions.FREE_PORTS))).url();

    for (String encoding : List.of("auto", "json", "protobuf")) {
      Backend backend = connect(url, encoding);
      for (OperationType type : OperationType.values()) {
        Object result = backend.execute(Examples.operation(type));
        assertThat(result).isEqualTo(Examples.result(type));
        assertThat(received).last().isEqualTo(Examples.operation(type));
      }
      // In protobuf the server notices the null, and in JSON the client does.
      assertThatThrownBy(() -> backend.execute(faulty))
          .isInstanceOf(InternalException.class)
          .hasMessageContaining(
              encoding.equals("json") ? "breaks the protocol" : "firstName is null");
    }
  }
}
