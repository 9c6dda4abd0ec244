package io.snbkit.bolt.internal;

import static io.snbkit.sdk.spi.Failures.Sent.COMMIT;
import static io.snbkit.sdk.spi.Failures.Sent.STATEMENT;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.transaction.Direction;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.sdk.transaction.Transaction;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Result;
import org.neo4j.driver.Session;
import org.neo4j.driver.TransactionConfig;
import org.neo4j.driver.Value;
import org.neo4j.driver.exceptions.Neo4jException;

/** A transaction on nodes and relationships whose label and types no other data has. */
final class CypherTransaction implements Transaction {
  static final String LABEL = "SnbkitAcid";

  // Neo4j's lock waits have no limit of their own. A program may pause for a minute.
  private static final Duration TIMEOUT = Duration.ofSeconds(75);
  private static final String NODE = "(it:" + LABEL + " {id: $id})";
  private static final String FROM = "(from:" + LABEL + " {id: $id})";
  private static final String TO = "(to:" + LABEL + " {id: $targetId})";

  private final BoltSessions sessions;
  private final Session session;
  private final String tag = UUID.randomUUID().toString();
  private final TransactionConfig config =
      TransactionConfig.builder().withMetadata(Map.of("snbkit", tag)).withTimeout(TIMEOUT).build();
  // This is null in autocommit mode.
  private org.neo4j.driver.@Nullable Transaction explicit;
  private boolean ended;

  CypherTransaction(BoltSessions sessions, Isolation isolation) {
    this.sessions = sessions;
    session = sessions.open();
    if (isolation != Isolation.NONE) {
      explicit = call(STATEMENT, () -> session.beginTransaction(config));
    }
  }

  private <T> T call(Failures.Sent sent, Supplier<T> call) {
    if (ended) {
      throw new InvalidArgumentException("the transaction has ended; begin another");
    }
    try {
      return call.get();
    } catch (Neo4jException e) {
      rollback();
      throw sessions.failure(e, sent);
    }
  }

  /** Returns the first column of every row. Fetching all rows makes the statement finish. */
  private List<Value> run(String cypher, Item item, long value) {
    Map<String, Object> parameters =
        Map.of("id", item.id(), "targetId", item.targetId(), "value", value);
    return call(
        STATEMENT,
        () -> {
          Result rows =
              explicit == null
                  ? session.run(cypher, parameters, config)
                  : explicit.run(cypher, parameters);
          return rows.list(row -> row.get(0));
        });
  }

  private static String match(Item item) {
    return "MATCH " + (item.isEdge() ? FROM + "-[it]->" + TO : NODE);
  }

  private void change(Item item, String cypher, long value) {
    if (run(cypher + " RETURN 1", item, value).isEmpty()) {
      throw new NotFoundException(
          "there is no %s, or one of its ends is missing; create it first".formatted(item));
    }
  }

  @Override
  public void create(Item item, long value) {
    String cypher =
        item.isEdge()
            ? "MATCH %s, %s CREATE (from)-[:SNBKIT_ACID_%s {value: $value, list: []}]->(to)"
                .formatted(FROM, TO, item.kind())
            : "CREATE (:%s {id: $id, value: $value, list: []})".formatted(LABEL);
    change(item, cypher, value);
  }

  @Override
  public Observation read(Item item) {
    return run(match(item) + " RETURN [it.value, it.list]", item, 0).stream()
        .findFirst()
        .map(both -> Observation.of(both.get(0).asLong(), both.get(1).asList(Value::asLong)))
        .orElse(Observation.NOTHING);
  }

  @Override
  public void write(Item item, long value) {
    change(item, match(item) + " SET it.value = $value", value);
  }

  @Override
  public void add(Item item, long amount) {
    change(item, match(item) + " SET it.value = it.value + $value", amount);
  }

  @Override
  public void append(Item item, long element) {
    change(item, match(item) + " SET it.list = it.list + $value", element);
  }

  @Override
  public List<Long> neighbours(Item node, Direction direction) {
    String arrow = direction == Direction.INCOMING ? "<--" : "-->";
    return run(match(node) + arrow + "(other) RETURN other.id", node, 0).stream()
        .map(Value::asLong)
        .toList();
  }

  @Override
  public int addToEdges(Item node, long amount) {
    String cypher = match(node) + "<-[edge]-() SET edge.value = edge.value + $value RETURN 1";
    return run(cypher, node, amount).size();
  }

  @Override
  public void commit() {
    call(
        COMMIT,
        () -> {
          if (explicit != null) {
            explicit.commit();
          }
          return Done.INSTANCE;
        });
    rollback();
  }

  /** Closing the session rolls back what has not committed, and so does a lost connection. */
  @Override
  public void rollback() {
    if (!ended) {
      ended = true;
      try {
        session.close();
      } catch (Neo4jException e) {
        System.getLogger(CypherTransaction.class.getName())
            .log(System.Logger.Level.DEBUG, "The session did not close cleanly", e);
      }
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
}
