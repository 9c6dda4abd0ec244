package io.snbkit.grpc.internal;

import com.google.protobuf.Message;
import io.grpc.MethodDescriptor;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.snbkit.protocol.grpc.internal.GrpcErrors;
import io.snbkit.protocol.grpc.internal.GrpcMethod;
import io.snbkit.protocol.grpc.internal.ProbeMethods;
import io.snbkit.protocol.grpc.internal.TransactionMethod;
import io.snbkit.protocol.grpc.v1.AdministrationGrpc;
import io.snbkit.protocol.grpc.v1.InfoRequest;
import io.snbkit.protocol.grpc.v1.InfoResponse;
import io.snbkit.protocol.grpc.v1.InteractiveGrpc;
import io.snbkit.protocol.grpc.v1.ResetRequest;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UpdateProbe;
import io.snbkit.sdk.internal.Endpoint;
import io.snbkit.sdk.internal.Failures;
import io.snbkit.sdk.internal.Instances;
import io.snbkit.sdk.internal.RemoteProvider;
import io.snbkit.sdk.internal.RemoteTransactions;
import io.snbkit.sdk.internal.Secrets;
import io.snbkit.sdk.internal.TransactionCall;
import io.snbkit.sdk.internal.Transport;
import io.snbkit.sdk.internal.Wire;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.transaction.Transactions;
import java.io.EOFException;
import java.io.IOException;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A backend behind {@code snb.proto}. All calling threads share one channel. */
final class GrpcBackend implements RemoteProvider.Server {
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
            : new UnaryTransport(channel, endpoint);
  }

  @Override
  @SuppressWarnings("unchecked") // The method of an operation's type maps that type's result.
  public <R> R execute(Operation<R> operation) {
    GrpcMethod method = GrpcMethod.of(operation.type());
    return (R)
        call(
            method.descriptor(),
            Failures.Sent.of(operation.type()),
            method.request(operation),
            method::result);
  }

  @Override
  public Optional<Transactions> transactions() {
    return Optional.of(new RemoteTransactions(this::send));
  }

  private <Q, R> R send(TransactionCall<Q, R> call, Q request) {
    TransactionMethod<Q, R> method = TransactionMethod.of(call);
    return call(
        method.descriptor(), call.sent(request), method.writeRequest(request), method::readReply);
  }

  @Override
  public Optional<UpdateProbe> updateProbe() {
    return Optional.of(this::probe);
  }

  private Presence probe(Update update) {
    return call(
        ProbeMethods.descriptor(update.type()),
        Failures.Sent.PROBE,
        GrpcMethod.of(update.type()).request(update),
        ProbeMethods::readReply);
  }

  @Override
  public void reset() {
    call(
        AdministrationGrpc.getResetMethod(),
        Failures.Sent.RESET,
        ResetRequest.getDefaultInstance(),
        reply -> reply);
  }

  private <Q extends Message, A extends Message, R> R call(
      MethodDescriptor<Q, A> method, Failures.Sent sent, Q request, Function<A, R> decode) {
    if (request.getSerializedSize() > Wire.MAX_REQUEST_BYTES) {
      throw Wire.requestTooLarge();
    }
    A reply;
    try {
      reply = transport.call(method, request);
    } catch (GrpcTransport.NotSent e) {
      throw notSent(e.status);
    } catch (StatusRuntimeException e) {
      throw failure(sent, e);
    }
    try {
      return decode.apply(reply);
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
    InvalidArgumentException fault = faultOfReply(failure);
    if (fault != null) {
      return Failures.unreadable(sent, address, fault);
    }
    return NO_ANSWER.contains(failure.getStatus().getCode())
        ? Failures.unanswered(sent, address, failure)
        : Failures.inDoubt(
            sent,
            ErrorCode.INTERNAL,
            "%s answered %s with %s".formatted(address, sent.name(), failure.getMessage()),
            failure);
  }

  /** The library gives up on a reply with the statuses of a lost call. Only its words differ. */
  private static @Nullable InvalidArgumentException faultOfReply(StatusRuntimeException failure) {
    if (failure.getCause() instanceof OutOfMemoryError full) {
      throw full;
    }
    String reason = Secrets.inAnswer(Failures.reason(failure));
    if (reason.contains("exceeds maximum size " + Wire.MAX_REPLY_BYTES)) {
      return Failures.replyTooLarge();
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
    // Whether a port that hangs up ends or resets the connection depends on what it has yet to
    // read.
    boolean hungUp =
        Stream.of("Network closed", "Connection reset", "Broken pipe").anyMatch(reason::contains);
    return Failures.notSent(address, hungUp ? new EOFException() : failure);
  }

  @Override
  public BackendInfo info() {
    try {
      InfoResponse info =
          transport.call(InteractiveGrpc.getInfoMethod(), InfoRequest.getDefaultInstance());
      return Instances.orAt(
          new BackendInfo(
              info.getName(),
              Wire.operations(info.getOperationsList()),
              info.getInstance(),
              info.getDataset(),
              info.getUnsynced(),
              info.getIncarnation()),
          address);
    } catch (GrpcTransport.NotSent e) {
      throw notSent(e.status);
    } catch (StatusRuntimeException e) {
      if (e.getStatus().getCode() == Status.Code.UNIMPLEMENTED) {
        return Instances.orAt(BackendInfo.complete(address), address);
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
