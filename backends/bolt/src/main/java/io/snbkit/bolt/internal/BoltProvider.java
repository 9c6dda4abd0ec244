package io.snbkit.bolt.internal;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendProvider;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.internal.Credentials;
import io.snbkit.sdk.internal.Endpoint;
import io.snbkit.sdk.internal.Secrets;
import java.net.URI;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.neo4j.driver.AuthToken;
import org.neo4j.driver.AuthTokens;
import org.neo4j.driver.Config;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.SessionConfig;

/** Opens {@code bolt://[USER:PASSWORD@]HOST[:PORT][/DATABASE]}. Nothing is sent until a call. */
public final class BoltProvider implements BackendProvider {
  private static final int PORT = 7687;
  private static final String EXAMPLE = "bolt://127.0.0.1:7687[/DATABASE]";
  private static final int CONNECT_SECONDS = 10;

  @Override
  public Set<String> schemes() {
    return Set.of("bolt", "bolt+s", "bolt+ssc");
  }

  @Override
  public Backend open(String url, Map<String, String> settings) {
    URI uri = Endpoint.uri(url, EXAMPLE);
    if (uri.getQuery() != null) {
      throw new InvalidArgumentException(
          "'%s' takes no settings after '?'; write it as %s".formatted(Secrets.url(url), EXAMPLE));
    }
    String address =
        "%s://%s:%s"
            .formatted(
                uri.getScheme().toLowerCase(Locale.ROOT),
                uri.getHost(),
                uri.getPort() < 0 ? PORT : uri.getPort());
    String database = uri.getPath().replace("/", "");
    // Notifications stay on, because a server before Neo4j 5.7 is refused if they are configured.
    Config config =
        Config.builder()
            .withTelemetryDisabled(true)
            .withAutoCommitRetriesDisabled(true)
            // Without a limit the pool is never busy, so a wait for it is always a wait for a
            // login.
            .withMaxConnectionPoolSize(-1)
            .withConnectionAcquisitionTimeout(CONNECT_SECONDS, TimeUnit.SECONDS)
            .withConnectionTimeout(CONNECT_SECONDS, TimeUnit.SECONDS)
            .build();
    return new BoltBackend(
        new Sessions(
            address,
            GraphDatabase.driver(address, login(uri, settings), config),
            database.isEmpty()
                ? SessionConfig.defaultConfig()
                : SessionConfig.forDatabase(database)));
  }

  private static AuthToken login(URI uri, Map<String, String> settings) {
    String[] given = uri.getUserInfo() == null ? new String[0] : uri.getUserInfo().split(":", 2);
    String user = given.length > 0 ? given[0] : settings.getOrDefault(Credentials.USER, "neo4j");
    String password = given.length > 1 ? given[1] : settings.get(Credentials.PASSWORD);
    return password == null ? AuthTokens.none() : AuthTokens.basic(user, password);
  }
}
