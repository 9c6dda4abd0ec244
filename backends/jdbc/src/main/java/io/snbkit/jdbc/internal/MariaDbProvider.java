package io.snbkit.jdbc.internal;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendProvider;
import java.util.Map;
import java.util.Set;

/** Opens {@code jdbc:mariadb:} URLs. Nothing is sent until a call. */
public final class MariaDbProvider implements BackendProvider {
  private static final Dialect DIALECT = new MariaDb();

  @Override
  public Set<String> schemes() {
    return Set.of(DIALECT.scheme());
  }

  @Override
  public Backend open(String url, Map<String, String> settings) {
    return new JdbcBackend(new Connections(url, settings, DIALECT));
  }
}
