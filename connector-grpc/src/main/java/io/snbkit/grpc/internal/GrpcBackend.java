package io.snbkit.grpc.internal;

import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.snbkit.protocol.binary.BinaryMethod;
import io.snbkit.protocol.grpc.GrpcErrors;
import io.snbkit.protocol.remote.InfoMessage;
import io.snbkit.protocol.remote.TransactionCall;
import io.snbkit.protocol.remote.Wire;
import io.snbkit.protocol.remote.client.RemoteBackend;
import io.snbkit.protocol.remote.endpoint.Endpoint;
import io.snbkit.protocol.remote.endpoint.Transport;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.identity.InstanceIds;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.Failures;
import java.io.EOFException;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Stream;

/** A backend behind {@code snb.proto}. */
final class GrpcBackend extends RemoteBackend {
  private static final Set<Status.Code> NO_ANSWER =
      EnumSet.of(
          Status.Code.UNAVAILABLE,
          Status.Code.DEADLINE_EXCEEDED,
          Status.Code.CANCELLED,
          Status.Code.RESOURCE_EXHAUSTED);
  private static final Failures.Sent INFO = new Failures.Sent("the info call", false);

  private final String address;
  private final GrpcTransport transport;

  GrpcBackend(Endpoint endpoint) {
    address = endpoint.address("grpc");
    Transport chosen = Transport.choose("grpc", endpoint.transport());
    transport =
        chosen == Transport.GRPC_STREAM
            ? new StreamTransport(endpoint)
            : new UnaryTransport(endpoint);
  }

  @Override
  @SuppressWarnings("unchecked") // The method of an operation's type maps that type's result.
  public <R> R execute(Operation<R> operation) {
    OperationType type = operation.type();
    return (R) call(BinaryMethod.of(type), Failures.Sent.of(type), operation);
  }

  @Override
  protected <Q, R> R send(TransactionCall<Q, R> call, Q request) {
    return call(BinaryMethod.carrying(call), call.sent(request), request);
  }

  @Override
  public Presence probe(Update update) {
    return call(BinaryMethod.probing(update.type()), Failures.Sent.PROBE, update);
  }

  @Override
  protected void reset() {
    call(BinaryMethod.RESET, Failures.Sent.RESET, new TransactionCall.Empty());
  }

  private <Q, R> R call(BinaryMethod<Q, R> method, Failures.Sent sent, Q request) {
    try {
      return exchange(method, sent, request);
    } catch (StatusRuntimeException e) {
      throw failure(sent, e);
    }
  }

  private <Q, R> R exchange(BinaryMethod<Q, R> method, Failures.Sent sent, Q request) {
    byte[] bytes = method.writeRequest(request);
    try {
      return method.readReply(transport.call(method.name(), bytes));
    } catch (GrpcTransport.TooLarge e) {
      throw Wire.requestTooLarge();
    } catch (GrpcTransport.NotSent e) {
      throw notSent(e.status);
    } catch (InvalidArgumentException e) {
      throw Failures.unreadable(sent, address, e);
    }
  }

  private SnbException failure(Failures.Sent sent, StatusRuntimeException failure) {
    SnbException known = GrpcErrors.fromStatus(failure).orElse(null);
    if (known != null) {
      return known instanceof InternalException
          ? Failures.inDoubt(sent, ErrorCode.INTERNAL, known.getMessage(), failure)
          : known;
    }
    String answer = "%s answered %s with %s".formatted(address, sent.name(), failure.getMessage());
    return NO_ANSWER.contains(failure.getStatus().getCode())
        ? Failures.unanswered(sent, address, failure)
        : Failures.inDoubt(sent, ErrorCode.INTERNAL, answer, failure);
  }

  private SnbException notSent(StatusRuntimeException failure) {
    String reason = Failures.reason(failure);
    if (reason.contains("was not SETTINGS")) {
      return Failures.notSent(address, BlockingSocket.notGrpc());
    }
    // A port that hangs up either closes or resets the connection, depending on its unread bytes.
    boolean hungUp =
        Stream.of("Network closed", "Connection reset", "Broken pipe").anyMatch(reason::contains);
    return Failures.notSent(address, hungUp ? new EOFException() : failure);
  }

  @Override
  public BackendInfo info() {
    try {
      InfoMessage info = exchange(BinaryMethod.INFO, INFO, new TransactionCall.Empty());
      return InstanceIds.orAt(info.toInfo(), address);
    } catch (StatusRuntimeException e) {
      if (e.getStatus().getCode() == Status.Code.UNIMPLEMENTED) {
        return InstanceIds.orAt(BackendInfo.complete(address), address);
      }
      throw GrpcErrors.fromStatus(e).orElseGet(() -> notSent(e));
    }
  }

  @Override
  public void close() {
    transport.close();
  }
}
