package io.snbkit.queries;

import io.snbkit.queries.engine.Database;
import io.snbkit.queries.engine.Session;
import io.snbkit.queries.engine.StatementResult;
import io.snbkit.queries.statements.BoundStatement;
import io.snbkit.queries.statements.Statement;
import io.snbkit.sdk.AlreadyExistsException;
import io.snbkit.sdk.ConflictException;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.text.Display;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;

/** Runs statements as a project's conventions say: in a transaction, in turn, and again. */
final class StatementRunner {
  private static final long FIRST_PAUSE_MICROS = 500;
  private static final int MOST_DOUBLINGS = 9;

  private record Execution(Statement statement, List<Object> values) {}

  private final Database database;
  private final Conventions conventions;
  private final Semaphore writer = new Semaphore(1, true);

  StatementRunner(Database database, Conventions conventions) {
    this.database = database;
    this.conventions = conventions;
  }

  /** Runs the statements on one connection, and returns the last one's rows. */
  List<List<?>> read(List<BoundStatement> statements, Operation<?> operation, Failures.Sent sent) {
    List<Execution> executions = executions(statements, operation);
    List<List<?>> rows = List.of();
    try (Session session = database.open()) {
      for (Execution execution : executions) {
        rows = run(session, execution.statement(), execution.values(), sent).rows();
      }
    }
    return rows;
  }

  /** Sends an update again only after a conflict, which proves that nothing was written. */
  void write(List<BoundStatement> statements, Update update) {
    List<Execution> executions = executions(statements, update);
    for (int attempt = 0; ; attempt++) {
      Runnable endTurn = awaitTurnToWrite();
      try {
        writeOnce(executions, update);
        return;
      } catch (ConflictException e) {
        if (attempt >= conventions.retries()) {
          throw e;
        }
      } finally {
        endTurn.run();
      }
      // A random pause keeps two updates from meeting again.
      long longest = FIRST_PAUSE_MICROS << Math.min(attempt, MOST_DOUBLINGS);
      Futures.sleep(Duration.of(ThreadLocalRandom.current().nextLong(longest), ChronoUnit.MICROS));
    }
  }

  /** A single statement is its own transaction, which saves two round trips. */
  private void writeOnce(List<Execution> executions, Update update) {
    Failures.Sent whole = Failures.Sent.of(update.type());
    boolean several = executions.size() > 1;
    Failures.Sent part = several ? new Failures.Sent(whole.name(), false) : whole;
    try (Session session = several ? classified(database::begin) : database.open()) {
      for (Execution execution : executions) {
        StatementResult result = run(session, execution.statement(), execution.values(), part);
        if (conventions.requireWrites() && result.count() == 0) {
          throw new NotFoundException(
              Display.operation(update) + " names an id that does not exist");
        }
        if (conventions.requireWrites() && result.existed()) {
          throw new AlreadyExistsException(Display.operation(update) + " exists already");
        }
      }
      commit(session, whole);
    }
  }

  private static List<Execution> executions(
      List<BoundStatement> statements, Operation<?> operation) {
    List<Execution> executions = new ArrayList<>(statements.size());
    for (BoundStatement bound : statements) {
      for (List<Object> values : bound.executions().apply(operation)) {
        executions.add(new Execution(bound.statement(), values));
      }
    }
    return executions;
  }

  /**
   * Waits until no other writer is at work, if the project wants that. The result ends the turn.
   */
  Runnable awaitTurnToWrite() {
    if (!conventions.singleWriter()) {
      return () -> {};
    }
    try {
      writer.acquire();
    } catch (InterruptedException e) {
      throw Futures.interrupted(e);
    }
    return writer::release;
  }

  StatementResult run(
      Session session, Statement statement, List<Object> values, Failures.Sent sent) {
    try {
      return session.run(statement, values, sent);
    } catch (SnbException e) {
      throw statement.blame(conventions.classify(e, database.address()));
    }
  }

  Done commit(Session session, Failures.Sent sent) {
    return classified(
        () -> {
          session.commit(sent);
          return Done.INSTANCE;
        });
  }

  /** Runs a step that is no statement, and which may end in a conflict too. */
  <T> T classified(Supplier<T> step) {
    try {
      return step.get();
    } catch (SnbException e) {
      throw conventions.classify(e, database.address());
    }
  }
}
