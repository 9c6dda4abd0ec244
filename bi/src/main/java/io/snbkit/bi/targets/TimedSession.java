package io.snbkit.bi.targets;

import io.snbkit.queries.engine.Session;
import io.snbkit.queries.engine.StatementResult;
import io.snbkit.queries.statements.Statement;
import io.snbkit.sdk.Cancellation;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.spi.Failures;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Adds up how long a session's statements take, which leaves out all that snbkit does between. */
final class TimedSession implements Session {
  private final Session session;
  private long nanos;

  TimedSession(Session session) {
    this.session = session;
  }

  Duration time() {
    return Duration.ofNanos(nanos);
  }

  /** Runs a statement, and names its file if it fails. */
  List<List<?>> rows(Statement statement, List<Object> values) {
    try {
      return run(statement, values, Failures.Sent.STATEMENT).rows();
    } catch (SnbException e) {
      throw statement.blame(e);
    }
  }

  /** Runs statements without parameters, and returns the rows of them all. */
  List<List<?>> script(List<Statement> statements) {
    List<List<?>> rows = new ArrayList<>();
    statements.forEach(statement -> rows.addAll(rows(statement, List.of())));
    return rows;
  }

  @Override
  public StatementResult run(Statement statement, List<Object> values, Failures.Sent sent) {
    Cancellation.current().check();
    long start = System.nanoTime();
    StatementResult result = session.run(statement, values, sent);
    nanos += System.nanoTime() - start;
    return result;
  }

  @Override
  public void runBatch(Statement statement, List<List<Object>> batch) {
    long start = System.nanoTime();
    session.runBatch(statement, batch);
    nanos += System.nanoTime() - start;
  }

  @Override
  public void commit(Failures.Sent sent) {
    session.commit(sent);
  }

  @Override
  public void close() {
    session.close();
  }
}
