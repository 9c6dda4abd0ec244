package io.snbkit.grpc.internal;

import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Message;
import io.grpc.CallOptions;
import io.grpc.Channel;
import io.grpc.Metadata;
import io.grpc.MethodDescriptor;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.snbkit.protocol.grpc.internal.Descriptors;
import io.snbkit.protocol.grpc.internal.GrpcErrors;
import io.snbkit.protocol.grpc.v1.CallStreamGrpc;
import io.snbkit.protocol.grpc.v1.StreamAnswer;
import io.snbkit.protocol.grpc.v1.StreamCall;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.internal.Endpoint;
import io.snbkit.sdk.internal.Line;
import io.snbkit.sdk.internal.Lines;
import io.snbkit.sdk.internal.Wire;

/** The transport {@code grpc-stream}: each calling thread has a stream of {@code stream.proto}. */
final class StreamTransport implements GrpcTransport {
  // A proxy takes a stream for one request, and nginx ends a request that passes 1 MiB.
  private static final int BYTES_PER_STREAM = 512 << 10;
  private static final int FRAME_BYTES = 5;

  private final StreamChannels channels;
  private final String address;
  private final Lines<StreamLine> lines;

  StreamTransport(Channel channel, Endpoint endpoint) {
    channels = new StreamChannels(channel, endpoint);
    address = endpoint.address("grpc");
    lines = new Lines<>(endpoint);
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
    StreamLine line = lineFor(FRAME_BYTES + call.getSerializedSize());
    boolean answered = false;
    try {
      StreamAnswer answer = line.stream.ask(call, false);
      answered = true;
      return answer;
    } catch (NotSent e) {
      throw new NotSent(explained(e.status, line));
    } catch (StatusRuntimeException e) {
      if (e.getStatus().getCode() == Status.Code.UNIMPLEMENTED) {
        throw new UnavailableException(
            "%s lacks the service of stream.proto; set transport=grpc, or add the service"
                .formatted(address),
            e);
      }
      throw explained(e, line);
    } finally {
      lines.release(line, answered);
    }
  }

  private StreamLine lineFor(int bytes) {
    StreamLine line = lines.take();
    if (line != null && line.sentBytes + bytes > BYTES_PER_STREAM) {
      lines.release(line, false);
      line = null;
    }
    if (line == null) {
      line = lines.add(new StreamLine(channels.take()));
    }
    line.sentBytes += bytes;
    return line;
  }

  private StatusRuntimeException explained(StatusRuntimeException failure, StreamLine line) {
    return lines.wasOverdue(line)
        ? Status.DEADLINE_EXCEEDED.withDescription("timeout").asRuntimeException()
        : failure;
  }

  @Override
  public void close() {
    lines.close();
    channels.close();
  }

  private static final class StreamLine extends Line {
    final Answers stream;
    // Only the thread that holds the line touches this.
    long sentBytes;

    StreamLine(StreamChannels.Slots connection) {
      stream = new Answers(connection);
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

  private static final class Answers extends Outgoing<StreamCall, StreamAnswer> {
    private final StreamChannels.Slots connection;

    Answers(StreamChannels.Slots connection) {
      super(connection.channel, CallStreamGrpc.getRunMethod(), CallOptions.DEFAULT);
      this.connection = connection;
    }

    @Override
    public void onMessage(StreamAnswer message) {
      // Such a stream is out of step, and must carry nothing more.
      if (!answer(message)) {
        fail(Status.INTERNAL.withDescription("an answer to no call").asRuntimeException());
        cancel();
      }
    }

    @Override
    public void onClose(Status status, Metadata trailers) {
      connection.release();
      fail(
          status.isOk()
              ? Status.UNAVAILABLE.withDescription("the stream has ended").asRuntimeException()
              : status.asRuntimeException(trailers));
    }
  }
}
