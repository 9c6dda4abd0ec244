package io.snbkit.sdk;

import org.jspecify.annotations.Nullable;

/** The backend rolled the operation back because of a concurrent one. It is safe to repeat. */
public final class ConflictException extends SnbException {
  private static final long serialVersionUID = 1L;

  public ConflictException(String message) {
    this(message, null);
  }

  public ConflictException(String message, @Nullable Throwable cause) {
    super(ErrorCode.CONFLICT, message, cause);
  }
}
