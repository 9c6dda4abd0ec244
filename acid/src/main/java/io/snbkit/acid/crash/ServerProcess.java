package io.snbkit.acid.crash;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.acid.Crashable;
import io.snbkit.acid.internal.durability.LivenessProbe;
import io.snbkit.files.TextFiles;
import io.snbkit.files.process.ProcessTree;
import io.snbkit.files.process.ShellCommand;
import io.snbkit.protocol.remote.endpoint.Transport;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.secrets.Secrets;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.text.Display;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs a server in a process of its own, and sends its output to a log. */
public final class ServerProcess implements Crashable, AutoCloseable {
  private static final Duration KILL_COMMAND_TIMEOUT = Duration.ofMinutes(1);
  private static final int QUOTED_LINES = 3;

  private static final Duration TIME_TO_STOP = Duration.ofSeconds(3);

  /** A shell ends with these codes if it cannot find or run a program. */
  private static final Set<Integer> NOT_FOUND = Set.of(126, 127);

  private final ProcessBuilder command;
  private final Optional<ShellCommand> killCommand;
  private final Path log;
  private final String runId = UUID.randomUUID().toString();
  private final Function<ServerProcess, Backend> connect;
  private final List<Process> spared = new ArrayList<>();
  private @Nullable Process process;
  private long logStart;

  private ServerProcess(
      ProcessBuilder command,
      Optional<ShellCommand> killCommand,
      Path log,
      Function<ServerProcess, Backend> connect) {
    this.command = command;
    this.killCommand = killCommand;
    this.log = log;
    this.connect = connect;
    try {
      // A start script may echo the login that it was given.
      TextFiles.createPrivate(log);
      Files.write(log, new byte[0]);
    } catch (IOException e) {
      throw TextFiles.unwritable(log, e);
    }
  }

  /** Starts and kills any server with the user's shell commands. */
  public static ServerProcess ofShell(
      ShellCommand start, Optional<ShellCommand> kill, Path log, Supplier<Backend> connect) {
    return new ServerProcess(start.builder(), kill, log, unused -> connect.get());
  }

  /** Runs a server that takes free ports and prints its URLs after the word {@code ready}. */
  public static ServerProcess announcing(List<String> command, Transport transport, Path log) {
    Pattern ready = Pattern.compile("(?m)^ready (\\S+) (\\S+) ");
    return new ServerProcess(
        new ProcessBuilder(command),
        Optional.empty(),
        log,
        server -> {
          Matcher line = ready.matcher(server.output());
          if (!line.find()) {
            throw new UnavailableException("it has not said that it is ready");
          }
          return Backends.open(transport.among(line.group(1), line.group(2)));
        });
  }

  /** Adds to the environment of every later start. */
  public void addVariables(Map<String, String> variables) {
    command.environment().putAll(variables);
  }

  @Override
  public void start() {
    if (process == null && killCommand.isEmpty()) {
      try (LivenessProbe liveness = new LivenessProbe(this::connect)) {
        if (liveness.answers()) {
          throw new UnavailableException(
              "something already answers at the target, and the kill would not reach it; stop it"
                  + " first, or give a --kill command");
        }
      }
    }
    launch();
  }

  /** Keeps the next start from ending what the last one has left running, such as other nodes. */
  public void spare() {
    if (process != null) {
      spared.add(process);
    }
  }

  /** Runs the start command, for a caller who knows that nothing answers yet. */
  public void launch() {
    if (process != null && !spared.contains(process)) {
      ProcessTree.kill(process);
    }
    logStart = log.toFile().length();
    process = launch(command);
  }

  private Process launch(ProcessBuilder builder) {
    builder.environment().put("SNBKIT_DURABILITY_RUN", runId);
    try {
      return builder
          .redirectErrorStream(true)
          .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
          .start();
    } catch (IOException e) {
      throw new UnavailableException(
          "cannot run %s (%s)".formatted(builder.command().get(0), Failures.reason(e)), e);
    }
  }

