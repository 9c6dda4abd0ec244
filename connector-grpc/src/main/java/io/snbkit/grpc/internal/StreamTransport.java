package io.snbkit.grpc.internal;

import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.grpc.netty.shaded.io.netty.handler.codec.http2.DefaultHttp2Headers;
import io.grpc.netty.shaded.io.netty.handler.codec.http2.Http2Headers;
import io.snbkit.protocol.binary.BinaryMethod;
import io.snbkit.protocol.grpc.GrpcErrors;
import io.snbkit.protocol.grpc.GrpcMethods;
import io.snbkit.protocol.remote.StreamAnswer;
import io.snbkit.protocol.remote.StreamCall;
import io.snbkit.protocol.remote.Wire;
import io.snbkit.protocol.remote.client.ConnectionPool;
import io.snbkit.protocol.remote.client.Sockets;
import io.snbkit.protocol.remote.endpoint.Endpoint;
import io.snbkit.sdk.Cancellation;
import io.snbkit.sdk.UnavailableException;
import java.io.EOFException;
import java.io.IOException;

/**
 * The transport {@code grpc-stream}: each calling thread has a connection with a stream of {@code
 * stream.proto}, which it writes to and reads from with no other thread involved.
 */
final class StreamTransport implements GrpcTransport {
  private static final Status INTERRUPTED = Status.CANCELLED.withDescription("interrupted");

  private final String address;
  private final Sockets sockets;
  private final Http2Headers headers;
  private final ConnectionPool<StreamConnection> pool;
  private volatile boolean closed;

  StreamTransport(Endpoint endpoint) {
    address = endpoint.address("grpc");
    sockets = new Sockets(endpoint);
    headers =
        new DefaultHttp2Headers()
            .method("POST")
            .scheme(endpoint.tls() ? "https" : "http")
            .authority(endpoint.host() + ":" + endpoint.port())
            .path("/" + BinaryMethod.RUN.name())
            .add("content-type", StreamAnswers.CONTENT_TYPE)
            .add("te", "trailers")
            .add("user-agent", "snbkit");
    endpoint
        .token()
        .ifPresent(token -> headers.add(GrpcMethods.AUTHORIZATION.name(), token.header()));
    pool = new ConnectionPool<>(endpoint);
  }

  @Override
  public byte[] call(String method, byte[] request) {
    byte[] call = BinaryMethod.RUN.writeRequest(new StreamCall(method, request));
    if (call.length > Wire.MAX_REQUEST_BYTES) {
      throw new TooLarge();
    }
    StreamAnswer answer = BinaryMethod.RUN.readReply(askAgainIfRefused(call));
    if (answer.failure() != null) {
      throw GrpcErrors.asStatus(answer.failure());
    }
    if (answer.response() == null) {
      throw Status.INTERNAL.withDescription("no response and no failure").asRuntimeException();
    }
    return answer.response();
  }

  /** A proxy refuses a stream when it retires a connection, and takes it on the next one. */
  private byte[] askAgainIfRefused(byte[] call) {
    try {
      return ask(call);
    } catch (StreamAnswers.Refused e) {
      return ask(call);
    }
  }

  private byte[] ask(byte[] call) {
    if (closed || Thread.currentThread().isInterrupted()) {
      Status reason =
          closed ? Status.UNAVAILABLE.withDescription("the connector is closed") : INTERRUPTED;
      throw new NotSent(reason.asRuntimeException());
    }
    StreamConnection idle = pool.take();
    StreamConnection connection = idle == null ? pool.add(new StreamConnection(headers)) : idle;
    boolean reusable = false;
    try (Cancellation.Registration unused = Cancellation.current().onRequest(connection::drop)) {
      if (idle == null) {
        connection.connect(sockets);
      }
      byte[] answer = connection.ask(call, failure -> lost(connection, failure));
      reusable = connection.isOpen();
      return answer;
    } catch (IOException e) {
      throw new NotSent(statusOf(connection, e).asRuntimeException());
    } catch (StatusRuntimeException e) {
      if (e.getStatus().getCode() == Status.Code.UNIMPLEMENTED) {
        throw new UnavailableException(
            "%s lacks the service of stream.proto; set transport=grpc, or add the service"
                .formatted(address),
            e);
      }
      throw e;
    } finally {
      pool.release(connection, reusable);
    }
  }

  /** Returns the status of a call whose connection has failed after the greeting. */
  private Status lost(StreamConnection connection, IOException failure) {
    // The end of the input no longer suggests a port of another protocol.
    return statusOf(
        connection,
        failure instanceof EOFException ? new IOException("the server has hung up") : failure);
  }

  private Status statusOf(StreamConnection connection, IOException failure) {
    if (pool.wasOverdue(connection)) {
      return Status.DEADLINE_EXCEEDED.withDescription("timeout");
    }
    if (Thread.currentThread().isInterrupted()) {
      return INTERRUPTED;
    }
    if (connection.wasDropped()) {
      return Status.CANCELLED.withDescription("the caller no longer waits");
    }
    // If the server has gone, each idle connection might cost another call.
    pool.dropIdle();
    return Status.UNAVAILABLE.withCause(failure);
  }

  @Override
  public void close() {
    closed = true;
    pool.close();
  }
}
