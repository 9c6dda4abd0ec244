package io.snbkit.sdk;

import org.jspecify.annotations.Nullable;

/** The backend did not accept the caller. Nothing was written. */
public final class UnauthenticatedException extends SnbException {
  private static final long serialVersionUID = 1L;

  public UnauthenticatedException(String message) {
    this(message, null);
  }

  public UnauthenticatedException(String message, @Nullable Throwable cause) {
    super(ErrorCode.UNAUTHENTICATED, message, cause);
  }
}
