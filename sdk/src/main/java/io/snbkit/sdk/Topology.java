package io.snbkit.sdk;

import static java.util.Objects.requireNonNull;

/**
 * What a backend knows of the cluster that it belongs to. A check that reached fewer nodes than the
 * cluster has gives no plain pass.
 *
 * @param kind the kind of cluster, for people to read, such as {@code Galera}. It is empty for a
 *     single node.
 * @param nodes how many nodes the cluster is known to have, including this one and any that are
 *     down
 * @param node tells the node that answers from the others, and is the same on every route to it. It
 *     may change when that node restarts. It is empty if calls may go to any node.
 * @param readOnly whether this node refuses writes, as a replica does
 * @param cluster tells this cluster and its settings from every other. It is the same on each node
 *     and after a failover, or else empty.
 * @param shards how many other nodes hold the ACID suite's items behind this one, so that sessions
 *     on this node test them too. The suite asks after it has set its items up.
 */
public record Topology(
    String kind, int nodes, String node, boolean readOnly, String cluster, int shards) {
  /** Describes a backend that knows of no other node. */
  public static final Topology SINGLE = new Topology("", 1, "", false, "");

  /** The kind of a MariaDB head whose tables lie on other servers. */
  public static final String SPIDER = "Spider";

  /** Raises a count that is too low, since a server may leave either count out. */
  public Topology {
    requireNonNull(kind);
    requireNonNull(node);
    requireNonNull(cluster);
    nodes = Math.max(nodes, 1);
    shards = Math.max(Math.min(shards, nodes - 1), 0);
  }

  /** Describes a node that has no shards behind it. */
  public Topology(String kind, int nodes, String node, boolean readOnly, String cluster) {
    this(kind, nodes, node, readOnly, cluster, 0);
  }

  public boolean hasSeveralNodes() {
    return nodes > 1;
  }
}
