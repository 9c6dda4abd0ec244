package io.snbkit.acid.internal.history;

import static java.util.Objects.requireNonNull;

import io.snbkit.acid.Fault;
import io.snbkit.sdk.InvalidArgumentException;
import org.jspecify.annotations.Nullable;

/**
 * Records one fault of one node, on the clock of the history's transactions.
 *
 * @param end when the fault was healed or, if it never was, when the history ended
 * @param effect what showed that the fault had struck, if anything did
 * @param doubt why no pass can follow this fault, if there is such a reason
 */
public record RecordedFault(
    Fault kind,
    String node,
    long start,
    long end,
    @Nullable String effect,
    @Nullable String doubt) {
  public RecordedFault {
    requireNonNull(kind, "kind");
    requireNonNull(node, "node");
    if (end < start) {
      throw new InvalidArgumentException("a fault ends before it starts; correct its times");
    }
  }

  /** Records a fault that nobody has watched. */
  public RecordedFault(Fault kind, String node, long start, long end) {
    this(kind, node, start, end, null, null);
  }
}
