package io.snbkit.sdk.internal;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import java.util.Arrays;
import java.util.Collection;
import java.util.Set;
import java.util.stream.Collectors;

/** What the HTTP and gRPC protocols share. */
public final class Wire {
  /** The largest request. The benchmark's longest text is 1 MB. */
  public static final int MAX_REQUEST_BYTES = 16 << 20;

  /** The largest reply that a connector accepts. */
  public static final int MAX_REPLY_BYTES = 256 << 20;

  /** The most elements of a list in a request. Datagen's longest have fewer than 100. */
  public static final int MAX_LIST_LENGTH = 10_000;

  /** The largest {@code limit} of a read. The benchmark's is 20. */
  public static final int MAX_ROW_LIMIT = 100_000;

  /**
   * The most values in a request, at any depth. One whose lists are all full has fewer, so a server
   * can refuse more before it builds any.
   */
  public static final int MAX_REQUEST_VALUES = 100_000;

  /** The default limit of a server's open transactions. */
  public static final int MAX_OPEN_TRANSACTIONS = 256;

  /** The default time after which a server rolls back an idle transaction. */
  public static final int TRANSACTION_IDLE_SECONDS = 30;

  /** The default limit of the calls that wait for one of a server's pools. */
  public static final int MAX_QUEUED_CALLS = 1024;

  /** The default time in which a request must have arrived, and an answer have been taken. */
  public static final int TRANSFER_SECONDS = 30;

  /** The default time for which a stopping server waits for the calls in flight. */
  public static final int STOP_SECONDS = 30;

  private Wire() {}

  public static InvalidArgumentException requestTooLarge() {
    return new InvalidArgumentException(
        "the request is over the limit of %s MiB; send less text"
            .formatted(MAX_REQUEST_BYTES >> 20));
  }

  /** {@code field} is the one of the request in which the count ran out. */
  public static InvalidArgumentException tooManyValues(String field) {
    return new InvalidArgumentException(
        "%s takes the request past %s values; give a list at most %s elements"
            .formatted(Display.cut(field), MAX_REQUEST_VALUES, MAX_LIST_LENGTH));
  }

  /** Leaves out names that only a later version knows. */
  public static Set<OperationType> operations(Collection<String> names) {
    return Arrays.stream(OperationType.values())
        .filter(type -> names.contains(type.name()))
        .collect(Collectors.toSet());
  }
}
