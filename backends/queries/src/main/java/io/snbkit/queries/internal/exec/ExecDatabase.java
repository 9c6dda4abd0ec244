package io.snbkit.queries.internal.exec;

import io.snbkit.files.process.ShellCommand;
import io.snbkit.queries.engine.Database;
import io.snbkit.queries.engine.Session;
import io.snbkit.queries.engine.SessionPlan;
import io.snbkit.queries.engine.StatementResult;
import io.snbkit.queries.statements.JsonText;
import io.snbkit.queries.statements.Statement;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.Cancellation;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.identity.InstanceIds;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.text.Display;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.TransactionInfo;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A pool of running programs, each of which serves one session at a time. */
final class ExecDatabase implements Database {
  private static final String TRANSACTION = "transaction";
  private static final int POLL_MILLIS = 250;

  private final ShellCommand command;
  private final List<Statement> setUp;
  private final String address;
  private final int size;
  private final Semaphore free;
  private final Deque<JsonLinesProgram> idle = new ConcurrentLinkedDeque<>();
  private final Set<JsonLinesProgram> running = ConcurrentHashMap.newKeySet();
  private volatile @Nullable String product;
  private boolean closed;

  ExecDatabase(ShellCommand command, SessionPlan plan) {
    this.command = command;
    setUp = plan.setUp();
    address = "exec:" + Display.cut(command.secrets().hide(command.line()));
    size = SessionPlan.connections(plan.settings().getOrDefault(SessionPlan.MAX_CONNECTIONS, "1"));
    free = new Semaphore(size, true);
  }

  @Override
  public String address() {
    return address;
  }

  @Override
  public boolean isBusy() {
    return free.availablePermits() == 0;
  }

  @Override
  public ProgramSession open() {
    try {
      while (!free.tryAcquire(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
        Cancellation.current().check();
      }
    } catch (InterruptedException e) {
      throw Futures.interrupted(e);
    }
    JsonLinesProgram waiting = idle.poll();
    try {
      if (waiting != null && waiting.isAlive()) {
        return new ProgramSession(waiting);
      }
      if (waiting != null) {
        end(waiting);
      }
      return start();
    } catch (RuntimeException e) {
      free.release();
      throw e;
    }
  }

  private ProgramSession start() {
    JsonLinesProgram program = launch();
    try {
      // This first answer shows that the program has started, so a failure here has sent no update.
      Object name =
          program
              .ask(Map.of("describe", true), new Failures.Sent("its first request", false))
              .get("name");
      ProgramSession session = new ProgramSession(program);
      for (Statement statement : setUp) {
        try {
          session.run(statement, List.of(), Failures.Sent.STATEMENT);
        } catch (SnbException e) {
          throw statement.blame(e);
        }
      }
      product = name instanceof String text ? Display.cut(Display.withoutControls(text)) : address;
      return session;
    } catch (RuntimeException e) {
      end(program);
      throw e;
    }
  }

  private synchronized JsonLinesProgram launch() {
    if (closed) {
      throw new UnavailableException("the backend has been closed");
    }
    JsonLinesProgram program = new JsonLinesProgram(command, address);
    running.add(program);
    return program;
  }

  private void end(JsonLinesProgram program) {
    program.close();
    running.remove(program);
  }

  @Override
  public Session begin() {
    return open().begin(Map.of(TRANSACTION, "begin"));
  }

  @Override
  public Session begin(Isolation isolation, boolean readOnly) {
    return isolation == Isolation.NONE
        ? open()
        : open()
            .begin(
                Map.of(
                    TRANSACTION, "begin", "isolation", isolation.toString(), "readOnly", readOnly));
  }

  /** A program that is running is not asked again, since a transaction may hold it. */
  @Override
  public BackendInfo describe() {
    if (product == null || running.stream().noneMatch(JsonLinesProgram::isAlive)) {
      open().close();
    }
    String name = product + (size == 1 ? InstanceIds.ONE_CALL_AT_A_TIME : "");
    return new BackendInfo(name, Set.of())
        .withInstance(InstanceIds.inFolder(name + command.line(), command.folder()));
  }

  @Override
  public TransactionInfo transactionInfo() {
    return new TransactionInfo(List.of(Isolation.SERIALIZABLE), true, false);
  }

  @Override
  public synchronized void close() {
    closed = true;
    running.forEach(this::end);
  }

  /** One turn on a program. */
  private final class ProgramSession implements Session {
    private final JsonLinesProgram program;
    private boolean inTransaction;

    ProgramSession(JsonLinesProgram program) {
      this.program = program;
    }

    Session begin(Map<String, Object> request) {
      try {
        program.ask(request, Failures.Sent.STATEMENT);
      } catch (RuntimeException e) {
        close();
        throw e;
      }
      inTransaction = true;
      return this;
    }

    @Override
    public StatementResult run(Statement statement, List<Object> values, Failures.Sent sent) {
      Map<?, ?> answer =
          program.ask(
              Map.of("query", statement.text(), "parameters", statement.named(values)), sent);
      Object rows = answer.get("rows");
      if (answer.isEmpty()) {
        return StatementResult.written(0);
      }
      if (rows instanceof List<?> list && list.stream().allMatch(List.class::isInstance)) {
        return StatementResult.of(list.stream().<List<?>>map(row -> (List<?>) row).toList());
      }
      throw program.wrongAnswer(
          sent, JsonText.write(answer), "answer a query with {\"rows\": [[...], ...]}");
    }

    @Override
    public void commit(Failures.Sent sent) {
      if (inTransaction) {
        program.ask(Map.of(TRANSACTION, "commit"), sent);
        inTransaction = false;
      }
    }

    @Override
    public void close() {
      try {
        if (inTransaction && program.isAlive()) {
          program.ask(Map.of(TRANSACTION, "rollback"), Failures.Sent.STATEMENT);
        }
      } catch (SnbException e) {
        // A transaction that stayed open would swallow later updates, so the program starts anew.
        end(program);
      } finally {
        idle.push(program);
        free.release();
      }
    }
  }
}
