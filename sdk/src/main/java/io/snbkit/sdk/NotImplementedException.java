package io.snbkit.sdk;

import org.jspecify.annotations.Nullable;

/** The backend does not offer the operation. Nothing was written. */
public final class NotImplementedException extends SnbException {
  private static final long serialVersionUID = 1L;

  public NotImplementedException(String message) {
    this(message, null);
  }

  public NotImplementedException(String message, @Nullable Throwable cause) {
    super(ErrorCode.NOT_IMPLEMENTED, message, cause);
  }
}
