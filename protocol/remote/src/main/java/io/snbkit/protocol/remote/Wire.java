package io.snbkit.protocol.remote;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.limits.AnswerSize;
import io.snbkit.sdk.limits.RequestLimits;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.text.Display;
import java.util.Arrays;
import java.util.Collection;
import java.util.Set;
import java.util.stream.Collectors;

/** The size limits that both protocols have, and the errors for exceeding them. */
public final class Wire {
  /** The longest text of the benchmark has 1 MB, so every valid request fits. */
  public static final int MAX_REQUEST_BYTES = 16 << 20;

  /** A connector refuses a larger reply. */
  public static final int MAX_REPLY_BYTES = AnswerSize.MAX_BYTES;

  /**
   * A request may have this many values, counted at any depth. A request whose lists are all full
   * has fewer, so a server can refuse one with more before it builds any value.
   */
  public static final int MAX_REQUEST_VALUES = 100_000;

  private Wire() {}

  /** Pass this to {@link Failures#unreadable}, since another server would send as much. */
  public static InvalidArgumentException replyTooLarge() {
    return new InvalidArgumentException(
        "it is over the limit of %s MiB; ask for fewer rows".formatted(MAX_REPLY_BYTES >> 20));
  }

  public static InvalidArgumentException requestTooLarge() {
    return new InvalidArgumentException(
        "the request is over the limit of %s MiB; send less text"
            .formatted(MAX_REQUEST_BYTES >> 20));
  }

  /** {@code field} names the field of the request in which the count passed the limit. */
  public static InvalidArgumentException tooManyValues(String field) {
    return new InvalidArgumentException(
        "%s takes the request past %s values; give a list at most %s elements"
            .formatted(Display.cut(field), MAX_REQUEST_VALUES, RequestLimits.MAX_LIST_LENGTH));
  }

  /** Returns the operations with these names, and skips names that only a later version knows. */
  public static Set<OperationType> operations(Collection<String> names) {
    return Arrays.stream(OperationType.values())
        .filter(type -> names.contains(type.name()))
        .collect(Collectors.toSet());
  }
}
