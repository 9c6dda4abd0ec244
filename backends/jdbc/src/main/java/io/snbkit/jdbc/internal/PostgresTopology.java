package io.snbkit.jdbc.internal;

import io.snbkit.sdk.Topology;
import io.snbkit.sdk.identity.InstanceIds;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;

/** Asks PostgreSQL for its standbys and its primary, with what a user without any right may see. */
final class PostgresTopology {
  private static final String KIND = "PostgreSQL replication";

  // Subscribers and backups are no standbys. A slot remembers a standby that is down, and a primary
  // that waits for a standby has one.
  private static final String STANDBYS =
      """
      WITH other AS (
        SELECT pid FROM pg_stat_replication
        WHERE application_name IN ('pg_basebackup', 'pg_receivewal', 'barman_receive_wal', 'barman_streaming_backup')
        UNION SELECT active_pid FROM pg_replication_slots WHERE slot_type = 'logical' AND active)
      SELECT pg_is_in_recovery(), greatest(
          (SELECT count(*) FROM pg_stat_replication WHERE pid NOT IN (SELECT pid FROM other)),
          (SELECT count(*) FROM pg_replication_slots WHERE slot_type = 'physical' AND NOT temporary
             AND (NOT active OR active_pid NOT IN (SELECT pid FROM other))),
          CASE WHEN current_setting('synchronous_standby_names') = '' OR pg_is_in_recovery() THEN 0 ELSE 1 END),
        concat_ws(' ', current_setting('port'), extract(epoch FROM pg_postmaster_start_time()))
      """;
  // Every standby is a copy, and so has its primary's identifier.
  private static final String CLUSTER =
      "SELECT concat_ws(' ', system_identifier, current_database()) FROM pg_control_system()";

  private record Role(boolean standby, int standbys, String process) {}

  private PostgresTopology() {}

  /** A node without standbys names its cluster too, since a failover may have left it alone. */
  static Topology of(Connection connection, String name) throws SQLException {
    List<Role> roles =
        Sql.queryIfAccepted(
            connection,
            STANDBYS,
            row -> new Role(row.getBoolean(1), row.getInt(2), row.getString(3)));
    if (roles.isEmpty()) {
      return Topology.SINGLE;
    }
    Role role = roles.get(0);
    int nodes = 1 + role.standbys() + (role.standby() ? 1 : 0);
    String cluster =
        String.join("", Sql.queryIfAccepted(connection, CLUSTER, row -> row.getString(1)));
    return new Topology(
        nodes > 1 ? KIND : "",
        nodes,
        InstanceIds.of(List.of(cluster, role.process())),
        role.standby(),
        cluster.isEmpty() ? "" : InstanceIds.of(List.of(name, cluster)));
  }
}
