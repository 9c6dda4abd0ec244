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
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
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

  // Waking two threads costs as much as a small query, so one hand-over serves this much work.
  private static final Duration TURN = Duration.ofMillis(200);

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
  private final WatchedCalls turns;
  private Link link = new Link();

  WatchedConnection(DatabaseAddress address, BiStatements statements, Duration timeout) {
    this.address = address;
    this.statements = statements;
    this.timeout = timeout;
    calls = new WatchedCalls(timeout.isZero() ? null : timeout, unused -> {});
    turns = calls.with(timeout.isZero() ? null : timeout.plus(TURN), unused -> {});
  }

  BackendInfo describe() {
    return watch("the request for the database's name", Link::info);
  }

  /** Gives the work the session, with a clock that starts at zero. */
  <T> T call(String name, Function<TimedSession, T> work) {
    return watch(name, own -> work.apply(new TimedSession(own.session())));
  }

  /** Returns the statements' time. A failure ends the session, which may hold a transaction. */
  Duration write(String name, Consumer<TimedSession> work) {
    try {
      return call(
          name,
          session -> {
            work.accept(session);
            return session.time();
          });
    } catch (RuntimeException e) {
      link.lost = true;
      throw e;
    }
  }

  /**
   * Makes a call for each input, and passes on the results between turns, also those before a
   * failure. A call may outlast the time limit by a turn.
   */
  <I, T> void callEach(
      List<I> inputs,
      Function<I, String> name,
      BiFunction<TimedSession, I, T> work,
      Consumer<T> results) {
    for (int done = 0; done < inputs.size(); ) {
      List<I> left = inputs.subList(done, inputs.size());
      List<T> found = Collections.synchronizedList(new ArrayList<>());
      Supplier<String> current =
          () -> name.apply(left.get(Math.min(found.size(), left.size() - 1)));
      try {
        done += watch(turns, current, own -> takeTurn(own, left, work, found));
      } finally {
        List.copyOf(found).forEach(results);
      }
    }
  }

  private static <I, T> int takeTurn(
      Link own, List<I> inputs, BiFunction<TimedSession, I, T> work, List<T> found) {
    Deadline end = Deadline.after(TURN);
    do {
      T result = work.apply(new TimedSession(own.session()), inputs.get(found.size()));
      // A result that comes after the time limit does not count.
      Cancellation.current().check();
      found.add(result);
    } while (found.size() < inputs.size() && !end.hasPassed());
    return found.size();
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
    return watch(calls, () -> name, work);
  }

  private <T> T watch(WatchedCalls limited, Supplier<String> name, Function<Link, T> work) {
    if (link.busy || link.lost) {
      disconnect();
    }
    Link own = link;
    try {
      return limited.cancellable(name, () -> using(own, () -> work.apply(own)));
    } catch (SnbException e) {
      if (!WatchedCalls.timedOut(e)) {
        throw e;
      }
      throw new InternalException(
          "%s took more than %s, and was cancelled"
              .formatted(name.get(), Figures.duration(timeout)),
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
