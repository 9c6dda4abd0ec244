package io.snbkit.audit.internal.tuning;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.audit.internal.Connector;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.internal.TextFiles;
import io.snbkit.embedded.internal.EmbeddedProvider;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.Resettable;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.internal.Deadline;
import io.snbkit.sdk.internal.Display;
import io.snbkit.sdk.internal.Failures;
import io.snbkit.sdk.internal.Providers;
import io.snbkit.sdk.internal.Secrets;
import io.snbkit.workload.internal.DriverProperties;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The database under trial: how to reach it, and how to return it to its loaded state. */
public final class Database {
  private static final Duration START_PATIENCE = Duration.ofMinutes(10);
  private static final int POLL_MILLIS = 250;
  private static final int QUOTED_LINES = 3;

  private final Supplier<Backend> open;
  private final Optional<String> command;
  private final Runnable ownReset;
  private boolean restored;

  private Database(Supplier<Backend> open, Optional<String> command, Runnable ownReset) {
    this.open = open;
    this.command = command;
    this.ownReset = ownReset;
  }

  /** {@code command} restores it, in place of the backend's own reset. */
  public static Database at(String url, Map<String, String> settings, Optional<String> command) {
    return new Database(() -> Backends.open(url, settings), command, () -> reset(url, settings));
  }

  /** The one that the properties' {@code db} reaches. */
  public static Database of(DriverProperties keys, String classPath, Optional<String> command) {
    return Connector.of(keys)
        .map(own -> at(own.url(keys), keys.asMap(), command))
        .orElseGet(
            () ->
                new Database(
                    () -> Connector.open(keys, classPath),
                    command,
                    () -> {
                      throw cannotRestore("snbkit cannot restore the database behind this db");
                    }));
  }

  private static void reset(String url, Map<String, String> settings) {
    // A data set is loaded afresh each time it is opened.
    if (EmbeddedProvider.isInMemory(url)) {
      return;
    }
    if (!(Providers.of(url) instanceof Resettable own)) {
      throw cannotRestore("snbkit cannot restore " + Secrets.url(url));
    }
    try {
      own.reset(url, settings);
    } catch (NotImplementedException e) {
      throw cannotRestore("the server has no reset (snbkit serve needs --allow-reset)");
    }
  }

  private static InvalidArgumentException cannotRestore(String reason) {
    return new InvalidArgumentException(
        reason + "; give --reset a command that returns it to its loaded state");
  }

  /**
   * Whether the next restore is the first, and is the backend's own reset and no user's command.
   */
  boolean awaitsFirstReset() {
    return command.isEmpty() && !restored;
  }

  Backend open() {
    return open.get();
  }

  void restore(Path folder, Progress progress) throws InterruptedException {
    restored = true;
    if (command.isEmpty()) {
      ownReset.run();
      return;
    }
    run(command.get(), folder.resolve("reset.log"));
    // The command may have left a server that is still starting.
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

  /** Its output goes to a file, which a server that it leaves running can keep open. */
  private static void run(String line, Path log) throws InterruptedException {
    // The command may echo the login that it was given.
    TextFiles.createPrivate(log);
    try {
      Process process =
          new ProcessBuilder("sh", "-c", line)
              .redirectErrorStream(true)
              .redirectOutput(log.toFile())
              .start();
      try {
        process.getOutputStream().close();
        if (process.waitFor() != 0) {
          List<String> said =
              Secrets.ofArguments(List.of(line))
                  .hide(new String(Files.readAllBytes(log), UTF_8))
                  .lines()
                  .toList();
          throw new UnavailableException(
              "the --reset command ended with the code %s: %s"
                  .formatted(
                      process.exitValue(),
                      Display.cut(
                          String.join(
                              " / ",
                              said.subList(
                                  Math.max(0, said.size() - QUOTED_LINES), said.size())))));
        }
      } finally {
        process.destroy();
      }
    } catch (IOException e) {
      throw new UnavailableException(
          "cannot run the --reset command (%s)".formatted(Failures.reason(e)), e);
    }
  }
}
