package io.snbkit.sdk;

import org.jspecify.annotations.Nullable;

/** A parameter, setting or input file is wrong. Nothing was written. */
public final class InvalidArgumentException extends SnbException {
  private static final long serialVersionUID = 1L;

  public InvalidArgumentException(String message) {
    this(message, null);
  }

  public InvalidArgumentException(String message, @Nullable Throwable cause) {
    super(ErrorCode.INVALID_ARGUMENT, message, cause);
  }
}
