package io.snbkit.sdk;

import org.jspecify.annotations.Nullable;

/** The update repeats something that the backend holds. Nothing was written. */
public final class AlreadyExistsException extends SnbException {
  private static final long serialVersionUID = 1L;

  public AlreadyExistsException(String message) {
    this(message, null);
  }

  public AlreadyExistsException(String message, @Nullable Throwable cause) {
    super(ErrorCode.ALREADY_EXISTS, message, cause);
  }
}
