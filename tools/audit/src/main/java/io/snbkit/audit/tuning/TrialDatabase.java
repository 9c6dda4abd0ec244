package io.snbkit.audit.tuning;

import io.snbkit.audit.driver.Connector;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.updates.UpdateAdvice;
import io.snbkit.dataset.updates.UpdateFinder;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.files.process.ShellCommand;
import io.snbkit.queries.Project;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.providers.Providers;
import io.snbkit.sdk.secrets.Secrets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The database under trial: how to reach it, and how to return it to its loaded state. */
public final class TrialDatabase {
  private static final Duration START_PATIENCE = Duration.ofMinutes(10);
  private static final int POLL_MILLIS = 250;

  private final Supplier<Backend> open;
  private final Optional<String> command;
  private final Runnable ownReset;
  private final boolean isProject;
  private boolean restored;

  private TrialDatabase(
      Supplier<Backend> open, Optional<String> command, Runnable ownReset, boolean isProject) {
    this.isProject = isProject;
    this.open = open;
    this.command = command;
    this.ownReset = ownReset;
  }

  /** Reaches a database by its URL. A {@code command} replaces the backend's own reset. */
  public static TrialDatabase at(
      String url, Map<String, String> settings, Optional<String> command) {
    return at(url, settings, command, Optional.empty());
  }

  /** Also takes a {@code fallback}, which restores a backend that turns out to have no reset. */
  public static TrialDatabase at(
      String url,
      Map<String, String> settings,
      Optional<String> command,
      Optional<Runnable> fallback) {
    return new TrialDatabase(
        () -> Backends.open(url, settings),
        command,
        () -> reset(url, settings, fallback),
        Project.at(url).isPresent());
  }

  /** Reaches the database behind the properties' {@code db}. */
  public static TrialDatabase of(
      DriverProperties keys, String classPath, Optional<String> command) {
    return Connector.of(keys)
        .map(own -> at(own.url(keys), keys.asMap(), command))
        .orElseGet(
            () ->
                new TrialDatabase(
                    () -> Connector.open(keys, classPath),
                    command,
                    () -> {
                      throw cannotRestore("snbkit cannot restore the database behind this db");
                    },
                    false));
  }

  private static void reset(String url, Map<String, String> settings, Optional<Runnable> fallback) {
    try {
      Providers.resetAction(url, settings)
          .or(() -> fallback)
          .orElseThrow(() -> cannotRestore("snbkit cannot restore " + Secrets.url(url)))
          .run();
    } catch (NotImplementedException e) {
      fallback
          .orElseThrow(
              () -> cannotRestore("the server has no reset (snbkit serve needs --allow-reset)"))
          .run();
    }
  }

  private static InvalidArgumentException cannotRestore(String reason) {
    return new InvalidArgumentException(
        reason + "; give --reset a command that returns it to its loaded state");
  }

  /** Refuses a database that holds any of a run's first updates after its restore. */
  public static void requireUndone(Backend backend, List<Update> updates, UpdateAdvice advice) {
    Optional<Update> held = new UpdateFinder(backend).firstApplied(updates);
    if (held.isPresent()) {
      throw new InvalidArgumentException(
          "after its restore the database still holds the run's updates, such as its first %s; %s"
              .formatted(
                  held.get().type(),
                  advice
                      .causeOfRepeat(held.get())
                      .orElse("see that --reset returns it to its loaded state")));
    }
  }

  /** Tells whether the next restore is the first, and is the backend's own reset. */
  public boolean awaitsFirstReset() {
    return command.isEmpty() && !restored;
  }

  Backend open() {
    return open.get();
  }

  public void restore(Path folder, Progress progress) throws InterruptedException {
    restored = true;
    command.ifPresentOrElse(
        own ->
            ShellCommand.of(own)
                .run("the --reset command", folder.resolve("reset.log"), line -> {}),
        ownReset);
    if (command.isEmpty() && !isProject) {
      return;
    }
    // The command, or a project's own, may have left a server that is still starting.
    Deadline deadline = Deadline.after(START_PATIENCE);
    while (true) {
      try (Backend backend = open()) {
        backend.info();
        return;
      } catch (UnavailableException e) {
        if (deadline.hasPassed()) {
          throw e;
        }
        progress.update(
            "Waiting for the database after --reset, seconds",
            START_PATIENCE.minus(deadline.left()).toSeconds(),
            START_PATIENCE.toSeconds());
        Thread.sleep(POLL_MILLIS);
      }
    }
  }
}
