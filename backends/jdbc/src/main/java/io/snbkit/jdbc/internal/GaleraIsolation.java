package io.snbkit.jdbc.internal;

import io.snbkit.sdk.cluster.SelfIsolating;
import java.util.List;

/** Makes a Galera node drop its links to the other nodes. That needs the right to set globals. */
record GaleraIsolation(Connections connections) implements SelfIsolating {
  // This needs the same right, and changes nothing.
  private static final String TRIAL =
      "SET GLOBAL wsrep_log_conflicts = @@global.wsrep_log_conflicts";

  /** With several hosts, the driver could isolate one node and heal another. */
  @Override
  public boolean canIsolate() {
    return connections.dialect() instanceof MariaDb
        && connections.hosts() == 1
        && connections.callAlone(
            on ->
                new ServerVariables(on, List.of("wsrep_on"), List.of("wsrep_cluster_size"))
                        .isOn("wsrep_cluster_size")
                    && Sql.works(on, TRIAL));
  }

  @Override
  public void setIsolated(boolean isolated) {
    String sql = "SET GLOBAL wsrep_provider_options = 'gmcast.isolate=%s'";
    connections.callAlone(on -> Sql.run(on, sql.formatted(isolated ? 1 : 0)));
  }
}
