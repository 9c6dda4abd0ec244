package io.snbkit.server;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.InvalidProtocolBufferException;
import io.grpc.Context;
import io.grpc.ForwardingServerCall.SimpleForwardingServerCall;
import io.grpc.ForwardingServerCallListener.SimpleForwardingServerCallListener;
import io.grpc.Metadata;
import io.grpc.MethodDescriptor;
import io.grpc.ServerCall;
import io.grpc.ServerCallHandler;
import io.grpc.ServerInterceptor;
import io.grpc.ServerStreamTracer;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.grpc.health.v1.HealthGrpc;
import io.snbkit.protocol.grpc.GrpcErrors;
import io.snbkit.protocol.grpc.GrpcMethods;
import io.snbkit.protocol.remote.endpoint.Token;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnauthenticatedException;
import java.io.InputStream;
import java.util.Optional;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Checks the token of every call but the health checks, and holds calls to the limits of {@link
 * TransferBudget} and {@link GrpcRequests}. Only a tracer sees the bytes of a message that is still
 * arriving, and only an interceptor can refuse its call, so this class is both.
 */
final class GrpcGuard extends ServerStreamTracer.Factory implements ServerInterceptor {
  private static final Context.Key<ByteTracer> BYTE_TRACER = Context.key("snbkit-meter");

  private final Metrics metrics;
  private final TransferBudget transfers;
  private final @Nullable Token token;

  GrpcGuard(Metrics metrics, TransferBudget transfers, @Nullable Token token) {
    this.metrics = metrics;
    this.transfers = transfers;
    this.token = token;
  }

  @Override
  public ServerStreamTracer newServerStreamTracer(String method, Metadata headers) {
    return new ByteTracer();
  }

  @Override
  public <Q, R> ServerCall.Listener<Q> interceptCall(
      ServerCall<Q, R> call, Metadata headers, ServerCallHandler<Q, R> next) {
    MethodDescriptor<Q, R> method = call.getMethodDescriptor();
    if (token != null && !HealthGrpc.SERVICE_NAME.equals(method.getServiceName())) {
      Optional<UnauthenticatedException> refusal =
          token.refusal(headers.get(GrpcMethods.AUTHORIZATION));
      if (refusal.isPresent()) {
        close(call, refusal.get());
        return new ServerCall.Listener<>() {};
      }
    }
    GuardedCall<Q, R> guarded = new GuardedCall<>(call);
    if (!method.getType().clientSendsOneMessage()) {
      guarded.transfer.removeDeadline();
    }
    onBytes(guarded::count);
    return guarded.listenWith(next.startCall(guarded, headers));
  }

  /** Sends the starting call's byte counts to {@code counter}, in place of any earlier counter. */
  static void onBytes(LongConsumer counter) {
    requireNonNull(BYTE_TRACER.get()).counter = counter;
  }

  private void close(ServerCall<?, ?> call, SnbException refusal) {
    metrics.countRefusal(refusal);
    StatusRuntimeException status = GrpcErrors.toStatus(refusal);
    call.close(status.getStatus(), requireNonNull(status.getTrailers()));
  }

  private static final class ByteTracer extends ServerStreamTracer {
    volatile LongConsumer counter = bytes -> {};

    @Override
    public Context filterContext(Context context) {
      return context.withValue(BYTE_TRACER, this);
    }

    @Override
    public void inboundWireSize(long bytes) {
      counter.accept(bytes);
    }
  }

  /** A call that another thread may refuse for as long as its request is incomplete. */
  private final class GuardedCall<Q, R> extends SimpleForwardingServerCall<Q, R> {
    final TransferBudget.Transfer transfer = transfers.begin(() -> refuse(transfers.tooSlow()));
    private boolean received;
    private boolean closed;

    GuardedCall(ServerCall<Q, R> call) {
      super(call);
    }

    void count(long bytes) {
      transfer.grow(bytes).ifPresent(this::refuse);
    }

    synchronized void refuse(SnbException refusal) {
      if (!received && !closed) {
        GrpcGuard.this.close(this, refusal);
      }
    }

    @Override
    public synchronized void close(Status status, Metadata trailers) {
      if (!closed) {
        closed = true;
        super.close(status, trailers);
      }
    }

    private synchronized boolean isOpen() {
      return !closed;
    }

    private synchronized boolean receive() {
      received = true;
      return !closed;
    }

    ServerCall.Listener<Q> listenWith(ServerCall.Listener<Q> listener) {
      return new SimpleForwardingServerCallListener<>(listener) {
        @Override
        public void onMessage(Q message) {
          if (!isOpen()) {
            return;
          }
          try {
            GrpcRequests.check(getMethodDescriptor(), (InputStream) message);
            super.onMessage(message);
          } catch (InvalidArgumentException refusal) {
            refuse(refusal);
          } catch (StatusRuntimeException e) {
            if (!(e.getCause() instanceof InvalidProtocolBufferException unparsed)) {
              throw e;
            }
            refuse(GrpcRequests.malformed(getMethodDescriptor(), unparsed));
          }
        }

        @Override
        public void onHalfClose() {
          if (receive()) {
            // A health watch never ends, so a stop must not wait for it.
            if (getMethodDescriptor().getType().serverSendsOneMessage()) {
              transfer.received();
            } else {
              transfer.end();
            }
            super.onHalfClose();
          }
        }

        @Override
        public void onComplete() {
          transfer.end();
          super.onComplete();
        }

        @Override
        public void onCancel() {
          transfer.end();
          super.onCancel();
        }
      };
    }
  }
}
