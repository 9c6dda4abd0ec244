package io.snbkit.bolt.internal;

import io.snbkit.protocol.remote.endpoint.ServerUrl;
import io.snbkit.queries.QueryProvider;
import io.snbkit.queries.engine.Database;
import io.snbkit.queries.engine.SessionPlan;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.secrets.Credentials;
import io.snbkit.sdk.secrets.Secrets;
import io.snbkit.sdk.spi.Failures;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.neo4j.driver.AuthToken;
import org.neo4j.driver.AuthTokens;
import org.neo4j.driver.Config;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.SessionConfig;

/**
 * Opens {@code bolt://[USER:PASSWORD@]HOST[:PORT][/DATABASE]}, and {@code neo4j:} alike. Nothing is
 * sent until a call.
 */
public final class BoltProvider extends QueryProvider {
  private static final int PORT = 7687;
  private static final String EXAMPLE = "bolt://127.0.0.1:7687[/DATABASE]";
  private static final int CONNECT_SECONDS = 10;

  @Override
  public Set<String> schemes() {
    return Set.of("bolt", "bolt+s", "bolt+ssc", "neo4j", "neo4j+s", "neo4j+ssc");
  }

  @Override
  protected Database connect(String url, SessionPlan plan) {
    ServerUrl server = ServerUrl.parse(url, EXAMPLE);
    if (!plan.setUp().isEmpty()) {
      throw plan.setUp().get(0).refusal("a Bolt session keeps no settings; remove this file");
    }
    if (server.query() != null) {
      throw new InvalidArgumentException(
          "'%s' takes no settings after '?'; write it as %s".formatted(Secrets.url(url), EXAMPLE));
    }
    String address = "%s://%s:%s".formatted(server.scheme(), server.host(), server.portOr(PORT));
    String database = server.path().replace("/", "");
    // Notifications stay on, because a server before Neo4j 5.7 is refused if they are configured.
    Config config =
        Config.builder()
            .withTelemetryDisabled(true)
            .withAutoCommitRetriesDisabled(true)
            // An unlimited pool is never busy, so a wait for the pool is a wait for a login.
            .withMaxConnectionPoolSize(-1)
            .withConnectionAcquisitionTimeout(CONNECT_SECONDS, TimeUnit.SECONDS)
            .withConnectionTimeout(CONNECT_SECONDS, TimeUnit.SECONDS)
            .build();
    Driver driver =
        GraphDatabase.driver(
            addressForDriver(server, address), login(server, plan.settings()), config);
    SessionConfig session =
        database.isEmpty() ? SessionConfig.defaultConfig() : SessionConfig.forDatabase(database);
    return new BoltDatabase(new BoltSessions(address, driver, session));
  }

  /** Replaces a host name with an underscore by its address, since the driver refuses the name. */
  private static String addressForDriver(ServerUrl server, String address) {
    if (!ServerUrl.hasUnderscore(server.host())) {
      return address;
    }
    if (server.scheme().endsWith("+s")) {
      throw new InvalidArgumentException(
          "Neo4j's driver cannot check a certificate for '%s', which has an underscore; give the host another name"
              .formatted(server.host()));
    }
    try {
      String ip = InetAddress.getByName(server.host()).getHostAddress();
      return address.replace(server.host(), ip.contains(":") ? "[" + ip + "]" : ip);
    } catch (UnknownHostException e) {
      throw Failures.notSent(address, e);
    }
  }

  private static AuthToken login(ServerUrl server, Map<String, String> settings) {
    String login = server.login();
    String[] given = login == null ? new String[0] : login.split(":", 2);
    String user = given.length > 0 ? given[0] : settings.getOrDefault(Credentials.USER, "neo4j");
    String password = given.length > 1 ? given[1] : settings.get(Credentials.PASSWORD);
    return password == null ? AuthTokens.none() : AuthTokens.basic(user, password);
  }
}
