package io.snbkit.acid.internal.history;

import static java.util.Objects.requireNonNull;

import io.snbkit.acid.Fault;
import io.snbkit.sdk.InvalidArgumentException;

/**
 * Records one fault of one node, on the clock of the history's transactions.
 *
 * @param end when the fault was healed or, if it never was, when the history ended
 */
public record RecordedFault(Fault kind, String node, long start, long end) {
  public RecordedFault {
    requireNonNull(kind, "kind");
    requireNonNull(node, "node");
    if (end < start) {
      throw new InvalidArgumentException("a fault ends before it starts; correct its times");
    }
  }
}
