package io.snbkit.grpc.internal;

import com.google.protobuf.Message;
import io.grpc.MethodDescriptor;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.snbkit.protocol.grpc.GrpcErrors;
import io.snbkit.protocol.grpc.GrpcInfo;
import io.snbkit.protocol.grpc.GrpcMethod;
import io.snbkit.protocol.grpc.v1.AdministrationGrpc;
import io.snbkit.protocol.grpc.v1.InfoRequest;
import io.snbkit.protocol.grpc.v1.InfoResponse;
import io.snbkit.protocol.grpc.v1.InteractiveGrpc;
import io.snbkit.protocol.grpc.v1.ResetRequest;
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
import io.snbkit.sdk.secrets.Secrets;
import io.snbkit.sdk.spi.Failures;
import java.io.EOFException;
import java.io.IOException;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A backend behind {@code snb.proto}. All calling threads share one channel. */
final class GrpcBackend extends RemoteBackend {
  private static final Set<Status.Code> NO_ANSWER =
      EnumSet.of(
          Status.Code.UNAVAILABLE,
          Status.Code.DEADLINE_EXCEEDED,
          Status.Code.CANCELLED,
          Status.Code.RESOURCE_EXHAUSTED);

  private final String address;
  private final ServerChannel channel;
  private final GrpcTransport transport;

  GrpcBackend(Endpoint endpoint) {
    address = endpoint.address("grpc");
    Transport chosen = Transport.choose("grpc", endpoint.transport());
    channel = new ServerChannel(endpoint);
    transport =
        chosen == Transport.GRPC_STREAM
            ? new StreamTransport(channel, endpoint)
            : new UnaryTransport(channel, endpoint.readTimeout().toMillis());
  }

  @Override
  @SuppressWarnings("unchecked") // The method of an operation's type maps that type's result.
  public <R> R execute(Operation<R> operation) {
    OperationType type = operation.type();
    return (R) call(GrpcMethod.of(type), Failures.Sent.of(type), operation);
  }

  @Override
  protected <Q, R> R send(TransactionCall<Q, R> call, Q request) {
    return call(GrpcMethod.carrying(call), call.sent(request), request);
  }

  @Override
  public Presence probe(Update update) {
    return call(GrpcMethod.probing(update.type()), Failures.Sent.PROBE, update);
  }

  @Override
  protected void reset() {
    ResetRequest request = ResetRequest.getDefaultInstance();
    exchange(AdministrationGrpc.getResetMethod(), Failures.Sent.RESET, request);
  }

  private <Q, R> R call(GrpcMethod<Q, R> method, Failures.Sent sent, Q request) {
    Message reply = exchange(method.descriptor(), sent, method.writeRequest(request));
    try {
      return method.readReply(reply);
    } catch (InvalidArgumentException e) {
      throw Failures.unreadable(sent, address, e);
    }
  }

  private <Q extends Message> Message exchange(
      MethodDescriptor<Q, ? extends Message> method, Failures.Sent sent, Q request) {
    if (request.getSerializedSize() > Wire.MAX_REQUEST_BYTES) {
      throw Wire.requestTooLarge();
    }
    try {
      return transport.call(method, request);
    } catch (GrpcTransport.NotSent e) {
      throw notSent(e.status);
    } catch (StatusRuntimeException e) {
      throw failure(sent, e);
    }
  }

  private SnbException failure(Failures.Sent sent, StatusRuntimeException failure) {
    SnbException known = GrpcErrors.fromStatus(failure).orElse(null);
    if (known != null) {
      return known instanceof InternalException
          ? Failures.inDoubt(sent, ErrorCode.INTERNAL, known.getMessage(), failure)
          : known;
    }
    InvalidArgumentException fault = faultOfReply(failure);
    if (fault != null) {
      return Failures.unreadable(sent, address, fault);
    }
    String answer = "%s answered %s with %s".formatted(address, sent.name(), failure.getMessage());
    return NO_ANSWER.contains(failure.getStatus().getCode())
        ? Failures.unanswered(sent, address, failure)
        : Failures.inDoubt(sent, ErrorCode.INTERNAL, answer, failure);
  }

  /** Finds an unreadable reply, which the library reports as a lost call with another message. */
  private static @Nullable InvalidArgumentException faultOfReply(StatusRuntimeException failure) {
    if (failure.getCause() instanceof OutOfMemoryError full) {
      throw full;
    }
    String reason = Secrets.inAnswer(Failures.reason(failure));
    if (reason.contains("exceeds maximum size " + Wire.MAX_REPLY_BYTES)) {
      return Wire.replyTooLarge();
    }
    return "Failed to read message.".equals(failure.getStatus().getDescription())
        ? new InvalidArgumentException(reason, failure)
        : null;
  }

  private SnbException notSent(StatusRuntimeException failure) {
    String reason = Failures.reason(failure);
    if (reason.contains("was not SETTINGS")) {
      return Failures.notSent(address, new IOException("the port does not speak gRPC"));
    }
    // A port that hangs up either closes or resets the connection, depending on its unread bytes.
    boolean hungUp =
        Stream.of("Network closed", "Connection reset", "Broken pipe").anyMatch(reason::contains);
    return Failures.notSent(address, hungUp ? new EOFException() : failure);
  }

  @Override
  public BackendInfo info() {
    try {
      InfoResponse info =
          transport.call(InteractiveGrpc.getInfoMethod(), InfoRequest.getDefaultInstance());
      return InstanceIds.orAt(GrpcInfo.fromMessage(info), address);
    } catch (GrpcTransport.NotSent e) {
      throw notSent(e.status);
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
    channel.close();
  }
}
