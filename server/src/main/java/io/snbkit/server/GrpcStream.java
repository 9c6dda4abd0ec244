package io.snbkit.server;

import static java.util.Objects.requireNonNull;

import io.grpc.Metadata;
import io.grpc.ServerCall;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.snbkit.protocol.binary.BinaryMethod;
import io.snbkit.protocol.grpc.GrpcErrors;
import io.snbkit.protocol.remote.StreamAnswer;
import io.snbkit.protocol.remote.StreamCall;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.text.Display;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One stream of {@code stream.proto}. It reads a call only once the client is taking the last
 * answer, so a stream holds no more than a unary call does, and is under the same limits.
 */
final class GrpcStream extends ServerCall.Listener<byte[]> implements Reply<byte[]> {
  private enum State {
    /** The last answer is out, and the next call has not been asked for. */
    ANSWERED,
    READING,
    RUNNING,
    CLOSED
  }

  private final ServerCall<byte[], byte[]> stream;
  private final GrpcRoutes routes;
  private final Dispatcher dispatcher;
  private final Set<GrpcStream> open;
  private State state = State.ANSWERED;
  private boolean clientIsDone;
  private TransferBudget.@Nullable Transfer transfer;
  private @Nullable Runnable onAbandoned;

  /** The stream is a member of {@code open} from its start until it ends. */
  GrpcStream(
      ServerCall<byte[], byte[]> stream,
      GrpcRoutes routes,
      Dispatcher dispatcher,
      Set<GrpcStream> open) {
    this.stream = stream;
    this.routes = routes;
    this.dispatcher = dispatcher;
    this.open = open;
  }

  GrpcStream start() {
    GrpcGuard.onBytes(this::count);
    stream.sendHeaders(new Metadata());
    open.add(this);
    advance();
    return this;
  }

  /** Unless a call is running, asks for the next one or ends the stream. */
  synchronized void advance() {
    if (state == State.RUNNING || state == State.CLOSED) {
      return;
    }
    if (clientIsDone) {
      close(Status.OK, new Metadata());
    } else if (dispatcher.admission.isStopping()) {
      close(dispatcher.admission.refusal());
    } else if (state == State.ANSWERED && stream.isReady()) {
      state = State.READING;
      stream.request(1);
    }
  }

  private synchronized void count(long bytes) {
    if (state == State.READING) {
      transfer().grow(bytes).ifPresent(this::refuse);
    }
  }

  private TransferBudget.Transfer transfer() {
    if (transfer == null) {
      transfer = dispatcher.transfers.begin(this::expire);
    }
    return transfer;
  }

  private synchronized void expire() {
    if (state == State.READING && transfer != null && transfer.isOverdue()) {
      refuse(dispatcher.transfers.tooSlow());
    }
  }

  private void refuse(SnbException refusal) {
    dispatcher.metrics.countRefusal(refusal);
    close(refusal);
  }

  private void close(SnbException reason) {
    StatusRuntimeException status = GrpcErrors.toStatus(reason);
    close(status.getStatus(), requireNonNull(status.getTrailers()));
  }

  private void close(Status status, Metadata trailers) {
    state = State.CLOSED;
    // A stop then waits until the last answer has left.
    transfer().received();
    stream.close(status, trailers);
  }

  @Override
  public void onMessage(byte[] message) {
    // The guard ends the stream if this throws.
    StreamCall call = BinaryMethod.RUN.readRequest(message);
    synchronized (this) {
      if (state != State.READING) {
        return;
      }
      state = State.RUNNING;
      transfer().received();
    }
    GrpcRoutes.Route route = routes.byFullName.get(call.method());
    if (route == null) {
      fail(new NotImplementedException("there is no method " + Display.value(call.method())));
    } else {
      route.handle(call.request(), this);
    }
  }

  @Override
  public void succeed(byte[] response) {
    send(BinaryMethod.RUN.writeReply(new StreamAnswer(response, null)));
  }

  @Override
  public void fail(SnbException failure) {
    send(BinaryMethod.RUN.writeReply(new StreamAnswer(null, GrpcErrors.toStreamFailure(failure))));
  }

  private synchronized void send(byte[] answer) {
    if (state == State.RUNNING) {
      state = State.ANSWERED;
      onAbandoned = null;
      stream.sendMessage(answer);
      // The transfer ends last, so that a stop never finds a moment when no answer seems owed.
      TransferBudget.Transfer answered = transfer();
      transfer = null;
      advance();
      answered.end();
    }
  }

  @Override
  public synchronized void onAbandoned(Runnable action) {
    onAbandoned = action;
  }

  @Override
  public void onReady() {
    advance();
  }

  @Override
  public synchronized void onHalfClose() {
    clientIsDone = true;
    advance();
  }

  @Override
  public void onCancel() {
    Runnable action = end();
    if (action != null) {
      action.run();
    }
  }

  @Override
  public void onComplete() {
    end();
  }

  /** Ends the stream, and returns the action that abandons a call that is still running. */
  private synchronized @Nullable Runnable end() {
    state = State.CLOSED;
    open.remove(this);
    if (transfer != null) {
      transfer.end();
    }
    return onAbandoned;
  }
}
