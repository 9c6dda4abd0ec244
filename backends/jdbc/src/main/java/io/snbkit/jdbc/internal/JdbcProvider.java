package io.snbkit.jdbc.internal;

import io.snbkit.queries.QueryProvider;
import io.snbkit.queries.engine.Database;
import io.snbkit.queries.engine.SessionPlan;
import io.snbkit.queries.engine.StoredGraph;
import io.snbkit.sdk.cluster.HostLists;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Opens any {@code jdbc:} URL. Nothing is sent until a call. */
public final class JdbcProvider extends QueryProvider implements HostLists {
  // A server's URL names a host after two slashes or, for Oracle, after an at sign.
  private static final Pattern NAMES_A_HOST = Pattern.compile("[^?;]*?(:@|//[^/])");

  @Override
  public Set<String> schemes() {
    return Set.of("jdbc", Postgres.SCHEME, MariaDb.SCHEME, DuckDb.SCHEME);
  }

  @Override
  public Location location(String url) {
    boolean isServer =
        has(url, Postgres.SCHEME)
            || has(url, MariaDb.SCHEME)
            || NAMES_A_HOST.matcher(url).lookingAt();
    return isServer ? Location.SERVER : Location.LOCAL_FILES;
  }

  @Override
  public List<String> urlOfEachHost(String url) {
    return JdbcHosts.split(url);
  }

  private static boolean has(String url, String scheme) {
    return url.regionMatches(true, 0, scheme + ":", 0, scheme.length() + 1);
  }

  @Override
  protected Database connect(String typedUrl, SessionPlan plan) {
    String url = withSchemeInLowerCase(typedUrl);
    return new JdbcDatabase(new Connections(url, plan, dialect(url, plan.settings())));
  }

  private static String withSchemeInLowerCase(String url) {
    int end = url.indexOf(':', "jdbc:".length()) + 1;
    return url.substring(0, end).toLowerCase(Locale.ROOT) + url.substring(end);
  }

  private static Dialect dialect(String url, Map<String, String> settings) {
    if (has(url, Postgres.SCHEME)) {
      return new Postgres();
    }
    if (has(url, MariaDb.SCHEME)) {
      return new MariaDb();
    }
    if (has(url, Hive.SCHEME)) {
      return new Hive(url, settings);
    }
    if (has(url, Sqlite.SCHEME)) {
      return new Sqlite(url, settings);
    }
    return has(url, DuckDb.SCHEME) ? new DuckDb(url, settings) : new StandardDialect(url, settings);
  }

  @Override
  protected Optional<StoredGraph> nativeLoader(Database database) {
    return database instanceof JdbcDatabase own && own.connections.dialect() instanceof Postgres
        ? Optional.of(new PostgresGraph(own.connections))
        : Optional.empty();
  }
}
