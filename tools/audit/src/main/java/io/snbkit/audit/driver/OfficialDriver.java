package io.snbkit.audit.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.audit.doctor.DriverForms;
import io.snbkit.audit.internal.Jvm;
import io.snbkit.bridge.hosting.DriverClassPath;
import io.snbkit.dataset.Progress;
import io.snbkit.driver.formats.mix.Punctuality;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.driver.formats.results.LogReader;
import io.snbkit.driver.formats.results.Phase;
import io.snbkit.driver.formats.results.ResultFiles;
import io.snbkit.driver.formats.results.RunFiles;
import io.snbkit.files.ScratchFolder;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.text.Figures;
import io.snbkit.validation.ValidationResult;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/**
 * A run of the official LDBC driver in a JVM of its own.
 *
 * @param home the folder in which snbkit was built
 */
public record OfficialDriver(Path home, String classPath, List<String> jvmOptions) {
  private static final String MAIN_CLASS = "org.ldbcouncil.snb.driver.Client";
  private static final int UNSAFE_WARNS_FROM_JAVA = 24;
  private static final int STOP_SECONDS = 3;

  /** Where this folder exists, the properties reach the driver by a pipe and never by a file. */
  private static final Path DESCRIPTORS = Path.of("/dev/fd");

  /**
   * How the driver's run ended, and why.
   *
   * @param coverage the lines of a validation, for each of the 29 types
   */
  public record Outcome(
      Verdict verdict, String reason, Map<OperationType, ValidationResult.Coverage> coverage) {
    public long checked() {
      return coverage.values().stream().mapToLong(ValidationResult.Coverage::checked).sum();
    }

    /** Counts the lines that were wrong or failed. */
    public long mismatched() {
      return coverage.values().stream().mapToLong(ValidationResult.Coverage::mismatched).sum();
    }

    public long typesChecked() {
      return coverage.values().stream().filter(lines -> lines.checked() > 0).count();
    }

    Outcome with(Verdict other, String why) {
      return new Outcome(other, why, coverage);
    }
  }

  /** Returns the options that a run with these keys gets besides the user's own. */
  public List<String> fittedOptions(DriverProperties keys) {
    return jvm().fittedTo(keys);
  }

  private DriverJvm jvm() {
    return DriverJvm.of(Runtime.getRuntime().availableProcessors(), jvmOptions, System.getenv());
  }

  /**
   * Copies what the driver prints to {@code out}, without its secrets and its report after each
   * validated line. An interrupt stops the driver, gives the outcome so far, and stays set.
   *
   * @param onStart runs when the driver has reached the database, before its first operation
   */
  public Outcome run(DriverProperties keys, PrintWriter out, Progress progress, Runnable onStart) {
    Outcome outcome = run(keys, out, progress, onStart, new CompletableFuture<>());
    if (keys.mode().equals(DriverKeys.BENCHMARK)
        && outcome.reason().equals(DriverOutput.SILENT_END)) {
      long total =
          RunFiles.of(keys)
              .measured()
              .existing(ResultFiles.LOG)
              .map(log -> LogReader.read(log, progress).total())
              .orElse(0L);
      outcome = total == 0 ? outcome : outcome.with(Verdict.PASS, DriverOutput.benchmarked(total));
    }
    boolean onSchedule =
        keys.mode().equals(DriverKeys.BENCHMARK) && !keys.isOn(DriverKeys.UNTHROTTLED);
    Optional<Path> log = RunFiles.of(keys).measured().existing(ResultFiles.LOG);
    if (outcome.reason().equals(DriverOutput.LATE) && log.isPresent()) {
      return withDriversFigures(outcome, keys, LogReader.read(log.get(), progress));
    }
    return onSchedule && outcome.verdict() == Verdict.PASS
        ? judgedByLog(outcome, RunFiles.of(keys).log(), progress)
        : outcome;
  }

