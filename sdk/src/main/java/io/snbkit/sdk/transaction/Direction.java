package io.snbkit.sdk.transaction;

/** Which of a node's edges to follow. */
public enum Direction {
  /** Those that end at the node. */
  INCOMING,
  /** Those that start at the node. */
  OUTGOING
}
