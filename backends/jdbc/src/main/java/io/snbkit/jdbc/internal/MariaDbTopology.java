package io.snbkit.jdbc.internal;

import io.snbkit.sdk.Topology;
import io.snbkit.sdk.identity.InstanceIds;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Recognises Galera, Spider and replication on MariaDB, and what MySQL has of them. */
final class MariaDbTopology {
  private static final List<String> NODE =
      List.of(
          "hostname",
          "port",
          "datadir",
          "server_id",
          "server_uid",
          "server_uuid",
          "wsrep_node_name");
  private static final List<String> SETTINGS =
      Stream.concat(
              NODE.stream(),
              Stream.of(
                  "read_only", "gtid_slave_pos", "wsrep_cluster_address", "spider_support_xa"))
          .toList();
  private static final List<String> COUNTERS =
      List.of(
          "slaves_connected",
          "slaves_running",
          "wsrep_cluster_size",
          "wsrep_cluster_state_uuid",
          "wsrep_incoming_addresses");

  private MariaDbTopology() {}

  static Topology of(Connection connection, String name) throws SQLException {
    ServerVariables server = new ServerVariables(connection, SETTINGS, COUNTERS);
    int peers =
        galeraNodes(
                server.number("wsrep_cluster_size"),
                server.text("wsrep_incoming_addresses"),
                server.text("wsrep_cluster_address"))
            - 1;
    int copies = replicas(connection, server) + (isReplica(connection, server) ? 1 : 0);
    SpiderShards spider =
        server.text("spider_support_xa").isEmpty()
            ? new SpiderShards(Set.of(), Set.of())
            : SpiderShards.of(connection);
    String kind = "";
    if (peers > 0) {
      kind = "Galera";
    } else if (!spider.all().isEmpty()) {
      kind = Topology.SPIDER;
    } else if (copies > 0) {
      kind = name.startsWith("MySQL") ? "MySQL replication" : "MariaDB replication";
    }
    // Only Galera gives a cluster an id. The ids of servers are small numbers that many share.
    String history = server.text("wsrep_cluster_state_uuid");
    return new Topology(
        kind,
        1 + peers + copies + spider.all().size(),
        InstanceIds.of(NODE.stream().map(server::text).toList()),
        server.isOn("read_only"),
        history.matches("[0-]*")
            ? ""
            : InstanceIds.of(List.of(name, history, String.valueOf(connection.getCatalog()))),
        spider.ofSuite().size());
  }

  /**
   * Counts the nodes that hold data. Only the configured addresses remember a node that is down,
   * and an arbitrator is a member without an address for clients.
   */
  static int galeraNodes(int members, String clientAddresses, String configured) {
    long arbitrators =
        clientAddresses.isEmpty()
            ? 0
            : Stream.of(clientAddresses.split(",", -1)).filter(String::isBlank).count();
    long listed =
        Stream.of(configured.replaceFirst("^gcomm://", "").replaceFirst("\\?.*", "").split(","))
            .map(String::strip)
            .filter(address -> !address.isEmpty())
            .distinct()
            .count();
    // A server whose Galera is turned off may still have the addresses, but has no member.
    return members == 0 ? 1 : (int) Math.max(1, Math.max(members, listed) - arbitrators);
  }

  private static int replicas(Connection connection, ServerVariables server) throws SQLException {
    return server.text("slaves_connected").isEmpty()
        ? rows(connection, "SHOW REPLICAS")
        : server.number("slaves_connected");
  }

  /** The full answer needs a right, so a server that has never replicated is not asked for it. */
  private static boolean isReplica(Connection connection, ServerVariables server)
      throws SQLException {
    boolean hasReplicated = !server.text("gtid_slave_pos").isEmpty();
    if (server.isOn("slaves_running") || (hasReplicated && server.isOn("read_only"))) {
      return true;
    }
    return (hasReplicated || server.text("slaves_running").isEmpty())
        && rows(connection, "SHOW REPLICA STATUS") > 0;
  }

  private static int rows(Connection connection, String sql) throws SQLException {
    return Sql.queryIfAccepted(connection, sql, row -> true).size();
  }
}
