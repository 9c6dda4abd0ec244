package io.snbkit.sdk.limits;

/** What no operation or transaction may exceed, whichever backend runs it. */
public final class RequestLimits {
  /** The most elements of a list in a request. Datagen's longest have fewer than 100. */
  public static final int MAX_LIST_LENGTH = 10_000;

  /** The largest {@code limit} of a read. The benchmark's is 20. */
  public static final int MAX_ROW_LIMIT = 100_000;

  private RequestLimits() {}
}
