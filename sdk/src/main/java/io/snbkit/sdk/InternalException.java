package io.snbkit.sdk;

import org.jspecify.annotations.Nullable;

/**
 * The backend failed while reading, or its answer broke the protocol. An update never ends so: it
 * ends in {@link OutcomeUnknownException}.
 */
public final class InternalException extends SnbException {
  private static final long serialVersionUID = 1L;

  public InternalException(String message) {
    this(message, null);
  }

  public InternalException(String message, @Nullable Throwable cause) {
    super(ErrorCode.INTERNAL, message, cause);
  }
}
