package io.snbkit.server;

import io.netty.buffer.ByteBuf;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.TooLongHttpHeaderException;
import io.netty.handler.codec.http.TooLongHttpLineException;
import io.snbkit.protocol.http.BodyEncoding;
import io.snbkit.protocol.http.JsonCodec;
import io.snbkit.protocol.http.Problem;
import io.snbkit.protocol.http.Routes;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** One HTTP request and its answer. Only the methods that answer may run off the event loop. */
final class HttpExchange implements Reply<byte[]> {
  private static final byte[] EMPTY = {};
  private static final String NEGOTIATED =
      BodyEncoding.OFFER_HEADER + ": " + BodyEncoding.OFFER + "\r\nVary: Accept\r\n";

  private final HttpRequest request;
  private final HttpConnection connection;
  private final TransferBudget.Transfer transfer;
  private final Dispatcher dispatcher;
  private @Nullable BiConsumer<byte[], HttpExchange> handler;
  private @Nullable Runnable onAbandoned;
  private byte[] body = EMPTY;
  private int length;
  private String headers = "";
  private BodyEncoding encoding = BodyEncoding.JSON;
  private boolean answered;

  HttpExchange(
      HttpRequest request,
      HttpConnection connection,
      TransferBudget.Transfer transfer,
      Dispatcher dispatcher) {
    this.request = request;
    this.connection = connection;
    this.transfer = transfer;
    this.dispatcher = dispatcher;
  }

  HttpMethod method() {
    return request.method();
  }

  /** Returns the path without a query, and without the host that a proxy may put before it. */
  String path() {
    String target = request.uri();
    int query = target.indexOf('?');
    String path = query < 0 ? target : target.substring(0, query);
    int scheme = path.startsWith("/") ? -1 : path.indexOf("://");
    if (scheme < 0) {
      return path;
    }
    int start = path.indexOf('/', scheme + "://".length());
    return start < 0 ? "/" : path.substring(start);
  }

  @Nullable String header(CharSequence name) {
    return request.headers().get(name);
  }

  /** Adds a header to the answer. The value must not come from the client. */
  void putHeader(CharSequence name, String value) {
    headers += name + ": " + value + "\r\n";
  }

  BodyEncoding requestEncoding() {
    return BodyEncoding.of(header(HttpHeaderNames.CONTENT_TYPE));
  }

  /** Chooses the encoding of a successful answer. Any answer then offers both encodings. */
  BodyEncoding negotiate(BodyEncoding sent) {
    String accept =
        request.headers().contains(HttpHeaderNames.ACCEPT)
            ? String.join(",", request.headers().getAll(HttpHeaderNames.ACCEPT))
            : null;
    encoding = BodyEncoding.ofAnswer(accept, sent);
    headers = headers.isEmpty() ? NEGOTIATED : headers + NEGOTIATED;
    return encoding;
  }

  /** Has the body collected. Without this it is read away, so that its sender gets the answer. */
  void readBody(BiConsumer<byte[], HttpExchange> handler) {
    this.handler = handler;
  }

  void receive(ByteBuf piece, boolean last) {
    BiConsumer<byte[], HttpExchange> reader = handler;
    if (reader == null) {
      return;
    }
    int count = piece.readableBytes();
    Optional<SnbException> refusal = transfer.grow(count);
    if (refusal.isPresent()) {
      refuse(refusal.get(), refusal.get() instanceof UnavailableException ? 503 : 413);
      return;
    }
    // The array grows with what has come, since the length that a client states costs it nothing.
    if (length + count > body.length) {
      body = Arrays.copyOf(body, last ? length + count : Math.max(length + count, 2 * length));
    }
    piece.readBytes(body, length, count);
    length += count;
    if (last) {
      byte[] whole = length == body.length ? body : Arrays.copyOf(body, length);
      body = EMPTY;
      transfer.received();
      reader.accept(whole, this);
    }
  }

  /** Refuses a request that has not been read to its end, unless it has an answer already. */
  void refuse(SnbException refusal, int status) {
    handler = null;
    body = EMPTY;
    if (!answered) {
      dispatcher.metrics.countRefusal(refusal);
      send(Problem.of(refusal, status));
    }
  }

  /** The decoder's own message is left out, since it may quote a token. */
  void refuseMalformed(Throwable fault) {
    if (fault instanceof TooLongHttpLineException) {
      refuse(new InvalidArgumentException("the request's line is too long; shorten it"), 414);
    } else if (fault instanceof TooLongHttpHeaderException) {
      refuse(new InvalidArgumentException("the request's headers are too long; send fewer"), 431);
    } else {
      refuse(
          new InvalidArgumentException(
              "the request is not valid HTTP/1.1; check the port, and whether it speaks TLS"),
          400);
    }
  }

  private void send(Problem problem) {
    send(problem.status(), Routes.PROBLEM_JSON, JsonCodec.write(problem));
  }

  void send(int status, String mediaType, byte[] content) {
    if (!connection.isOnLoop()) {
      connection.onLoop(() -> send(status, mediaType, content));
    } else if (!answered) {
      transfer.answering();
      // If there is no memory for a large answer, a call on the loop can still answer with that.
      ByteBuf bytes =
          connection.encode(new HttpAnswer(status, mediaType, headers, content), request);
      answered = true;
      connection.write(bytes);
    }
  }

  /** Tells the call that its client has left, if it has no answer yet. */
  void abandon() {
    handler = null;
    if (!answered && onAbandoned != null) {
      onAbandoned.run();
    }
  }

  @Override
  public void succeed(byte[] content) {
    send(200, encoding.mediaType(), content);
  }

  @Override
  public void fail(SnbException failure) {
    send(Problem.of(failure));
  }

  @Override
  public void onAbandoned(Runnable action) {
    onAbandoned = action;
  }
}
