package io.snbkit.acid;

import io.snbkit.sdk.text.EnumNames;

/** Names what can be done to a node while it works. */
public enum Fault {
  /** The node's processes end at once. Healing starts them again. */
  KILL,
  /** The node's processes get no time, and their connections stay open. */
  PAUSE,
  /** The node cannot reach the other nodes, but its clients can still reach it. */
  ISOLATE;

  /** Returns the fault's name on the command line, such as {@code pause}. */
  @Override
  public String toString() {
    return EnumNames.id(this);
  }
}
