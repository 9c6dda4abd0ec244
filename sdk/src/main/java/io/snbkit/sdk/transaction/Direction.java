package io.snbkit.sdk.transaction;

/** Which of a node's edges to follow. */
public enum Direction {
  /** Follows the edges that end at the node. */
  INCOMING,
  /** Follows the edges that start at the node. */
  OUTGOING
}
