package io.snbkit.acid.internal.history;

import java.util.EnumSet;
import java.util.List;

/**
 * Names what orders two transactions besides their reads and appends. Each order holds the ones
 * before it, since a client begins a transaction only after its last has ended.
 */
public enum Order {
  NONE(""),
  /** A transaction follows the earlier commits of its own client. */
  SESSION("-process"),
  /** A transaction follows every commit that had returned before it began. */
  REAL_TIME("-realtime");

  private final String suffix;

  Order(String suffix) {
    this.suffix = suffix;
  }

  /** Returns Elle's name for a cycle that needs this order, such as {@code G1c-realtime}. */
  public String nameOf(String cycle) {
    return cycle + suffix;
  }

  /** Returns the orders up to this one, from the weakest. */
  public List<Order> withWeaker() {
    return List.copyOf(EnumSet.range(NONE, this));
  }
}
