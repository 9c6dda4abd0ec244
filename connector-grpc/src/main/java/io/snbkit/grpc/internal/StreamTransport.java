package io.snbkit.grpc.internal;

import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Message;
import io.grpc.CallOptions;
import io.grpc.Channel;
import io.grpc.Metadata;
import io.grpc.MethodDescriptor;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.snbkit.protocol.grpc.Descriptors;
import io.snbkit.protocol.grpc.GrpcErrors;
import io.snbkit.protocol.grpc.v1.CallStreamGrpc;
import io.snbkit.protocol.grpc.v1.StreamAnswer;
import io.snbkit.protocol.grpc.v1.StreamCall;
import io.snbkit.protocol.remote.Wire;
import io.snbkit.protocol.remote.client.ConnectionPool;
import io.snbkit.protocol.remote.client.PooledConnection;
import io.snbkit.protocol.remote.endpoint.Endpoint;
import io.snbkit.sdk.UnavailableException;

/** The transport {@code grpc-stream}: each calling thread has a stream of {@code stream.proto}. */
final class StreamTransport implements GrpcTransport {
  // A proxy takes a stream for one request, and nginx ends a request that passes 1 MiB.
  private static final int BYTES_PER_STREAM = 512 << 10;
  private static final int FRAME_BYTES = 5;

  private final StreamChannels channels;
  private final String address;
  private final ConnectionPool<PooledStream> pool;

  StreamTransport(Channel channel, Endpoint endpoint) {
    channels = new StreamChannels(channel, endpoint);
    address = endpoint.address("grpc");
    pool = new ConnectionPool<>(endpoint);
  }

  @Override
  public <Q extends Message, R extends Message> R call(MethodDescriptor<Q, R> method, Q request) {
    StreamCall call =
        StreamCall.newBuilder()
            .setMethod(method.getFullMethodName())
            .setRequest(request.toByteString())
            .build();
    if (call.getSerializedSize() > Wire.MAX_REQUEST_BYTES) {
      throw Wire.requestTooLarge();
    }
    StreamAnswer answer = ask(call);
    if (answer.hasFailure()) {
      throw GrpcErrors.asStatus(answer.getFailure());
    }
    if (!answer.hasResponse()) {
      throw Status.INTERNAL.withDescription("no response and no failure").asRuntimeException();
    }
    try {
      return Descriptors.parse(method.getResponseMarshaller(), answer.getResponse());
    } catch (InvalidProtocolBufferException e) {
      throw Status.INTERNAL.withDescription("a malformed response").asRuntimeException();
    }
  }

  private StreamAnswer ask(StreamCall call) {
    PooledStream pooled = streamFor(FRAME_BYTES + call.getSerializedSize());
    boolean answered = false;
    try {
      StreamAnswer answer = pooled.stream.ask(call, false);
      answered = true;
      return answer;
    } catch (NotSent e) {
      throw new NotSent(asTimeoutIfOverdue(e.status, pooled));
    } catch (StatusRuntimeException e) {
      if (e.getStatus().getCode() == Status.Code.UNIMPLEMENTED) {
        throw new UnavailableException(
            "%s lacks the service of stream.proto; set transport=grpc, or add the service"
                .formatted(address),
            e);
      }
      throw asTimeoutIfOverdue(e, pooled);
    } finally {
      pool.release(pooled, answered);
    }
  }

  private PooledStream streamFor(int bytes) {
    PooledStream pooled = pool.take();
    if (pooled != null && pooled.sentBytes + bytes > BYTES_PER_STREAM) {
      pool.release(pooled, false);
      pooled = null;
    }
    if (pooled == null) {
      pooled = pool.add(new PooledStream(channels.take()));
    }
    pooled.sentBytes += bytes;
    return pooled;
  }

  private StatusRuntimeException asTimeoutIfOverdue(
      StatusRuntimeException failure, PooledStream pooled) {
    return pool.wasOverdue(pooled)
        ? Status.DEADLINE_EXCEEDED.withDescription("timeout").asRuntimeException()
        : failure;
  }

  @Override
  public void close() {
    pool.close();
    channels.close();
  }

  private static final class PooledStream extends PooledConnection {
    final StreamListener stream;
    // Only the thread that holds the stream touches this count.
    long sentBytes;

    PooledStream(StreamChannels.Permits connection) {
      stream = new StreamListener(connection);
      stream.start();
    }

    @Override
    protected boolean isUsable() {
      return !stream.hasEnded();
    }

    @Override
    protected void drop() {
      stream.cancel();
    }
  }

  private static final class StreamListener extends BlockingCall<StreamCall, StreamAnswer> {
    private final StreamChannels.Permits connection;

    StreamListener(StreamChannels.Permits connection) {
      super(connection.channel(), CallStreamGrpc.getRunMethod(), CallOptions.DEFAULT);
      this.connection = connection;
    }

    @Override
    public void onMessage(StreamAnswer message) {
      // An answer to no call puts the stream out of step, so it must carry nothing more.
      if (!answer(message)) {
        fail(Status.INTERNAL.withDescription("an answer to no call").asRuntimeException());
        cancel();
      }
    }

    @Override
    public void onClose(Status status, Metadata trailers) {
      connection.free().release();
      fail(
          status.isOk()
              ? Status.UNAVAILABLE.withDescription("the stream has ended").asRuntimeException()
              : status.asRuntimeException(trailers));
    }
  }
}
