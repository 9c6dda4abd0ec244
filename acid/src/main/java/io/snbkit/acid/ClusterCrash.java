package io.snbkit.acid;

import java.time.Duration;
import java.util.List;

/**
 * Describes what one round of a durability check did to a cluster.
 *
 * @param round the round's number, from 1
 * @param killed the nodes that were seen to die. It is empty if the check reached the cluster only
 *     through one address, and so cannot name them.
 * @param nodes how many nodes the cluster is known to have
 * @param withoutService the longest time between two acknowledgements, from the last one before the
 *     kill on. If no node was left, it ends when the nodes answer again.
 */
public record ClusterCrash(
    int round, Kind kind, List<String> killed, int nodes, Duration withoutService) {
  /** Tells which kind of crash a round has tested. */
  public enum Kind {
    /** Every node died. */
    ALL_NODES,
    /** A node that took updates died, and the others went on without it. */
    FAILOVER,
    /** Only nodes that took no updates died, and the others went on without them. */
    REPLICA,
    /** Not every node is known to have died, but the service came back only after the restart. */
    RESTART
  }

  public ClusterCrash {
    killed = List.copyOf(killed);
  }
}
