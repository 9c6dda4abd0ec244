package io.snbkit.bi.targets;

import io.snbkit.files.process.ShellCommand;
import io.snbkit.queries.engine.Database;
import io.snbkit.queries.engine.Session;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.Cancellation;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.calls.WatchedCalls;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.text.Figures;
import java.time.Duration;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The one session of a target, whose calls end at the time limit or at an interrupt.
 *
 * <p>Assumes that one thread calls it. The session lasts until it is lost, or until a call on it
 * ignores its cancellation. The next call then connects anew, and runs {@code session} again.
 */
final class WatchedConnection implements AutoCloseable {
  // This is shorter than the time that WatchedCalls allows for closing.
  private static final Duration TIME_TO_STOP = Duration.ofMillis(2500);

  /** One attempt to use the database. Only the thread of the call in progress changes it. */
  private final class Link {
    private @Nullable Database database;
    private @Nullable Session session;
    private @Nullable BackendInfo info;
    private volatile boolean busy;
    private volatile boolean lost;

    private Database database() {
      if (database == null) {
        database = address.connect(statements.style());
      }
      return database;
    }

    /** The answer is kept, since the session may hold the only connection. */
    BackendInfo info() {
      if (info == null) {
        info = database().describe();
      }
      return info;
    }

    Session session() {
      if (session == null) {
        info();
        // A session whose set-up has failed must not serve the next call.
        lost = true;
        session = database().open();
        new TimedSession(session).script(statements.session());
        lost = false;
      }
      return session;
    }

    /** A session whose statement still runs is left to the database, which cuts it. */
    void close() {
      if (session != null && !busy) {
        session.close();
      }
      if (database != null) {
        database.close();
      }
    }
  }

  private final DatabaseAddress address;
  private final BiStatements statements;
  private final Duration timeout;
  private final WatchedCalls calls;
  private Link link = new Link();

  WatchedConnection(DatabaseAddress address, BiStatements statements, Duration timeout) {
    this.address = address;
    this.statements = statements;
    this.timeout = timeout;
    calls = new WatchedCalls(timeout.isZero() ? null : timeout, unused -> {});
  }

  BackendInfo describe() {
    return watch("the request for the database's name", Link::info);
  }

  /** Gives the work the session, with a clock that starts at zero. */
  <T> T call(String name, Function<TimedSession, T> work) {
    return watch(name, own -> work.apply(new TimedSession(own.session())));
  }

  /** Runs a user's command, for which snbkit lets go of a database that it would keep locked. */
  Duration run(String name, ShellCommand command) {
    if (!address.isServer()) {
      disconnect();
    }
    return watch(
        name,
        unused -> {
          try (Cancellation.Registration ignored =
              Cancellation.current().onRequest(Thread.currentThread()::interrupt)) {
            return command.runAloud(name);
          }
        });
  }

  private <T> T watch(String name, Function<Link, T> work) {
    if (link.busy || link.lost) {
      disconnect();
    }
    Link own = link;
    try {
      return calls.cancellable(() -> name, () -> using(own, () -> work.apply(own)));
    } catch (SnbException e) {
      if (!WatchedCalls.timedOut(e)) {
        throw e;
      }
      throw new InternalException(
          "%s took more than %s, and was cancelled".formatted(name, Figures.duration(timeout)),
          e.getCause());
    }
  }

  private static <T> T using(Link own, Supplier<T> work) {
    own.busy = true;
    try {
      Cancellation.current().check();
      return work.get();
    } catch (SnbException e) {
      if (Failures.isOutage(e)) {
        own.lost = true;
      }
      throw e;
    } finally {
      own.busy = false;
    }
  }

  private void disconnect() {
    Link old = link;
    link = new Link();
    if (old.busy) {
      Futures.daemons("snbkit-close").newThread(old::close).start();
    } else {
      old.close();
    }
  }

  /** Gives a cancelled call a moment to end, so that no command or statement outlives snbkit. */
  @Override
  public void close() {
    Link last = link;
    calls.close(
        () -> {
          if (last.busy) {
            Deadline.after(TIME_TO_STOP).await(() -> !last.busy);
          }
          last.close();
        });
  }
}
