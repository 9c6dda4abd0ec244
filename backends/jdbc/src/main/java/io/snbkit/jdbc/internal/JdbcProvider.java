package io.snbkit.jdbc.internal;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendProvider;
import java.util.Map;
import java.util.Set;

/** Opens {@code jdbc:postgresql:} and {@code jdbc:mariadb:} URLs. Nothing is sent until a call. */
public final class JdbcProvider implements BackendProvider {
  private static final String POSTGRES = "jdbc:postgresql";
  private static final String MARIADB = "jdbc:mariadb";

  @Override
  public Set<String> schemes() {
    return Set.of(POSTGRES, MARIADB);
  }

  @Override
  public Backend open(String url, Map<String, String> settings) {
    boolean postgres = url.regionMatches(true, 0, POSTGRES, 0, POSTGRES.length());
    String scheme = postgres ? POSTGRES : MARIADB;
    Dialect dialect = postgres ? new Postgres() : new MariaDb();
    return new JdbcBackend(
        new Connections(scheme + url.substring(scheme.length()), settings, dialect), dialect);
  }
}
