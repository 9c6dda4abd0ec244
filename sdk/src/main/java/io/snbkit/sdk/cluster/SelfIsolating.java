package io.snbkit.sdk.cluster;

import io.snbkit.sdk.UnavailableException;

/**
 * The ability of a backend whose node can cut itself off from the other nodes, while its clients
 * still reach it. Such a node needs no command from the user for a partition.
 */
public interface SelfIsolating {
  /** Asks the node whether it can do that, and whether this login may tell it to. */
  boolean canIsolate();

  /**
   * Cuts the node off, or lets it join again. Asking twice for the same state does no harm.
   *
   * @throws UnavailableException if the node does not answer
   */
  void setIsolated(boolean isolated);
}
