package io.snbkit.files.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.files.ScratchFolder;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.secrets.Secrets;
import io.snbkit.sdk.spi.Failures;
import java.io.ByteArrayOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * A user's line for {@code sh}.
 *
 * @param folder where it runs
 * @param variables what it gets beside this process's environment
 */
public record ShellCommand(String line, Path folder, Map<String, String> variables) {
  private static final int POLL_MILLIS = 100;

  /** Makes a command that runs in the current folder. */
  public static ShellCommand of(String line) {
    return new ShellCommand(line, Path.of(""), Map.of());
  }

  /**
   * Makes one command of several that share a folder. It runs them at the same time, ends when all
   * have, and fails if one has.
   */
  public static ShellCommand together(List<ShellCommand> commands) {
    StringBuilder script = new StringBuilder("ids=\n");
    for (ShellCommand command : commands) {
      command.variables.forEach((name, value) -> script.append(name + "=" + quoted(value) + " "));
      script.append("sh -c " + quoted(command.line) + " &\nids=\"$ids $!\"\n");
    }
    script.append("code=0; for id in $ids; do wait \"$id\" || code=$?; done; exit \"$code\"");
    return new ShellCommand(script.toString(), commands.get(0).folder, Map.of());
  }

  private static String quoted(String text) {
    return "'" + text.replace("'", "'\\''") + "'";
  }

  /** Returns this command with one more variable. */
  public ShellCommand with(String name, String value) {
    Map<String, String> more = new HashMap<>(variables);
    more.put(name, value);
    return new ShellCommand(line, folder, more);
  }

  public ProcessBuilder builder() {
    ProcessBuilder builder = new ProcessBuilder("sh", "-c", line);
    builder.environment().putAll(variables);
    return builder.directory(folder.toAbsolutePath().toFile());
  }

  /** Returns the secrets that the command may print. */
  public Secrets secrets() {
    return Secrets.ofArguments(List.of(line));
  }

  /**
   * Runs the command to its end. Its output goes to a file, which a server that it starts can keep
   * open. An interrupt kills it.
   *
   * @param name what a message calls it, such as "the load command"
   * @param echo gets each line of its output, without secrets, while it runs
   * @throws UnavailableException if it ends with another code than 0
   */
  public void run(String name, Path log, Consumer<String> echo) {
    // The command may echo the login that it was given.
    TextFiles.createPrivate(log);
    LastLines said = new LastLines(secrets(), echo);
    try {
      Process process = builder().redirectErrorStream(true).redirectOutput(log.toFile()).start();
      try (InputStream output = new FileInputStream(log.toFile())) {
        process.getOutputStream().close();
        follow(process, output, said);
      } finally {
        ProcessTree.kill(process);
      }
      if (process.exitValue() != 0) {
        throw new UnavailableException(
            "%s ended with the code %s: %s".formatted(name, process.exitValue(), said));
      }
    } catch (IOException e) {
      throw new UnavailableException("cannot run %s (%s)".formatted(name, Failures.reason(e)), e);
    } catch (InterruptedException e) {
      throw Futures.interrupted(e);
    }
  }

  /**
   * Runs and times the command. It prints to standard error, since standard output is for results.
   */
  public Duration runAloud(String name) {
    try (ScratchFolder scratch = new ScratchFolder()) {
      long start = System.nanoTime();
      run(name, scratch.path.resolve("output.log"), System.err::println);
      return Duration.ofNanos(System.nanoTime() - start);
    }
  }

  /** Hands on whole lines only, since half of a password would not be masked. */
  private static void follow(Process process, InputStream output, LastLines said)
      throws IOException, InterruptedException {
    ByteArrayOutputStream unfinished = new ByteArrayOutputStream();
    for (boolean ended = false; !ended; ) {
      ended = process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS);
      for (byte next : output.readNBytes(output.available())) {
        unfinished.write(next);
        if (TextFiles.isLineBreak(next)) {
          said.accept(unfinished.toString(UTF_8));
          unfinished.reset();
        }
      }
    }
    said.accept(unfinished.toString(UTF_8));
  }
}
