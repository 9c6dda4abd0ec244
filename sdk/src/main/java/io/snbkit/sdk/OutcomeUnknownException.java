package io.snbkit.sdk;

import org.jspecify.annotations.Nullable;

/** An update was sent and no clear answer came. It may or may not have been written. */
public final class OutcomeUnknownException extends SnbException {
  private static final long serialVersionUID = 1L;

  public OutcomeUnknownException(String message) {
    this(message, null);
  }

  public OutcomeUnknownException(String message, @Nullable Throwable cause) {
    super(ErrorCode.OUTCOME_UNKNOWN, message, cause);
  }
}
