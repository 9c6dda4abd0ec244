package io.snbkit.server;

import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.snbkit.protocol.http.JsonCodec;
import io.snbkit.protocol.http.Problem;
import io.snbkit.protocol.http.Routes;
import io.snbkit.sdk.UnavailableException;
import io.vertx.core.http.HttpConnection;
import io.vertx.core.net.impl.ConnectionBase;

/**
 * Leaves a 408 on an idle HTTP connection that a stopping server closes.
 *
 * <p>A client that sends an update on a closed connection cannot tell whether it was read. With the
 * notice, it reads a refusal as the answer. A connection with an unanswered request gets none,
 * since that request may have written.
 */
@SuppressWarnings("FutureReturnValueIgnored") // Each promise belongs to the caller.
final class IdleCloseNotice extends ChannelDuplexHandler {
  private final AdmissionGate admission;
  private int unanswered;
  private boolean clientKnows;

  private IdleCloseNotice(AdmissionGate admission) {
    this.admission = admission;
  }

  static void install(HttpConnection connection, AdmissionGate admission) {
    ChannelHandlerContext vertx = ((ConnectionBase) connection).channelHandlerContext();
    vertx.pipeline().addBefore(vertx.name(), null, new IdleCloseNotice(admission));
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object message) {
    if (message instanceof HttpRequest) {
      unanswered++;
    }
    context.fireChannelRead(message);
  }

  /** Counts an answer. The server writes each answer as one message. */
  @Override
  public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
    if (message instanceof HttpResponse response
        && response.status().code() >= HttpResponseStatus.OK.code()) {
      unanswered--;
      clientKnows = admission.isStopping() && !HttpUtil.isKeepAlive(response);
    }
    context.write(message, promise);
  }

  @Override
  public void close(ChannelHandlerContext context, ChannelPromise promise) {
    if (admission.isStopping() && unanswered == 0 && !clientKnows) {
      clientKnows = true;
      context.writeAndFlush(notice());
    }
    context.close(promise);
  }

  private static FullHttpResponse notice() {
    HttpResponseStatus status = HttpResponseStatus.REQUEST_TIMEOUT;
    byte[] body =
        JsonCodec.write(
            Problem.of(new UnavailableException(Problem.CLOSED_WHILE_IDLE), status.code()));
    FullHttpResponse notice =
        new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, status, Unpooled.wrappedBuffer(body));
    notice
        .headers()
        .set(HttpHeaderNames.CONTENT_TYPE, Routes.PROBLEM_JSON)
        .setInt(HttpHeaderNames.CONTENT_LENGTH, body.length)
        .set(HttpHeaderNames.CONNECTION, HttpHeaderValues.CLOSE);
    return notice;
  }
}
