package io.snbkit.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.PooledByteBufAllocator;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.http.HttpRequestDecoder;
import io.snbkit.protocol.http.Problem;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.testkit.ClosingTest;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.RawClients;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

/** What a client that is not ours may do within HTTP/1.1, and what it gets for breaking it. */
class HttpConnectionTest extends ClosingTest {
  private static final String ROUTE = "/v1/operations/IC13";
  private static final String POST = "POST " + ROUTE + " HTTP/1.1\r\nHost: x\r\n";
  private static final String LAST = "GET /healthz HTTP/1.1\r\nConnection: close\r\n\r\n";
  private static final String STATUS = "HTTP/1.1 (\\d+)";
  private static final String LENGTH = "\"shortestPathLength\":(\\d+)";
  private static final SnbServer SERVER = start();

  /** The backend answers with the first id of the request, off the event loop. */
  private static SnbServer start() {
    return SnbServer.start(
        FakeBackends.answering(
            read -> new ShortestPath.Row((int) ((ShortestPath) read).person1Id())),
        ServerOptions.FREE_PORTS);
  }

  @AfterAll
  static void stop() {
    SERVER.close();
  }

  private static String json(int id) {
    return "{\"person1Id\":%s,\"person2Id\":2}".formatted(id);
  }

  private static String sized(String body) {
    return "Content-Length: " + body.length() + "\r\n\r\n" + body;
  }

  private static String rest(Socket socket) throws IOException {
    return new String(socket.getInputStream().readAllBytes(), UTF_8);
  }

  private static String readThrough(Socket socket, String end) throws IOException {
    StringBuilder text = new StringBuilder();
    while (text.indexOf(end) < 0) {
      int next = socket.getInputStream().read();
      assertThat(next).as(text.toString()).isNotNegative();
      text.append((char) next);
    }
    return text.toString();
  }

  private String answersTo(String requests) throws IOException {
    return rest(closing(RawClients.sending(SERVER.httpUrl(), requests)));
  }

  private static List<Integer> all(String pattern, String text) {
    return Pattern.compile(pattern)
        .matcher(text)
        .results()
        .map(match -> Integer.valueOf(match.group(1)))
        .toList();
  }

  @Test
  void pipelinedRequestsAreAnsweredInOrderOnWhicheverThreadTheyRun() throws IOException {
    String refused = "POST /nothing HTTP/1.1\r\n" + sized("unread");
    String requests =
        IntStream.range(0, 50)
            .mapToObj(id -> POST + sized(json(id)) + refused)
            .collect(Collectors.joining());

    String answers = answersTo(requests + LAST);

    assertThat(all(LENGTH, answers)).isEqualTo(IntStream.range(0, 50).boxed().toList());
    assertThat(all(STATUS, answers))
        .isEqualTo(IntStream.rangeClosed(0, 100).mapToObj(n -> n % 2 == 0 ? 200 : 404).toList());
  }

  @Test
  void aBodyMayComeInChunksAfterAnInvitation() throws IOException {
    Socket socket =
        closing(
            RawClients.sending(
                SERVER.httpUrl(),
                POST + "Expect: 100-continue\r\nTransfer-Encoding: chunked\r\n\r\n"));
    assertThat(readThrough(socket, "\r\n\r\n")).startsWith("HTTP/1.1 100");

    String chunks = json(7).replaceAll(".", "1\r\n$0\r\n") + "0\r\n\r\n";
    socket.getOutputStream().write((chunks + LAST).getBytes(UTF_8));

    assertThat(all(LENGTH, rest(socket))).containsExactly(7);
  }

  @Test
  void aTargetMayHaveAHostAndAQuery() throws IOException {
    String request = "POST http://x:1" + ROUTE + "?from=http://y/ HTTP/1.1\r\n" + sized(json(7));

    assertThat(all(LENGTH, answersTo(request + LAST))).containsExactly(7);
  }

  @Test
  void headGetsTheLengthAndNoBody() throws IOException {
    assertThat(answersTo(LAST.replace("GET", "HEAD")))
        .contains("content-length: 3\r\n")
        .endsWith("\r\n\r\n");
  }

