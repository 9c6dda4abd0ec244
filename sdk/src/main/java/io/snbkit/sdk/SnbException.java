package io.snbkit.sdk;

import org.jspecify.annotations.Nullable;

/** A failed operation. Each subclass means the same for every backend and over every transport. */
public abstract sealed class SnbException extends RuntimeException
    permits NotFoundException,
        InvalidArgumentException,
        AlreadyExistsException,
        ConflictException,
        NotImplementedException,
        UnauthenticatedException,
        UnavailableException,
        OutcomeUnknownException,
        InternalException {
  private static final long serialVersionUID = 1L;

  private final ErrorCode code;

  SnbException(ErrorCode code, String message, @Nullable Throwable cause) {
    super(message, cause);
    this.code = code;
  }

  /** The kind of failure, for a switch or for the wire. */
  public final ErrorCode code() {
    return code;
  }

  @Override
  public final String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
