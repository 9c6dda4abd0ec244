package io.snbkit.bolt.internal;

import io.snbkit.queries.engine.Session;
import io.snbkit.queries.engine.StatementResult;
import io.snbkit.queries.statements.Statement;
import io.snbkit.sdk.Cancellation;
import io.snbkit.sdk.SnbException;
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
import org.neo4j.driver.summary.QueryType;
import org.neo4j.driver.summary.ResultSummary;

/** One of the driver's sessions. It uses no transaction function, since those retry unasked. */
final class BoltSession implements Session {
  // Neo4j's lock waits have no limit of their own. A program may pause for a minute.
  private static final Duration TIMEOUT = Duration.ofSeconds(75);

  private final BoltSessions sessions;
  private final org.neo4j.driver.Session session;
  // The tag finds this session's transaction in the server's list.
  private final String tag = UUID.randomUUID().toString();
  private final TransactionConfig config;
  // This is null in autocommit mode.
  private @Nullable Transaction explicit;

  private BoltSession(BoltSessions sessions, TransactionConfig.Builder config) {
    this.sessions = sessions;
    this.session = sessions.open();
    this.config = config.withMetadata(Map.of("snbkit", tag)).build();
  }

  static BoltSession plain(BoltSessions sessions) {
    return new BoltSession(sessions, TransactionConfig.builder());
  }

  /** Opens a session whose transactions the server ends if they wait for too long. */
  static BoltSession limited(BoltSessions sessions) {
    return new BoltSession(sessions, TransactionConfig.builder().withTimeout(TIMEOUT));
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
    try (Cancellation.Registration unused = Cancellation.current().onRequest(this::terminate)) {
      Result result =
          explicit == null
              ? session.run(statement.withoutHeader(), parameters, config)
              : explicit.run(statement.withoutHeader(), parameters);
      // Fetching all the rows makes the statement finish.
      List<List<?>> rows = result.list(row -> row.values().stream().map(Value::asObject).toList());
      ResultSummary summary = result.consume();
      boolean wrote = summary.counters().containsUpdates();
      if (rows.isEmpty()) {
        return StatementResult.written(wrote ? 1 : 0);
      }
      // A MERGE that finds its pattern returns a row, and writes nothing.
      boolean existed = !wrote && summary.queryType() == QueryType.READ_WRITE;
      return new StatementResult(rows, rows.size(), existed);
    } catch (Neo4jException e) {
      throw sessions.failure(e, sent);
    }
  }

  private void terminate() {
    try {
      List<String> ids = transactionIds(sessions, tag, "");
      if (!ids.isEmpty()) {
        sessions.call(
            other -> other.run("TERMINATE TRANSACTIONS $ids", Map.of("ids", ids)).consume());
      }
    } catch (SnbException e) {
      // The statement then runs to its end, which costs only time.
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
    return !transactionIds(sessions, tag, "Blocked").isEmpty();
  }

  private static List<String> transactionIds(BoltSessions sessions, String tag, String status) {
    String cypher =
        "SHOW TRANSACTIONS YIELD transactionId, metaData, status WHERE metaData.snbkit = $tag AND"
            + " status STARTS WITH $status RETURN transactionId";
    Map<String, Object> parameters = Map.of("tag", tag, "status", status);
    return sessions.call(other -> other.run(cypher, parameters).list(row -> row.get(0).asString()));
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
