package io.snbkit.server;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;
import org.jspecify.annotations.Nullable;

/**
 * A whole HTTP response. Its head holds nothing that a client has sent, so nothing needs escaping.
 *
 * @param headers further header lines, each with its line end
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record HttpAnswer(int status, String mediaType, String headers, byte[] body) {
  private static final int USUAL_HEAD_BYTES = 128;

  /** {@code last} tells the client that the connection ends after this answer. */
  ByteBuf encode(@Nullable HttpRequest request, boolean last, ByteBufAllocator allocator) {
    StringBuilder head = new StringBuilder(USUAL_HEAD_BYTES);
    head.append("HTTP/1.1 ").append(status).append(' ');
    head.append(HttpResponseStatus.valueOf(status).reasonPhrase());
    head.append("\r\ncontent-type: ").append(mediaType);
    head.append("\r\ncontent-length: ").append(body.length).append("\r\n").append(headers);
    if (last) {
      head.append("connection: close\r\n");
    } else if (request != null && request.protocolVersion().equals(HttpVersion.HTTP_1_0)) {
      head.append("connection: keep-alive\r\n");
    }
    byte[] start = head.append("\r\n").toString().getBytes(ISO_8859_1);
    int length = request != null && request.method().equals(HttpMethod.HEAD) ? 0 : body.length;
    return allocator.ioBuffer(start.length + length).writeBytes(start).writeBytes(body, 0, length);
  }
}
