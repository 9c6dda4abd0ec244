package io.snbkit.sdk.transaction;

import static java.util.Objects.requireNonNull;

import java.util.List;

/**
 * What a step saw. A read gives the item's value and list. A search for neighbours gives their
 * number and their ids, and an update of edges their number.
 */
public record Observation(boolean found, long value, List<Long> list) {
  /** The result of reading an item that does not exist, and of a step that reads nothing. */
  public static final Observation NOTHING = new Observation(false, 0, List.of());

  public Observation {
    list = List.copyOf(requireNonNull(list, "list"));
  }

  public static Observation of(long value, List<Long> list) {
    return new Observation(true, value, list);
  }
}
