package io.snbkit.jdbc.internal;

import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.internal.Instances;
import io.snbkit.sdk.operation.OperationType;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.EnumSet;
import java.util.List;

/** Tells one PostgreSQL database from every other, by whatever address it is reached. */
final class PostgresIdentity {
  // A replica and a copy of the folder have the same identifier, so the port and the role count
  // too.
  private static final String CLUSTER =
      "SELECT concat_ws(' ', system_identifier, current_setting('port'), pg_is_in_recovery(),"
          + " current_database()) FROM pg_control_system()";
  // The session's own settings are asked for, since the URL or the role can change them.
  private static final String UNSYNCED =
      "SELECT 1 WHERE 'off' IN (current_setting('fsync'), current_setting('synchronous_commit'))";
  private static final String START = "SELECT extract(epoch FROM pg_postmaster_start_time())";

  private PostgresIdentity() {}

  /** Another engine that speaks the protocol may lack these functions, and is known by address. */
  static BackendInfo describe(
      Connection connection, String product, Semantics semantics, String address)
      throws SQLException {
    boolean unsynced = !Sql.textsIfSupported(connection, UNSYNCED).isEmpty();
    String name = product + (unsynced ? ", SYNC IS OFF" : "");
    String variant = name + " " + semantics;
    return new BackendInfo(
        name,
        EnumSet.allOf(OperationType.class),
        Sql.textsIfSupported(connection, CLUSTER).stream()
            .findFirst()
            .map(cluster -> Instances.of(List.of(variant, cluster)))
            .orElseGet(() -> Instances.at(variant, List.of(address))),
        GraphSchema.fingerprint(connection).map(Object::toString).orElse(""),
        unsynced,
        String.join("", Sql.textsIfSupported(connection, START)));
  }
}
