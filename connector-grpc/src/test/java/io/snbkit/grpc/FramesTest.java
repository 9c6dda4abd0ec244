package io.snbkit.grpc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.ByteString;
import io.snbkit.protocol.grpc.v1.StreamAnswer;
import io.snbkit.protocol.remote.Wire;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.UnauthenticatedException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.operation.AddPostLike;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.testkit.ClosingTest;
import io.snbkit.testkit.Patience;
import io.snbkit.testkit.Slow;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Against HTTP/2 frames that no server of the library would send. */
@ParameterizedClass
@ValueSource(strings = {"grpc", "grpc-stream"})
class FramesTest extends ClosingTest {
  private static final int PREFACE_BYTES = 24;
  private static final int DATA = 0;
  private static final int HEADERS = 1;
  private static final int RST_STREAM = 3;
  private static final int SETTINGS = 4;
  private static final int PING = 6;
  private static final int GOAWAY = 7;
  private static final int CONTINUATION = 9;
  private static final int ACK = 1;
  private static final int END_STREAM = 1;
  private static final int END_HEADERS = 4;
  private static final int PADDED = 8;
  private static final int INTERNAL_ERROR = 2;
  private static final int REFUSED_STREAM = 7;
  // Status 200 and the content type, in HPACK.
  private static final byte[] OK = "\10\003200\17\20\20application/grpc".getBytes(UTF_8);
  private static final byte[] TRAILERS = "\0\13grpc-status\0010".getBytes(UTF_8);
  private static final AddPostLike LIKE = new AddPostLike(1, 2, Instant.EPOCH);

  @Parameter String transport;
  private final AtomicInteger streams = new AtomicInteger();
  private final AtomicInteger hangUps = new AtomicInteger();
  private final List<Socket> clients = new CopyOnWriteArrayList<>();
  private final List<String> acknowledged = new CopyOnWriteArrayList<>();
  private Reply greeting = (out, stream) -> frame(out, SETTINGS, stream, new byte[0]);

  private interface Reply {
    void send(OutputStream out, int stream) throws IOException;
  }

  private Backend connect(Reply reply) throws IOException {
    ServerSocket listener = closing(new ServerSocket(0, 1, InetAddress.getLoopbackAddress()));
    Callable<Void> acceptAll =
        () -> {
          while (true) {
            Socket client = listener.accept();
            clients.add(client);
            new Thread(new FutureTask<>(() -> converse(client, reply))).start();
          }
        };
    new Thread(new FutureTask<>(acceptAll)).start();
    Backend backend =
        closing(
            Backends.open(
                "grpc://127.0.0.1:" + listener.getLocalPort(),
                Map.of("transport", transport, "keepAliveDuration", "3600000")));
    // After a GOAWAY, a client that closes waits for the server to hang up.
    closing(
        () -> {
          for (Socket client : clients) {
            client.close();
          }
        });
    return backend;
  }

  private Void converse(Socket client, Reply reply) throws IOException {
    try (client) {
      DataInputStream in = new DataInputStream(client.getInputStream());
      in.skipNBytes(PREFACE_BYTES);
      greeting.send(client.getOutputStream(), 0);
      while (true) {
        int lengthAndType = in.readInt();
        int flags = in.readByte();
        int stream = in.readInt();
        String payload = new String(in.readNBytes(lengthAndType >>> 8), UTF_8);
        if (stream == 0 && flags == ACK) {
          acknowledged.add((byte) lengthAndType == PING ? payload : "settings");
        }
        if ((byte) lengthAndType == HEADERS) {
          streams.incrementAndGet();
          reply.send(client.getOutputStream(), stream);
        }
      }
    } finally {
      hangUps.incrementAndGet();
    }
  }

  private static void frame(OutputStream out, int type, int stream, byte[] payload)
      throws IOException {
    frame(out, type, type == HEADERS ? END_HEADERS : 0, stream, payload);
  }

  private static void frame(OutputStream out, int type, int flags, int stream, byte[] payload)
      throws IOException {
    out.write(
        ByteBuffer.allocate(9 + payload.length)
            .putInt(payload.length << 8 | type)
            .put((byte) flags)
            .putInt(stream)
            .put(payload)
            .array());
  }

  /** A message that claims a length, and has one byte that is not protobuf. */
  private Reply message(int length) {
    return (out, stream) -> {
      frame(out, HEADERS, stream, OK);
      frame(out, DATA, stream, ByteBuffer.allocate(6).putInt(1, length).put(5, (byte) 7).array());
      finish(out, stream);
    };
  }

