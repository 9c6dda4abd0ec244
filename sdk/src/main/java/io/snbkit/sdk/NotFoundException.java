package io.snbkit.sdk;

import org.jspecify.annotations.Nullable;

/** The operation names something that the backend does not hold. Nothing was written. */
public final class NotFoundException extends SnbException {
  private static final long serialVersionUID = 1L;

  public NotFoundException(String message) {
    this(message, null);
  }

  public NotFoundException(String message, @Nullable Throwable cause) {
    super(ErrorCode.NOT_FOUND, message, cause);
  }
}