  @Override
  public Backend connect() {
    return connect.apply(this);
  }

  /** A command that ends with 0 may have left the server running in the background. */
  @Override
  public Optional<String> startFailure() {
    return Optional.ofNullable(process)
        .filter(own -> !own.isAlive() && own.exitValue() != 0)
        .map(own -> "its command ended with the code " + own.exitValue());
  }

  /** Returns the process of the start command, while that runs. */
  public Optional<ProcessHandle> root() {
    return Optional.ofNullable(process).filter(Process::isAlive).map(Process::toHandle);
  }

  /** Tells whether the start command has failed because a program of it does not exist. */
  public boolean wasNotFound() {
    return process != null && !process.isAlive() && NOT_FOUND.contains(process.exitValue());
  }

  /** Tells whether the start command has ended well, and so left the server in the background. */
  public boolean hasDetached() {
    return process != null && !process.isAlive() && process.exitValue() == 0;
  }

  @Override
  public String lastOutput() {
    List<String> lines =
        Secrets.ofArguments(command.command())
            .hide(output())
            .lines()
            .filter(line -> !line.isBlank() && !line.startsWith("\tat "))
            .map(Display::cut)
            .toList();
    return String.join(
        " / ", lines.subList(Math.max(0, lines.size() - QUOTED_LINES), lines.size()));
  }

  /** A process that has left the tree still has the run's id in its environment, on Linux. */
  @Override
  public List<String> survivors() {
    if (killCommand.isPresent()) {
      return List.of();
    }
    return ProcessHandle.allProcesses()
        .filter(this::hasRunId)
        .map(other -> other.info().command().orElse("a program") + " (process " + other.pid() + ")")
        .toList();
  }

  private boolean hasRunId(ProcessHandle other) {
    try {
      return new String(Files.readAllBytes(Path.of("/proc/" + other.pid() + "/environ")), UTF_8)
          .contains(runId);
    } catch (IOException e) {
      // The process has ended, or belongs to another user.
      return false;
    }
  }

  /** Returns what the server has printed since its last start. */
  private String output() {
    try (InputStream in = new FileInputStream(log.toFile())) {
      in.skipNBytes(logStart);
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw TextFiles.unreadable(log, e);
    }
  }

  /** Whether a kill command worked is judged by the server's silence, and not by its exit code. */
  @Override
  public void kill() {
    if (killCommand.isEmpty()) {
      close();
    } else if (process != null) {
      runKillCommand();
    }
  }

  /** Runs the kill command, if there is one, whoever has started the server. */
  public void runKillCommand() {
    if (killCommand.isPresent()) {
      Process killer = launch(killCommand.get().builder());
      ProcessTree.await(() -> !killer.isAlive(), KILL_COMMAND_TIMEOUT);
      ProcessTree.kill(killer);
    }
  }

  /** Asks every process of the start command to end, detached or not, and kills those that stay. */
  public void stop() {
    if (process == null) {
      return;
    }
    List<ProcessHandle> all =
        Stream.of(
                Stream.of(process.toHandle()),
                process.descendants(),
                ProcessHandle.allProcesses().filter(this::hasRunId))
            .flatMap(Function.identity())
            .distinct()
            .toList();
    BooleanSupplier ended = () -> all.stream().noneMatch(ServerProcess::isRunning);
    all.forEach(ProcessHandle::destroy);
    ProcessTree.await(ended, TIME_TO_STOP);
    close();
    all.forEach(ProcessHandle::destroyForcibly);
    ProcessTree.await(ended, TIME_TO_STOP);
  }

  /** An orphan that nobody reaps counts as alive, but no longer has a program. */
  private static boolean isRunning(ProcessHandle one) {
    return one.isAlive() && one.info().command().isPresent();
  }

  /** Ends whatever the start command has left among this process's descendants. */
  @Override
  public void close() {
    spared.forEach(ProcessTree::kill);
    if (process != null) {
      ProcessTree.kill(process);
    }
  }
}
