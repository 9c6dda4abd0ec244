package io.snbkit.bolt.internal;

import io.snbkit.queries.engine.Session;
import io.snbkit.queries.engine.StatementResult;
import io.snbkit.queries.statements.Statement;
import io.snbkit.sdk.spi.Failures;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Result;
import org.neo4j.driver.Transaction;
import org.neo4j.driver.TransactionConfig;
import org.neo4j.driver.Value;
import org.neo4j.driver.exceptions.Neo4jException;

/** One of the driver's sessions. It uses no transaction function, since those retry unasked. */
final class BoltSession implements Session {
  // Neo4j's lock waits have no limit of their own. A program may pause for a minute.
  private static final Duration TIMEOUT = Duration.ofSeconds(75);

  private final BoltSessions sessions;
  private final org.neo4j.driver.Session session;
  private final String tag;
  private final TransactionConfig config;
  // This is null in autocommit mode.
  private @Nullable Transaction explicit;

  private BoltSession(BoltSessions sessions, String tag, TransactionConfig config) {
    this.sessions = sessions;
    this.session = sessions.open();
    this.tag = tag;
    this.config = config;
  }

  static BoltSession plain(BoltSessions sessions) {
    return new BoltSession(sessions, "", TransactionConfig.empty());
  }

  /** Opens a session whose transactions can be found in the server's list. */
  static BoltSession watched(BoltSessions sessions) {
    String tag = UUID.randomUUID().toString();
    return new BoltSession(
        sessions,
        tag,
        TransactionConfig.builder()
            .withMetadata(Map.of("snbkit", tag))
            .withTimeout(TIMEOUT)
            .build());
  }

  Session begin() {
    try {
      explicit = session.beginTransaction(config);
      return this;
    } catch (Neo4jException e) {
      close();
      throw sessions.failure(e, Failures.Sent.STATEMENT);
    }
  }

  @Override
  public StatementResult run(Statement statement, List<Object> values, Failures.Sent sent) {
    Map<String, Object> parameters = statement.named(values);
    try {
      Result result =
          explicit == null
              ? session.run(statement.text(), parameters, config)
              : explicit.run(statement.text(), parameters);
      // Fetching all the rows makes the statement finish.
      List<List<?>> rows = result.list(row -> row.values().stream().map(Value::asObject).toList());
      return rows.isEmpty() && result.keys().isEmpty()
          ? StatementResult.written(result.consume().counters().containsUpdates() ? 1 : 0)
          : StatementResult.of(rows);
    } catch (Neo4jException e) {
      throw sessions.failure(e, sent);
    }
  }

  @Override
  public void commit(Failures.Sent sent) {
    try {
      if (explicit != null) {
        explicit.commit();
      }
    } catch (Neo4jException e) {
      throw sessions.failure(e, sent);
    }
  }

  @Override
  public boolean isWaiting() {
    return isWaiting(sessions, tag);
  }

  static boolean isWaiting(BoltSessions sessions, String tag) {
    String cypher =
        "SHOW TRANSACTIONS YIELD metaData, status WHERE metaData.snbkit = $tag AND status STARTS"
            + " WITH 'Blocked' RETURN status";
    return sessions.call(other -> !other.run(cypher, Map.of("tag", tag)).list().isEmpty());
  }

  /** Closing the session rolls back what has not committed, and so does a lost connection. */
  @Override
  public void close() {
    try {
      session.close();
    } catch (Neo4jException e) {
      System.getLogger(BoltSession.class.getName())
          .log(System.Logger.Level.DEBUG, "The session did not close cleanly", e);
    }
  }
}
