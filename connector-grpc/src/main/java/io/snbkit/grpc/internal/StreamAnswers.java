package io.snbkit.grpc.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.grpc.Status;
import io.grpc.netty.shaded.io.netty.buffer.ByteBuf;
import io.grpc.netty.shaded.io.netty.handler.codec.http2.Http2Error;
import io.grpc.netty.shaded.io.netty.handler.codec.http2.Http2Headers;
import io.snbkit.protocol.grpc.GrpcErrors;
import io.snbkit.protocol.remote.StreamFailure;
import io.snbkit.protocol.remote.Wire;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.text.Display;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads gRPC's messages and its final status from what the server sends on one HTTP/2 stream. */
final class StreamAnswers {
  /** A flag for compression and the length precede each message. */
  static final int PREFIX_BYTES = 5;

  static final String CONTENT_TYPE = "application/grpc";

  // These codes say that the server is leaving or busy, and not that either end is at fault.
  private static final Set<Http2Error> OUTAGES =
      EnumSet.of(
          Http2Error.NO_ERROR,
          Http2Error.REFUSED_STREAM,
          Http2Error.CANCEL,
          Http2Error.ENHANCE_YOUR_CALM);

  private final byte[] prefix = new byte[PREFIX_BYTES];
  // This is the prefix or the message that is arriving.
  private byte[] part = prefix;
  private int filled;
  private boolean heardFromServer;
  private boolean awaited;
  private byte @Nullable [] answer;
  private @Nullable RuntimeException end;

  /** Starts a call, so that the next message is its answer. */
  void expect() {
    awaited = true;
  }

  boolean isWaiting() {
    return awaited && end == null;
  }

  boolean hasEnded() {
    return end != null;
  }

  /** Returns the answer even if the stream has ended since. Without one, throws as a call does. */
  byte[] take() {
    byte[] taken = answer;
    if (taken == null) {
      throw Objects.requireNonNull(end);
    }
    answer = null;
    return taken;
  }

  /** Ends the stream, unless it has ended for an earlier reason. */
  void end(RuntimeException reason) {
    if (end == null) {
      end = reason;
    }
  }

  private void end(Status status, String description) {
    end(status.withDescription(description).asRuntimeException());
  }

  void onHeaders(Http2Headers headers, boolean last) {
    boolean first = !heardFromServer;
    heardFromServer = true;
    String http = text(headers, ":status");
    String type = text(headers, "content-type");
    String status = text(headers, "grpc-status");
    if (last && status.equals("0")) {
      end(Status.UNAVAILABLE, "the stream has ended");
    } else if (last && status.matches("[0-9]{1,9}")) {
      String message = percentDecoded(text(headers, "grpc-message"));
      String error = text(headers, GrpcErrors.TRAILER);
      end(GrpcErrors.asStatus(new StreamFailure(Integer.parseInt(status), message, error)));
    } else if (first && !(http.equals("200") && isGrpc(type))) {
      end(ofHttp(http), Display.cut("HTTP status code %s, content-type %s".formatted(http, type)));
    } else if (last) {
      endWithoutStatus();
    }
  }

  private static String text(Http2Headers headers, String name) {
    return Objects.toString(headers.get(name), "");
  }

  private static boolean isGrpc(String type) {
    return type.regionMatches(true, 0, CONTENT_TYPE, 0, CONTENT_TYPE.length());
  }

  /** gRPC asks a client to keep a message that is encoded wrongly. */
  private static String percentDecoded(String message) {
    try {
      return URLDecoder.decode(message.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException e) {
      return message;
    }
  }

  /** Returns the status that gRPC assigns to an answer of plain HTTP, such as a proxy's. */
  private static Status ofHttp(String status) {
    return switch (status) {
      case "400", "431" -> Status.INTERNAL;
      case "401" -> Status.UNAUTHENTICATED;
      case "403" -> Status.PERMISSION_DENIED;
      case "404" -> Status.UNIMPLEMENTED;
      case "429", "502", "503", "504" -> Status.UNAVAILABLE;
      default -> Status.UNKNOWN;
    };
  }

  private void endWithoutStatus() {
    end(Status.INTERNAL, "the stream has ended without a status");
  }

  void onData(ByteBuf data, boolean last) {
    if (!heardFromServer) {
      end(Status.INTERNAL, "data before the headers");
    }
    while (end == null && (data.isReadable() || filled == part.length)) {
      int count = Math.min(data.readableBytes(), part.length - filled);
      data.readBytes(part, filled, count);
      filled += count;
      if (filled == part.length) {
        filled = 0;
        if (part == prefix) {
          startMessage();
        } else {
          answer = part;
          awaited = false;
          part = prefix;
        }
      }
    }
    if (last) {
      endWithoutStatus();
    }
  }

  private void startMessage() {
    int length = ByteBuffer.wrap(prefix).getInt(1);
    if (!awaited) {
      // This puts the stream out of step, so it must carry nothing more.
      end(Status.INTERNAL, "an answer to no call");
    } else if (prefix[0] != 0) {
      end(new InvalidArgumentException("it is compressed, which the connector has not offered"));
    } else if (Integer.compareUnsigned(length, Wire.MAX_REPLY_BYTES) > 0) {
      end(Wire.replyTooLarge());
    } else {
      part = new byte[length];
    }
  }

  /** With {@code refused}, the server promises that it has processed nothing of the stream. */
  void onReset(String frame, long code, boolean refused) {
    Http2Error error = Http2Error.valueOf(code);
    Status status =
        (OUTAGES.contains(error) ? Status.UNAVAILABLE : Status.INTERNAL)
            .withDescription(
                "%s ended the stream, with HTTP/2's error code %s"
                    .formatted(frame, error == null ? code : error));
    end(refused && !heardFromServer ? new Refused(status) : status.asRuntimeException());
  }

  /** The server has not processed the call, so it is safe to send again. */
  static final class Refused extends GrpcTransport.NotSent {
    private static final long serialVersionUID = 1L;

    Refused(Status status) {
      super(status.asRuntimeException());
    }
  }
}