  /** The driver is killed as soon as {@code stop} completes. */
  public Outcome run(
      DriverProperties keys, PrintWriter out, Progress progress, CompletableFuture<?> stop)
      throws InterruptedException {
    Outcome outcome = run(keys, out, progress, () -> {}, stop);
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    return outcome;
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Killing a process cannot fail.
  private Outcome run(
      DriverProperties given,
      PrintWriter out,
      Progress progress,
      Runnable onStart,
      CompletableFuture<?> stop) {
    DriverForms.requireUncompressed(given);
    List<String> command = command(given);
    String jvm = jvm().describe(given);
    out.println("The driver runs in " + jvm);
    // The driver copies this key into the configuration files of its results.
    DriverProperties keys = given.with(DriverKeys.JVM, jvm);
    DriverOutput output = new DriverOutput(progress, onStart);
    try (DriverSecrets secrets = new DriverSecrets(keys);
        ScratchFolder scratch = Files.isDirectory(DESCRIPTORS) ? null : new ScratchFolder()) {
      Path file =
          scratch == null ? DESCRIPTORS.resolve("0") : scratch.path.resolve("driver.properties");
      if (scratch != null) {
        keys.write(file, "");
      }
      command.addAll(List.of("-P", file.toString()));
      Process driver = new ProcessBuilder(command).redirectErrorStream(true).start();
      try {
        stop.thenRun(driver.toHandle()::destroyForcibly);
        FutureTask<Void> relay = new FutureTask<>(() -> relay(driver, output, secrets, out), null);
        Futures.daemons("snbkit-driver-output").newThread(relay).start();
        send(keys, driver);
        awaitEnd(driver, relay);
        return output.outcome(driver.onExit().join().exitValue(), secrets::hide);
      } finally {
        driver.destroyForcibly().onExit().join();
      }
    } catch (IOException e) {
      throw new UnavailableException(
          "cannot run %s (%s)".formatted(command.get(0), Failures.reason(e)), e);
    }
  }

  private static void send(DriverProperties keys, Process driver) {
    Properties properties = new Properties();
    properties.putAll(keys.asMap());
    try (OutputStream input = driver.getOutputStream()) {
      properties.store(input, null);
    } catch (IOException e) {
      // The driver has ended already, and its output says why.
    }
  }

  /** Judges each line as the driver wrote it, since a mask could cover a decisive word. */
  private static void relay(
      Process driver, DriverOutput output, DriverSecrets secrets, PrintWriter out) {
    try (BufferedReader lines = driver.inputReader(UTF_8)) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        if (line.contains("--- Run Phase ---")) {
          // The warm-up's file would otherwise keep its secrets for the hours of the measurement.
          secrets.maskFiles();
        }
        if (output.accept(line)) {
          secrets.shown(line).ifPresent(out::println);
        }
      }
    } catch (IOException e) {
      throw new UnavailableException(
          "cannot read the driver's output (%s)".formatted(Failures.reason(e)), e);
    }
  }

  /** Waits on a thread other than the reading one, which an interrupt would not reach. */
  private static void awaitEnd(Process driver, Future<Void> relay) {
    try {
      relay.get();
      driver.waitFor();
    } catch (InterruptedException e) {
      // Ending the process through its handle leaves the pipe open for the driver's last lines.
      driver.toHandle().destroy();
      CompletableFuture.delayedExecutor(STOP_SECONDS, TimeUnit.SECONDS)
          .execute(driver.toHandle()::destroyForcibly);
      Thread.currentThread().interrupt();
    } catch (ExecutionException e) {
      // The wait below throws the cause.
    }
    Futures.await(relay);
  }

  /**
   * The driver allows a share of the configured count to be late, however few operations ran and
   * however many of them were surplus short reads.
   */
  private static Outcome judgedByLog(Outcome passed, Path log, Progress progress) {
    Punctuality measured = LogReader.read(log, progress).punctuality();
    return measured.isOnTimeWithoutSurplus()
        ? passed
        : passed.with(Verdict.FAIL, DriverOutput.LATE + ": " + measured.reason());
  }

  private static Outcome withDriversFigures(Outcome late, DriverProperties keys, Phase measured) {
    long allowed = Punctuality.allowedByDriver(keys.whole(DriverKeys.OPERATIONS).orElse(0L));
    return late.with(
        late.verdict(),
        "%s: %s of %s waited over 1 s, and the driver allows %s"
            .formatted(
                DriverOutput.LATE,
                Figures.count(measured.driverLate()),
                Figures.count(measured.total()),
                Figures.count(allowed)));
  }

  private List<String> command(DriverProperties keys) {
    List<String> command =
        new ArrayList<>(
            List.of(
                Jvm.java(),
                "--add-exports=java.base/sun.nio.ch=ALL-UNNAMED",
                "--enable-native-access=ALL-UNNAMED"));
    if (Runtime.version().feature() >= UNSAFE_WARNS_FROM_JAVA) {
      command.add("--sun-misc-unsafe-memory-access=allow");
    }
    command.addAll(fittedOptions(keys));
    command.addAll(jvmOptions);
    String entries =
        DriverClassPath.of(home, classPath).stream()
            .map(Path::toString)
            .collect(Collectors.joining(File.pathSeparator));
    command.addAll(List.of("-cp", entries, MAIN_CLASS));
    return command;
  }
}
