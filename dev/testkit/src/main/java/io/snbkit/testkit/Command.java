package io.snbkit.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A process that a test starts, with its output in a file. Closing it ends the process. */
public final class Command implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMinutes(10);
  private static final List<String> SHORT_LIFE =
      List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

  private final Process process;
  private final Path log;

  private Command(Path folder, List<String> command) throws IOException {
    log = Files.createTempFile(folder, "output", ".log");
    process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
  }

  /** Starts a program in {@code folder}. A list among the words stands for its elements. */
  public static Command start(Path folder, Object... words) throws IOException {
    return new Command(
        folder,
        Arrays.stream(words)
            .flatMap(word -> word instanceof List<?> list ? list.stream() : Stream.of(word))
            .map(Object::toString)
            .toList());
  }

  public static Path java() {
    return Path.of(System.getProperty("java.home"), "bin", "java");
  }

  /** A JVM that spends little on compiling and collecting, since it will not run for long. */
  public static List<Object> shortJava(Object... words) {
    return Stream.concat(Stream.concat(Stream.of(java()), SHORT_LIFE.stream()), Stream.of(words))
        .toList();
  }

  /** The flags that make {@code snbkit driver} and {@code tune} start such a JVM for the driver. */
  public static List<String> shortDriverFlags() {
    return SHORT_LIFE.stream().map(option -> "--jvm-option=" + option).toList();
  }

  /** The packaged command, run without the launcher, which might start a build. */
  public static List<Object> snbkit() {
    Path jar = TestPaths.inCheckout("tools/cli/target/snbkit.jar");
    return shortJava(
        "-XX:+UnlockDiagnosticVMOptions",
        "-XX:-BytecodeVerificationRemote",
        "-XX:SharedArchiveFile=" + assertDoesNotThrow(() -> StartupArchive.of(jar)),
        "-Dsnbkit.home=" + TestPaths.inCheckout(""),
        "-jar",
        jar);
  }

  /** Waits for the process to end by itself with this code, and returns what it printed. */
  public String expectExit(int code) throws IOException, InterruptedException {
    try (Command self = this) {
      assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
          .as("it ends: %s", output())
          .isTrue();
      assertThat(process.exitValue()).as("the exit code after: %s", output()).isEqualTo(code);
      return self.output();
    }
  }

  /** Waits for a server's {@code ready} line, and returns the URL in it that has this scheme. */
  public String awaitUrl(String scheme) throws IOException, InterruptedException {
    return await(Pattern.compile("(?m)^ready .*?(" + scheme + "://\\S+) ")).group(1);
  }

  /** Waits until the process has printed this. */
  public Matcher await(Pattern ready) throws IOException, InterruptedException {
    Instant deadline = Instant.now().plus(PATIENCE);
    while (process.isAlive() && Instant.now().isBefore(deadline)) {
      Matcher line = ready.matcher(output());
      if (line.find()) {
        return line;
      }
      Thread.sleep(50);
    }
    throw new AssertionError("the server did not get ready: " + output());
  }

  /** Skips the test by name if a program is not on the {@code PATH}. */
  public static void require(String program) {
    assumeTrue(
        Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
            .anyMatch(folder -> Files.isExecutable(Path.of(folder, program))),
        "the program '" + program + "' is missing");
  }

  public long pid() {
    return process.pid();
  }

  /** SIGTERM. */
  public Command terminate() {
    process.destroy();
    return this;
  }

  /** SIGKILL. */
  public void kill() {
    process.destroyForcibly().onExit().join();
  }

  /** The driver's progress reports are left out. */
  private String output() throws IOException {
    return new String(Files.readAllBytes(log), UTF_8).replaceAll("Processed [^\r]*\r", "");
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}
