package io.snbkit.queries.engine;

import io.snbkit.queries.statements.Statement;
import io.snbkit.sdk.spi.Failures;
import java.util.List;

/**
 * One connection, used by one thread at a time. It never sends anything twice.
 *
 * <p>A value to bind is a {@code Long}, an {@code Integer}, a {@code Boolean}, a text, an {@code
 * OffsetDateTime} or a {@code TypedList}. Arrays and structures come back as lists and maps, and
 * dates as the types of {@code java.time}.
 */
public interface Session extends AutoCloseable {
  /**
   * Runs a statement to its end.
   *
   * @param values one for each placeholder
   * @param sent decides what a failure without a clear answer means
   */
  StatementResult run(Statement statement, List<Object> values, Failures.Sent sent);

  /** Runs a statement once for each list of values, and drops its results. */
  default void runBatch(Statement statement, List<List<Object>> batch) {
    batch.forEach(values -> run(statement, values, Failures.Sent.STATEMENT));
  }

  /** Commits the open transaction, if there is one. */
  void commit(Failures.Sent sent);

  /** Tells whether the database says that this session waits for a lock. Any thread may ask. */
  default boolean isWaiting() {
    return false;
  }

  /** Rolls back what has not committed, and gives the connection back. It never fails. */
  @Override
  void close();
}
