package io.snbkit.grpc.internal;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.Message;
import io.grpc.CallOptions;
import io.grpc.Channel;
import io.grpc.Metadata;
import io.grpc.MethodDescriptor;
import io.grpc.Status;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The default transport makes one gRPC call for each request, which any server accepts. */
record UnaryTransport(Channel channel, long timeoutMillis) implements GrpcTransport {

  @Override
  public <Q extends Message, R extends Message> R call(MethodDescriptor<Q, R> method, Q request) {
    CallOptions options =
        timeoutMillis == 0
            ? CallOptions.DEFAULT
            : CallOptions.DEFAULT.withDeadlineAfter(timeoutMillis, TimeUnit.MILLISECONDS);
    UnaryCall<Q, R> call = new UnaryCall<>(channel, method, options);
    call.start();
    return call.ask(request, true);
  }

  /** A call whose response counts only once the final status has confirmed it. */
  private static final class UnaryCall<Q, R> extends BlockingCall<Q, R> {
    private @Nullable R response;
    private int responses;

    UnaryCall(Channel channel, MethodDescriptor<Q, R> method, CallOptions options) {
      super(channel, method, options);
    }

    @Override
    public void onMessage(R message) {
      response = message;
      responses++;
    }

    @Override
    public void onClose(Status status, Metadata trailers) {
      if (!status.isOk()) {
        fail(status.asRuntimeException(trailers));
      } else if (responses == 1) {
        answer(requireNonNull(response));
      } else {
        fail(Status.INTERNAL.withDescription(responses + " responses").asRuntimeException());
      }
    }
  }
}
