package io.snbkit.sdk;

import io.snbkit.sdk.text.EnumNames;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The kinds of {@link SnbException}, one for each subclass. */
public enum ErrorCode {
  NOT_FOUND,
  INVALID_ARGUMENT,
  ALREADY_EXISTS,
  CONFLICT,
  NOT_IMPLEMENTED,
  UNAUTHENTICATED,
  UNAVAILABLE,
  OUTCOME_UNKNOWN,
  INTERNAL;

  /** Finds the code that has this {@link #id}. */
  public static Optional<ErrorCode> fromId(String id) {
    return Arrays.stream(values()).filter(code -> code.id().equals(id)).findFirst();
  }

  /** Returns the code's name on the wire, such as {@code not-found}. */
  public String id() {
    return EnumNames.id(this);
  }

  /** Makes the exception of this kind. */
  public SnbException exception(String message, @Nullable Throwable cause) {
    return switch (this) {
      case NOT_FOUND -> new NotFoundException(message, cause);
      case INVALID_ARGUMENT -> new InvalidArgumentException(message, cause);
      case ALREADY_EXISTS -> new AlreadyExistsException(message, cause);
      case CONFLICT -> new ConflictException(message, cause);
      case NOT_IMPLEMENTED -> new NotImplementedException(message, cause);
      case UNAUTHENTICATED -> new UnauthenticatedException(message, cause);
      case UNAVAILABLE -> new UnavailableException(message, cause);
      case OUTCOME_UNKNOWN -> new OutcomeUnknownException(message, cause);
      case INTERNAL -> new InternalException(message, cause);
    };
  }
}
