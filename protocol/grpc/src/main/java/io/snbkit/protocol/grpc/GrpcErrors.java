package io.snbkit.protocol.grpc;

import io.grpc.Metadata;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.snbkit.protocol.remote.StreamFailure;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.secrets.Secrets;
import io.snbkit.sdk.text.Display;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Converts typed errors to gRPC statuses, and back. */
public final class GrpcErrors {
  /**
   * This trailer marks a status as the server's own. The gRPC library also raises UNAVAILABLE
   * itself, even for a call that was handled.
   */
  public static final String TRAILER = "snb-error";

  private static final Metadata.Key<String> CODE =
      Metadata.Key.of(TRAILER, Metadata.ASCII_STRING_MARSHALLER);

  // Clients drop trailers of over 8 KiB, status and all, and a char takes up to 9 bytes there.
  private static final int MAX_DESCRIPTION = 800;

  private GrpcErrors() {}

  public static StatusRuntimeException toStatus(SnbException failure) {
    Status status =
        switch (failure.code()) {
          case NOT_FOUND -> Status.NOT_FOUND;
          case INVALID_ARGUMENT -> Status.INVALID_ARGUMENT;
          case ALREADY_EXISTS -> Status.ALREADY_EXISTS;
          case CONFLICT -> Status.ABORTED;
          case NOT_IMPLEMENTED -> Status.UNIMPLEMENTED;
          case UNAUTHENTICATED -> Status.UNAUTHENTICATED;
          case UNAVAILABLE -> Status.UNAVAILABLE;
          case OUTCOME_UNKNOWN -> Status.UNKNOWN;
          case INTERNAL -> Status.INTERNAL;
        };
    Metadata trailers = new Metadata();
    trailers.put(CODE, failure.code().id());
    return status
        .withDescription(Display.cut(failure.getMessage(), MAX_DESCRIPTION))
        .asRuntimeException(trailers);
  }

  /** Converts a failure as {@link #toStatus} does, for a call on a stream. */
  public static StreamFailure toStreamFailure(SnbException failure) {
    int status = toStatus(failure).getStatus().getCode().value();
    return new StreamFailure(status, failure.getMessage(), failure.code().id());
  }

  /** Returns the status with which the same call would have failed as a unary call. */
  public static StatusRuntimeException asStatus(StreamFailure failure) {
    Metadata trailers = new Metadata();
    ErrorCode.fromId(failure.snbError()).ifPresent(code -> trailers.put(CODE, code.id()));
    return Status.fromCodeValue(failure.status())
        .withDescription(failure.message().isEmpty() ? null : failure.message())
        .asRuntimeException(trailers);
  }

  /** Returns the error that a status stands for, or nothing if the call's outcome is unclear. */
  public static Optional<SnbException> fromStatus(StatusRuntimeException failure) {
    Metadata trailers = failure.getTrailers();
    Status status = failure.getStatus();
    String description = status.getDescription();
    return Optional.ofNullable(trailers == null ? null : trailers.get(CODE))
        .flatMap(ErrorCode::fromId)
        .or(() -> Optional.ofNullable(definiteCode(status.getCode())))
        .map(
            code ->
                code.exception(
                    description == null ? code.id() : Secrets.inAnswer(description), failure));
  }

  private static @Nullable ErrorCode definiteCode(Status.Code status) {
    return switch (status) {
      case NOT_FOUND -> ErrorCode.NOT_FOUND;
      case INVALID_ARGUMENT -> ErrorCode.INVALID_ARGUMENT;
      case ALREADY_EXISTS -> ErrorCode.ALREADY_EXISTS;
      case ABORTED -> ErrorCode.CONFLICT;
      case UNIMPLEMENTED -> ErrorCode.NOT_IMPLEMENTED;
      case UNAUTHENTICATED, PERMISSION_DENIED -> ErrorCode.UNAUTHENTICATED;
      default -> null;
    };
  }
}
