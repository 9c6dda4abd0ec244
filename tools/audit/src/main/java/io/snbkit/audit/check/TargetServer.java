package io.snbkit.audit.check;

import static java.util.Objects.requireNonNull;

import io.snbkit.acid.crash.ServerProcess;
import io.snbkit.audit.cluster.ClusterTarget;
import io.snbkit.dataset.Dataset;
import io.snbkit.files.ScratchFolder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendProvider;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.spi.Failures;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Starts and stops the target's server with the project's commands, and leaves it as it was found.
 * For an engine in this process, there is nothing to do.
 */
final class TargetServer implements AutoCloseable {
  static final String LOG = "check-server.log";

  private static final Duration POLL = Duration.ofMillis(100);
  private static final Duration TIME_TO_DETACH = Duration.ofMillis(500);
  private static final Duration TIME_TO_DIE = Duration.ofSeconds(10);

  /** A server that still refuses reads after this long has no graph, and is not just starting. */
  private static final Duration TIME_TO_RECOVER = Duration.ofSeconds(5);

  private enum State {
    SILENT,
    REFUSING,
    ANSWERING
  }

  /** Means that the start command has failed, as it may while nothing is loaded. */
  static final class StartFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    StartFailure(String message) {
      super(message);
    }
  }

  private final CheckTarget target;
  private final Dataset dataset;
  private final Watchdog watchdog;
  private final Duration startTimeout;
  private final Path log;
  private final Consumer<String> narration;
  private final boolean exists;

  /** Tells for the commands that have succeeded whether the server was stopped for them. */
  private final Map<String, Boolean> stoppedFor = new HashMap<>();

  private volatile @Nullable ServerProcess process;
  private volatile boolean foundRunning;

  // Until the server has been looked for, it is not this check's to end.
  private volatile boolean stopped = true;
  private String lastRefusal = "";
  private boolean refusesConnections;

  TargetServer(
      CheckTarget target,
      Dataset dataset,
      Watchdog watchdog,
      Duration startTimeout,
      Path folder,
      Consumer<String> narration) {
    this.target = target;
    this.dataset = dataset;
    this.watchdog = watchdog;
    this.startTimeout = startTimeout;
    this.narration = narration;
    log = folder.resolve(LOG);
    exists = target.hasStartCommand() || (target.location() == BackendProvider.Location.SERVER);
  }

  /** Notes whether the server runs already. This call comes before any other. */
  void find() {
    foundRunning = exists && state() != State.SILENT;
    stopped = exists && !foundRunning;
  }

  /** Tells whether the server is down, and only its user can start it. */
  boolean isOutOfReach() {
    return stopped && !target.hasStartCommand();
  }

  String lastRefusal() {
    return lastRefusal;
  }

  /** An LDBC {@code Db} also fails to start on a running server that lacks its database. */
  boolean refusesConnections() {
    return refusesConnections;
  }

  /** A server that someone else has started can only be ended by the kill command. */
  boolean canRestart() {
    return target.hasStartCommand() && (!foundRunning || target.hasKillCommand());
  }

  private State state() {
    boolean opened = false;
    try (Backend backend = watchdog.watch(watchdog.call("connecting", target::open))) {
      opened = true;
      backend.info();
      backend.execute(new PersonProfile(0));
      return State.ANSWERING;
    } catch (UnavailableException | InternalException e) {
      Futures.requireNotInterrupted();
      lastRefusal = e.getMessage();
      refusesConnections = Failures.isOutage(e) || lastRefusal.contains("Connection refused");
      if (!opened || refusesConnections) {
        return State.SILENT;
      }
      // A query with a mistake is for the validation to report.
      return e instanceof InternalException ? State.ANSWERING : State.REFUSING;
    } catch (NotFoundException | NotImplementedException e) {
      return State.ANSWERING;
    }
  }

  /**
   * Starts the server unless it runs, and waits for it.
   *
   * @param loaded whether it has a graph, and so must answer a read
   */
  void ensureRunning(boolean loaded) {
    if (!exists) {
      return;
    }
    if (state() != State.SILENT) {
      stopped = false;
    } else if (target.hasStartCommand()) {
      start();
      awaitNodes();
      await(loaded);
    } else {
      throw new UnavailableException(lastRefusal);
    }
  }

  private void start() {
    Optional.ofNullable(process).ifPresent(ServerProcess::stop);
    narration.accept("Starting the server");
    ServerProcess started = target.server(dataset, log);
    process = started;
    stopped = false;
    started.launch();
  }

  /** The first node of a cluster answers while the others are still joining. */
  private void awaitNodes() {
    if (target.namesNodes()) {
      try (ScratchFolder logs = new ScratchFolder();
          ClusterTarget cluster = target.nodes(logs.path)) {
        cluster.await(startTimeout, requireNonNull(process));
      } catch (UnavailableException e) {
        requireNoStartFailure();
        throw e;
      }
    }
  }

  private void await(boolean loaded) {
    Deadline deadline = Deadline.after(startTimeout);
    Deadline recovered = null;
    for (State state = state(); state != State.ANSWERING; state = state()) {
      if (state == State.REFUSING && !loaded) {
        recovered = recovered == null ? Deadline.after(TIME_TO_RECOVER) : recovered;
        if (recovered.hasPassed()) {
          return;
        }
      }
      requireNoStartFailure();
      if (deadline.hasPassed()) {
        throw new UnavailableException(
            "the server did not answer within %s s (%s); check its address, or raise --start-timeout"
                .formatted(startTimeout.toSeconds(), lastRefusal));
      }
      Futures.sleep(POLL);
    }
  }

  private void requireNoStartFailure() {
    ServerProcess own = process;
    if (own != null && own.startFailure().isPresent()) {
      process = null;
      stopped = true;
      String message =
          "the server did not start: %s: %s".formatted(own.startFailure().get(), own.lastOutput());
      throw own.wasNotFound() ? new UnavailableException(message) : new StartFailure(message);
    }
  }

  /**
   * Runs a load or reset command, after which the server answers. No key tells whether the command
   * needs the server stopped, so the likelier way is tried first.
   */
  <T> T runCommand(String name, Supplier<T> command) {
    boolean open = canRestart() && !stoppedFor.containsKey(name);
    boolean whileStopped =
        open ? !foundRunning && !detaches() : stoppedFor.getOrDefault(name, false);
    T result;
    try {
      result = attempt(command, whileStopped);
    } catch (UnavailableException | StartFailure first) {
      if (!open || Thread.currentThread().isInterrupted()) {
        throw first;
      }
      whileStopped = !whileStopped;
      narration.accept(
          "Trying the %s again with the server %s, since %s"
              .formatted(name, whileStopped ? "stopped" : "running", first.getMessage()));
      try {
        result = attempt(command, whileStopped);
      } catch (UnavailableException | StartFailure second) {
        first.addSuppressed(second);
        throw first;
      }
    }
    stoppedFor.put(name, whileStopped);
    if (exists && whileStopped) {
      ensureRunning(true);
    } else if (exists) {
      // The command may have ended the server that this check started, to restart it itself.
      process =
          Optional.ofNullable(process).filter(own -> own.startFailure().isEmpty()).orElse(null);
      await(true);
      stopped = false;
    }
    return result;
  }

  private <T> T attempt(Supplier<T> command, boolean whileStopped) {
    if (whileStopped) {
      stop();
    } else if (target.hasStartCommand()) {
      ensureRunning(false);
    }
    return command.get();
  }

  /** Brings back a server that was found running, and that a step has stopped. */
  void resume() {
    if (foundRunning && stopped) {
      ensureRunning(true);
    }
  }

  /** Tells whether the start command has left the server in the background. */
  boolean detaches() {
    ServerProcess own = process;
    return own != null && Deadline.after(TIME_TO_DETACH).await(own::hasDetached);
  }

  /** Stops the server, and waits until it is silent. */
  void stop() {
    end();
    Deadline deadline = Deadline.after(TIME_TO_DIE);
    for (boolean killed = false; state() != State.SILENT; killed = true) {
      if (deadline.hasPassed()) {
        throw new UnavailableException(
            "the server still answers after it was stopped; "
                + target.addKeys("a kill=COMMAND that ends it"));
      }
      if (!killed) {
        kill();
      }
      Futures.sleep(POLL);
    }
  }

  /** A server in the foreground is asked to stop, and any other gets the kill command. */
  private void end() {
    ServerProcess own = process;
    if (!stopped && (own == null || own.hasDetached())) {
      kill();
    }
    if (own != null) {
      own.stop();
    }
    process = null;
    stopped = true;
  }

  private void kill() {
    try (ScratchFolder scratch = new ScratchFolder()) {
      target.server(dataset, scratch.path.resolve(LOG)).runKillCommand();
    }
  }

  /** Leaves the server running or stopped, as it was found. It asks the server nothing. */
  @Override
  public void close() {
    if (!target.hasStartCommand()) {
      return;
    }
    if (!foundRunning) {
      end();
    } else if (stopped) {
      start();
    }
  }
}