  @Test
  void anOldClientKeepsItsConnectionOnlyIfItAsks() throws IOException {
    String old = "GET /healthz HTTP/1.0\r\n";

    String answers = answersTo(old + "Connection: keep-alive\r\n\r\n" + old + "\r\n");

    assertThat(answers).containsSubsequence("connection: keep-alive", "ok", "connection: close");
  }

  @Test
  void aMalformedRequestIsRefusedUnquotedAndEndsTheConnection() throws IOException {
    for (String request :
        List.of(
            "secret\r\n\r\n",
            POST + "Content-Length: secret\r\n\r\n",
            POST + "Content-Length: 1\r\nContent-Length: 2\r\n\r\nab",
            POST + "Transfer-Encoding: chunked\r\n\r\nsecret\r\n")) {
      String answers = answersTo(POST + sized(json(7)) + request + LAST);

      assertThat(all(STATUS, answers)).as(request).containsExactly(200, 400);
      assertThat(answers).contains("invalid-argument").doesNotContain("secret");
    }
  }

  @Test
  void aHeadHasALimit() throws IOException {
    Socket longLine = closing(RawClients.sending(SERVER.httpUrl(), "GET /" + "a".repeat(5000)));
    Socket longHeader = closing(RawClients.sending(SERVER.httpUrl(), POST + "a".repeat(9000)));

    assertThat(readThrough(longLine, "\r\n")).contains("414");
    assertThat(readThrough(longHeader, "\r\n")).contains("431");
  }

  @Test
  void anUpdateWhoseAnswerFindsNoMemoryIsNotRefused() throws IOException {
    AtomicBoolean written = new AtomicBoolean();
    Backend backend =
        FakeBackends.answering(
            update -> {
              written.set(true);
              return Done.INSTANCE;
            });
    ByteBufAllocator failingOnce =
        new PooledByteBufAllocator() {
          @Override
          public ByteBuf ioBuffer(int bytes) {
            if (written.getAndSet(false)) {
              throw new OutOfMemoryError("as the test intends");
            }
            return Unpooled.buffer(bytes);
          }
        };
    String like = "{\"personId\":1,\"postId\":2,\"creationDate\":3}";

    Socket socket =
        closing(
            RawClients.sending(
                serve(backend, failingOnce), "POST /v1/operations/IU2 HTTP/1.1\r\n" + sized(like)));

    assertThat(rest(socket)).isEmpty();
  }

  /** Serves HTTP with an allocator of the test's own, and returns the URL. */
  private String serve(Backend backend, ByteBufAllocator allocator) {
    Dispatcher dispatcher = closing(new Dispatcher(backend, ServerOptions.FREE_PORTS));
    HttpGuard guard = new HttpGuard(new HttpRoutes(dispatcher, Runnable::run), null);
    EventLoopGroup loop = new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory());
    closing(() -> loop.shutdownGracefully(0, 0, TimeUnit.SECONDS).await());
    Channel listener =
        new ServerBootstrap()
            .group(loop)
            .channelFactory(NioServerSocketChannel::new)
            .childOption(ChannelOption.ALLOCATOR, allocator)
            .childHandler(
                new ChannelInitializer<>() {
                  @Override
                  protected void initChannel(Channel channel) {
                    HttpConnection connection = new HttpConnection(channel, guard, dispatcher);
                    channel.pipeline().addLast(new HttpRequestDecoder(), connection);
                  }
                })
            .bind("127.0.0.1", 0)
            .syncUninterruptibly()
            .channel();
    return "http://127.0.0.1:" + ((InetSocketAddress) listener.localAddress()).getPort();
  }

  @Test
  void aStopLeavesItsNoticeOnlyWhereNoRequestHasBegun() throws IOException {
    SnbServer server = closing(start());
    Socket idle = closing(RawClients.sending(server.httpUrl(), POST + sized(json(7))));
    Socket begun =
        closing(
            RawClients.sending(
                server.httpUrl(), POST + "Expect: 100-continue\r\nContent-Length: 9\r\n\r\n"));
    readThrough(idle, "}");
    readThrough(begun, "\r\n\r\n");

    server.stop();

    assertThat(rest(idle)).startsWith("HTTP/1.1 408").contains(Problem.CLOSED_WHILE_IDLE);
    assertThat(rest(begun)).isEmpty();
  }
}
