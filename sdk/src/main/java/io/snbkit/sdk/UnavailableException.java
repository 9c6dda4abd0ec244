package io.snbkit.sdk;

import org.jspecify.annotations.Nullable;

/**
 * The backend gave no answer, and nothing was written: the operation was a read, or was never sent,
 * or was turned away unread. It is safe to repeat.
 */
public final class UnavailableException extends SnbException {
  private static final long serialVersionUID = 1L;

  public UnavailableException(String message) {
    this(message, null);
  }

  public UnavailableException(String message, @Nullable Throwable cause) {
    super(ErrorCode.UNAVAILABLE, message, cause);
  }
}
