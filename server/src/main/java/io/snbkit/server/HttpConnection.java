package io.snbkit.server;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.codec.http.HttpContent;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.util.ReferenceCountUtil;
import io.netty.util.concurrent.Future;
import io.netty.util.concurrent.GenericFutureListener;
import io.snbkit.protocol.http.JsonCodec;
import io.snbkit.protocol.http.Problem;
import io.snbkit.protocol.http.Routes;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.secrets.Secrets;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;

/**
 * Takes the decoded requests of one connection, one at a time. The next request starts only once
 * the last answer has left, which keeps the answers in order and holds back a client that does not
 * take them. Only {@link #onLoop} and {@link #isOnLoop} may be called off the event loop.
 */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing can be done about a failure to close.
final class HttpConnection extends ChannelInboundHandlerAdapter {
  private static final System.Logger LOG = System.getLogger(HttpConnection.class.getName());
  private static final byte[] CONTINUE = "HTTP/1.1 100 Continue\r\n\r\n".getBytes(US_ASCII);

  private final Channel channel;
  private final HttpGuard guard;
  private final Dispatcher dispatcher;
  // The connection is dropped unless it carries an accepted request within one transfer timeout.
  private final TransferBudget.Transfer firstRequest;
  private final TransferBudget.Transfer transfer;
  // This holds what came with one read at most, since reading stops while anything waits here.
  private final Queue<HttpObject> waiting = new ArrayDeque<>(0);
  private final GenericFutureListener<Future<Void>> onWritten = this::written;
  private @Nullable HttpExchange current;
  private boolean accepted;
  private boolean arriving;
  private boolean answerLeft;
  private boolean lastAnswer;
  private boolean advancing;

  HttpConnection(Channel channel, HttpGuard guard, Dispatcher dispatcher) {
    this.channel = channel;
    this.guard = guard;
    this.dispatcher = dispatcher;
    firstRequest = dispatcher.transfers.begin(() -> onLoop(this::dropUnlessAccepted));
    transfer = dispatcher.transfers.begin(() -> onLoop(this::expire));
    transfer.rest();
    channel.closeFuture().addListener(unused -> closed());
  }

  boolean isOnLoop() {
    return channel.eventLoop().inEventLoop();
  }

  void onLoop(Runnable task) {
    try {
      channel.eventLoop().execute(() -> runOrClose(task));
    } catch (RejectedExecutionException stopped) {
      // The server has closed, and this connection with it.
    }
  }

  /** Netty would only log the failure, and a call that has written would later be refused. */
  private void runOrClose(Runnable task) {
    try {
      task.run();
    } catch (RuntimeException | OutOfMemoryError e) {
      channel.pipeline().fireExceptionCaught(e);
    }
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object message) {
    if (!channel.isOpen()) {
      ReferenceCountUtil.release(message);
    } else if (waiting.isEmpty() && isReady()) {
      take((HttpObject) message);
    } else {
      waiting.add((HttpObject) message);
      channel.config().setAutoRead(false);
    }
  }

  private boolean isReady() {
    return current == null || arriving;
  }

  private void take(HttpObject message) {
    try {
      if (message instanceof HttpRequest request) {
        begin(request);
      }
      HttpExchange exchange = current;
      if (exchange == null) {
        return;
      }
      if (message.decoderResult().isFailure()) {
        // The decoder cannot find the next request either.
        lastAnswer = true;
        arriving = false;
        exchange.refuseMalformed(message.decoderResult().cause());
      } else if (message instanceof HttpContent content) {
        arriving = !(content instanceof LastHttpContent);
        exchange.receive(content.content(), !arriving);
      }
      finishIfDone();
    } finally {
      ReferenceCountUtil.release(message);
    }
  }

  private void begin(HttpRequest request) {
    transfer.restart();
    HttpExchange exchange = new HttpExchange(request, this, transfer, dispatcher);
    current = exchange;
    arriving = true;
    answerLeft = false;
    if (request.decoderResult().isFailure()) {
      return;
    }
    lastAnswer = !HttpUtil.isKeepAlive(request);
    if (HttpUtil.is100ContinueExpected(request)) {
      channel.writeAndFlush(Unpooled.wrappedBuffer(CONTINUE));
    }
    if (guard.handle(exchange) && !accepted) {
      accepted = true;
      firstRequest.end();
    }
  }

  ByteBuf encode(HttpAnswer answer, HttpRequest request) {
    lastAnswer |= dispatcher.admission.isStopping();
    return answer.encode(request, lastAnswer, channel.alloc());
  }

  /** Writes the answer to the current request. The next request may run before this returns. */
  void write(ByteBuf answer) {
    channel.writeAndFlush(answer).addListener(onWritten);
  }

  private void written(Future<Void> write) {
    if (write.isSuccess()) {
      answerLeft = true;
      // The rest of a refused request may still be coming, and a stop does not wait for that.
      transfer.delivered();
      finishIfDone();
    } else {
      drop();
    }
  }

  private void finishIfDone() {
    if (current == null || arriving || !answerLeft) {
      return;
    }
    if (lastAnswer) {
      channel.close();
      return;
    }
    current = null;
    transfer.rest();
    if (!waiting.isEmpty() && !advancing) {
      runOrClose(this::advance);
    }
  }

  /** Works off pipelined requests in a loop, since each may be answered before it returns. */
  private void advance() {
    advancing = true;
    try {
      while (!waiting.isEmpty() && isReady()) {
        take(waiting.remove());
      }
    } finally {
      advancing = false;
    }
    channel.config().setAutoRead(waiting.isEmpty());
  }

  private void dropUnlessAccepted() {
    if (!accepted) {
      drop();
    }
  }

  private void expire() {
    if (transfer.isOverdue()) {
      lastAnswer = true;
      if (current != null) {
        current.refuse(dispatcher.transfers.tooSlow(), 408);
      }
      drop();
    }
  }

  /**
   * Closes the connection of a stopping server, and leaves a 408 on it if it is idle.
   *
   * <p>A client that sends an update on a closed connection cannot tell whether it was read. With
   * the notice, it reads a refusal as the answer. A connection with an unanswered request gets
   * none, since that request may have written.
   */
  void closeWithNotice() {
    if (current == null || (answerLeft && !lastAnswer)) {
      Problem notice = Problem.of(new UnavailableException(Problem.CLOSED_WHILE_IDLE), 408);
      channel.writeAndFlush(
          new HttpAnswer(notice.status(), Routes.PROBLEM_JSON, "", JsonCodec.write(notice))
              .encode(null, true, channel.alloc()));
    }
    channel.close();
  }

  /** Closes at once. TLS's own close would wait for the client to take what has been written. */
  private void drop() {
    ChannelHandlerContext first = channel.pipeline().firstContext();
    if (first != null) {
      first.close();
    }
  }

  private void closed() {
    firstRequest.end();
    transfer.end();
    waiting.forEach(ReferenceCountUtil::release);
    waiting.clear();
    if (current != null) {
      current.abandon();
    }
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
    // A broken connection or handshake is its client's business, and must not fill the log.
    if (!(failure instanceof IOException || failure instanceof DecoderException)) {
      LOG.log(
          Level.ERROR, "An HTTP connection failed unexpectedly", Secrets.BY_POSITION.hide(failure));
    }
    channel.close();
  }
}
