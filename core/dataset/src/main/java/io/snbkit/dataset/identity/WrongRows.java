package io.snbkit.dataset.identity;

import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.SnbException;

/** Marks the failure of a query that has found rows, but not of the operation's form. */
public final class WrongRows extends Exception {
  private static final long serialVersionUID = 1L;

  private WrongRows(String message) {
    super(message, null, false, false);
  }

  public static InternalException failure(String message) {
    return new InternalException(message, new WrongRows(message));
  }

  static boolean caused(SnbException failure) {
    return failure.getCause() instanceof WrongRows;
  }
}
