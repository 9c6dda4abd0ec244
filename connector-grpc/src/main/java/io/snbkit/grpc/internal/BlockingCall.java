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
import io.snbkit.protocol.remote.Wire;
import io.snbkit.sdk.Cancellation;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.secrets.Secrets;
import io.snbkit.sdk.spi.Failures;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A unary gRPC call, as the thread sees it that waits for its answer. The thread wakes once, where
 * the library's blocking stubs wake it for headers, message and trailers.
 */
final class BlockingCall extends ClientCall.Listener<byte[]> {
  // With these messages, the library reports the two ways in which HTTP/2 promises that a stream
  // was not processed.
  private static final Pattern REFUSED =
      Pattern.compile(
          "RST_STREAM closed stream\\. HTTP/2 error code: REFUSED_STREAM"
              + "|Abrupt GOAWAY closed sent stream\\. HTTP/2 error code: NO_ERROR");

  private final ClientCall<byte[], byte[]> call;
  private final CompletableFuture<byte[]> answer = new CompletableFuture<>();
  private byte @Nullable [] response;
  private int responses;
  private volatile boolean reachedConnection;
  private volatile boolean heardFromServer;
  private boolean cancelled;

  BlockingCall(Channel channel, MethodDescriptor<byte[], byte[]> method, CallOptions options) {
    // The thread's context may belong to a server's call, whose end would cancel this call too.
    Context outer = Context.ROOT.attach();
    try {
      call = channel.newCall(method, options.withStreamTracerFactory(new SendTracer()));
    } finally {
      Context.ROOT.detach(outer);
    }
  }

  /** Sends the request and waits for its answer. It throws as {@link GrpcTransport#call} does. */
  byte[] ask(byte[] request) {
    if (Thread.currentThread().isInterrupted()) {
      throw new GrpcTransport.NotSent(interrupted());
    }
    call.start(this, new Metadata());
    call.request(Integer.MAX_VALUE);
    try (Cancellation.Registration unused = Cancellation.current().onRequest(this::cancel)) {
      send(request);
      return answer.get();
    } catch (ExecutionException e) {
      throw failure((StatusRuntimeException) requireNonNull(e.getCause()));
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
    if (status.getCause() instanceof OutOfMemoryError full) {
      throw full;
    }
    String description = String.valueOf(status.getStatus().getDescription());
    // The library reports an answer over the limit like a lost call.
    if (Failures.reason(status).contains("exceeds maximum size " + Wire.MAX_REPLY_BYTES)) {
      return Wire.replyTooLarge();
    }
    if (description.equals("Failed to read message.")) {
      return new InvalidArgumentException(Secrets.inAnswer(Failures.reason(status)), status);
    }
    // The library repeats a refused call once, and reports a second refusal like a lost call.
    boolean refused = !heardFromServer && REFUSED.matcher(description).lookingAt();
    return reachedConnection && !refused ? status : new GrpcTransport.NotSent(status);
  }

  private synchronized void send(byte[] request) {
    if (!cancelled) {
      call.sendMessage(request);
      call.halfClose();
    }
  }

  private synchronized void cancel() {
    cancelled = true;
    call.cancel("the caller no longer waits", null);
  }

  @Override
  public void onMessage(byte[] message) {
    response = message;
    responses++;
  }

  /** The response counts only once the final status has confirmed it. */
  @Override
  public void onClose(Status status, Metadata trailers) {
    if (!status.isOk()) {
      answer.completeExceptionally(status.asRuntimeException(trailers));
    } else if (responses == 1) {
      answer.complete(requireNonNull(response));
    } else {
      answer.completeExceptionally(
          Status.INTERNAL.withDescription(responses + " responses").asRuntimeException());
    }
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
