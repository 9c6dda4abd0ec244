package io.snbkit.grpc.internal;

import static java.util.Objects.requireNonNull;

import io.grpc.Attributes;
import io.grpc.CallOptions;
import io.grpc.Channel;
import io.grpc.ClientCall;
import io.grpc.ClientStreamTracer;
import io.grpc.Context;
import io.grpc.Metadata;
import io.grpc.MethodDescriptor;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.snbkit.sdk.Cancellation;
import io.snbkit.sdk.UnavailableException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A gRPC call or stream, as a thread sees it that waits for one answer at a time. The thread wakes
 * once for each, where the library's blocking stubs wake it for headers, message and trailers.
 */
abstract class BlockingCall<Q, R> extends ClientCall.Listener<R> {
  // With these messages, the library reports the two ways in which HTTP/2 promises that a stream
  // was not processed.
  private static final Pattern REFUSED =
      Pattern.compile(
          "RST_STREAM closed stream\\. HTTP/2 error code: REFUSED_STREAM"
              + "|Abrupt GOAWAY closed sent stream\\. HTTP/2 error code: NO_ERROR");

  private final ClientCall<Q, R> call;
  private volatile CompletableFuture<R> answer = new CompletableFuture<>();
  private volatile @Nullable StatusRuntimeException end;
  private volatile boolean reachedConnection;
  private volatile boolean heardFromServer;
  private volatile boolean cancelled;

  BlockingCall(Channel channel, MethodDescriptor<Q, R> method, CallOptions options) {
    // The thread's context may belong to a server's call, whose end would cancel this call too.
    Context outer = Context.ROOT.attach();
    try {
      call = channel.newCall(method, options.withStreamTracerFactory(new SendTracer()));
    } finally {
      Context.ROOT.detach(outer);
    }
  }

  /** Starts the call. This must precede {@link #ask}. */
  final void start() {
    call.start(this, new Metadata());
    call.request(Integer.MAX_VALUE);
  }

  /**
   * Sends a request and waits for its answer. After the {@code last} one, the call is half-closed.
   *
   * @throws StatusRuntimeException as {@link GrpcTransport#call} does
   */
  final R ask(Q request, boolean last) {
    if (Thread.currentThread().isInterrupted()) {
      cancel();
      throw new GrpcTransport.NotSent(interrupted());
    }
    CompletableFuture<R> awaited = new CompletableFuture<>();
    answer = awaited;
    StatusRuntimeException earlier = end;
    if (earlier != null) {
      throw failure(earlier);
    }
    try (Cancellation.Registration unused = Cancellation.current().onRequest(this::cancel)) {
      send(request, last);
      return awaited.get();
    } catch (ExecutionException e) {
      throw failure(requireNonNull(end));
    } catch (InterruptedException e) {
      cancel();
      Thread.currentThread().interrupt();
      // This is never NotSent, since a connection may be taking the call at this moment.
      throw interrupted();
    } catch (UnavailableException abandonedAlready) {
      cancel();
      throw abandonedAlready;
    }
  }

  private static StatusRuntimeException interrupted() {
    return Status.CANCELLED.withDescription("interrupted").asRuntimeException();
  }

  private RuntimeException failure(StatusRuntimeException status) {
    // The library repeats a refused call once, and reports a second refusal like a lost call.
    boolean refused =
        !heardFromServer
            && REFUSED.matcher(String.valueOf(status.getStatus().getDescription())).lookingAt();
    return reachedConnection && !refused ? status : new GrpcTransport.NotSent(status);
  }

  private synchronized void send(Q request, boolean last) {
    if (!cancelled) {
      call.sendMessage(request);
      if (last) {
        call.halfClose();
      }
    }
  }

  final synchronized void cancel() {
    cancelled = true;
    call.cancel("the caller no longer waits", null);
  }

  /** A cancelled call has ended for its caller, although the library says so only later. */
  final boolean hasEnded() {
    return end != null || cancelled;
  }

  /** Hands the response to the waiting thread, and returns false if no thread was waiting. */
  final boolean answer(R response) {
    return answer.complete(response);
  }

  final void fail(StatusRuntimeException status) {
    end = status;
    answer.completeExceptionally(status);
  }

  /** Distinguishes a call that never had a connection from a call that may have been sent. */
  private final class SendTracer extends ClientStreamTracer.Factory {
    @Override
    public ClientStreamTracer newClientStreamTracer(
        ClientStreamTracer.StreamInfo info, Metadata headers) {
      // The library makes a further attempt only if no server has processed the last one.
      reachedConnection = false;
      return new ClientStreamTracer() {
        @Override
        public void inboundHeaders() {
          heardFromServer = true;
        }

        @Override
        public void inboundTrailers(Metadata trailers) {
          heardFromServer = true;
        }

        @Override
        public void streamCreated(Attributes transport, Metadata sentHeaders) {
          reachedConnection = true;
        }
      };
    }
  }
}