  @Test
  void anAnswerOverTheLimitIsRefusedUnreadAndIsNoOutage() throws IOException {
    Backend backend = connect(message(Wire.MAX_REPLY_BYTES + 1));

    assertThatThrownBy(() -> backend.execute(new ShortestPath(1, 2)))
        .isInstanceOf(InternalException.class)
        .hasMessageContainingAll("127.0.0.1", "256 MiB");
  }

  @Test
  void anAnswerThatIsNotProtobufIsNoOutage() throws IOException {
    Backend backend = connect(message(1));

    assertThatThrownBy(() -> backend.execute(new ShortestPath(1, 2)))
        .isInstanceOf(InternalException.class)
        .hasMessageContaining("breaks the protocol");
  }

  private static void refuse(OutputStream out, int stream) throws IOException {
    frame(out, RST_STREAM, stream, new byte[] {0, 0, 0, REFUSED_STREAM});
  }

  /** The server has processed the streams up to {@code last}, and takes no others. */
  private static void goAway(OutputStream out, int last) throws IOException {
    frame(out, GOAWAY, 0, ByteBuffer.allocate(8).putInt(last).array());
  }

  /** An empty response, as that of an update is. */
  private byte[] done() {
    byte[] answer =
        transport.equals("grpc")
            ? new byte[0]
            : StreamAnswer.newBuilder().setResponse(ByteString.EMPTY).build().toByteArray();
    ByteBuffer message = ByteBuffer.allocate(5 + answer.length).put((byte) 0);
    return message.putInt(answer.length).put(answer).array();
  }

  private void succeed(OutputStream out, int stream) throws IOException {
    frame(out, HEADERS, stream, OK);
    frame(out, DATA, stream, done());
    finish(out, stream);
  }

  private void finish(OutputStream out, int stream) throws IOException {
    if (transport.equals("grpc")) {
      frame(out, HEADERS, END_HEADERS | END_STREAM, stream, TRAILERS);
    }
  }

  /** Headers that end the stream. Names and values alternate, and each is short. */
  private static Reply ending(String... fields) {
    StringBuilder hpack = new StringBuilder();
    for (int i = 0; i < fields.length; i++) {
      hpack.append(i % 2 == 0 ? "\0" : "").append((char) fields[i].length()).append(fields[i]);
    }
    byte[] block = hpack.toString().getBytes(UTF_8);
    return (out, stream) -> frame(out, HEADERS, END_HEADERS | END_STREAM, stream, block);
  }

  @Test
  void aPortOfAnotherProtocolIsNamedAndGetsNoUpdate() throws IOException {
    greeting = (out, stream) -> out.write("HTTP/1.1 400 Bad Request\r\n\r\n".getBytes(UTF_8));
    Backend backend = connect(this::succeed);

    assertThatThrownBy(() -> backend.execute(LIKE))
        .isInstanceOf(UnavailableException.class)
        .hasMessageContaining("does not speak gRPC");
    assertThat(streams).hasValue(0);
  }

  @Test
  void anAnswerMayComeInAnyFrames() throws IOException {
    Backend backend =
        connect(
            (out, stream) -> {
              frame(out, HEADERS, 0, stream, Arrays.copyOf(OK, 3));
              frame(out, CONTINUATION, END_HEADERS, stream, Arrays.copyOfRange(OK, 3, OK.length));
              for (byte next : done()) {
                frame(out, DATA, PADDED, stream, new byte[] {2, next, 0, 0});
              }
              finish(out, stream);
            });

    assertThat(backend.execute(LIKE)).isEqualTo(Done.INSTANCE);
  }

  @Test
  void aStatusKeepsItsMessageAndItsMark() throws IOException {
    Backend backend =
        connect(
            ending(
                ":status",
                "200",
                "content-type",
                "application/grpc+proto",
                "grpc-status",
                "14",
                "grpc-message",
                "a+b %C3%A9 100%25",
                "snb-error",
                "unavailable"));

    assertThatThrownBy(() -> backend.execute(LIKE))
        .isInstanceOf(UnavailableException.class)
        .hasMessage("a+b é 100%");
  }

  @Test
  void aProxysPlainStatusIsCertainOnlyIfItRulesOutAWrite() throws IOException {
    Backend forbidden = connect(ending(":status", "403"));
    Backend badGateway = connect(ending(":status", "502"));
    Backend webPage = connect(ending(":status", "200", "content-type", "text/html"));

    assertThatThrownBy(() -> forbidden.execute(LIKE)).isInstanceOf(UnauthenticatedException.class);
    assertThatThrownBy(() -> badGateway.execute(LIKE))
        .isInstanceOf(OutcomeUnknownException.class)
        .hasMessageContaining("502");
    assertThatThrownBy(() -> webPage.execute(LIKE)).isInstanceOf(OutcomeUnknownException.class);
  }

  @Test
  void anIdleConnectionAcknowledgesSettingsAndPings() throws IOException {
    connect(this::succeed).execute(LIKE);

    frame(clients.get(0).getOutputStream(), SETTINGS, 0, new byte[0]);
    frame(clients.get(0).getOutputStream(), PING, 0, "any ping".getBytes(UTF_8));

    Patience.eventually(
        () -> assertThat(acknowledged).containsExactly("settings", "settings", "any ping"));
  }

  @Slow
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anIdleConnectionThatTheServerEndsCostsNoUpdate(boolean politely) throws IOException {
    // The library closes its socket before it stops giving calls to it.
    transport = "grpc-stream";
    Backend backend = connect(this::succeed);
    backend.execute(LIKE);

    if (politely) {
      goAway(clients.get(0).getOutputStream(), Integer.MAX_VALUE);
    } else {
      clients.get(0).shutdownOutput();
    }
    Patience.eventually(() -> assertThat(hangUps).hasValue(1));

    assertThat(backend.execute(LIKE)).isEqualTo(Done.INSTANCE);
    assertThat(clients).hasSize(2);
  }

  private Reply firstThenSuccess(Reply first) {
    return (out, stream) -> (streams.get() == 1 ? first : (Reply) this::succeed).send(out, stream);
  }

  @Test
  void anUpdateOnARefusedStreamIsSentAgain() throws IOException {
    Backend backend = connect(firstThenSuccess(FramesTest::refuse));

    assertThat(backend.execute(LIKE)).isEqualTo(Done.INSTANCE);
    assertThat(streams).hasValue(2);
  }

  @Test
  void soIsOneThatARetiredConnectionLeftOut() throws IOException {
    Backend backend = connect(firstThenSuccess((out, stream) -> goAway(out, 0)));

    assertThat(backend.execute(LIKE)).isEqualTo(Done.INSTANCE);
    assertThat(streams).hasValue(2);
  }

  @Test
  void anUpdateThatIsRefusedTwiceWasCertainlyNotWritten() throws IOException {
    for (Reply refusal : List.<Reply>of(FramesTest::refuse, (out, stream) -> goAway(out, 0))) {
      streams.set(0);
      Backend backend = connect(refusal);

      assertThatThrownBy(() -> backend.execute(LIKE)).isInstanceOf(UnavailableException.class);
      assertThat(streams).hasValue(2);
    }
  }

  @Test
  void aStreamThatIsResetWithoutAnErrorIsAnOutage() throws IOException {
    Backend backend = connect((out, stream) -> frame(out, RST_STREAM, stream, new byte[4]));

    assertThatThrownBy(() -> backend.execute(new ShortestPath(1, 2)))
        .isInstanceOf(UnavailableException.class);
    assertThatThrownBy(() -> backend.execute(LIKE)).isInstanceOf(OutcomeUnknownException.class);
  }

  @Test
  void anUpdateThatTheServerMayHaveProcessedIsNeverSentAgain() throws IOException {
    List<Reply> losses =
        List.of(
            (out, stream) -> out.close(),
            (out, stream) -> frame(out, RST_STREAM, stream, new byte[] {0, 0, 0, INTERNAL_ERROR}),
            (out, stream) ->
                frame(out, GOAWAY, 0, ByteBuffer.allocate(8).putInt(4, INTERNAL_ERROR).array()),
            (out, stream) -> {
              goAway(out, stream);
              out.close();
            },
            (out, stream) -> {
              frame(out, HEADERS, stream, OK);
              refuse(out, stream);
            });
    for (Reply loss : losses) {
      streams.set(0);
      Backend backend = connect(firstThenSuccess(loss));

      assertThatThrownBy(() -> backend.execute(LIKE)).isInstanceOf(OutcomeUnknownException.class);
      assertThat(streams).hasValue(1);
    }
  }
}
