package io.snbkit.benchmarks.targets;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.audit.internal.Jvm;
import io.snbkit.files.ScratchFolder;
import io.snbkit.results.json.JsonFiles;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.secrets.Secrets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Starts other processes as a user would start them. */
final class Programs {
  static final Path HOME = Path.of(System.getProperty("snbkit.home", "")).toAbsolutePath();
  static final Path SNBKIT = launcher(HOME);

  private static final int SAMPLE_MILLIS = 50;

  /** A command that has succeeded. The seconds are from its start to its end. */
  record Finished(String output, double seconds, long peakBytes) {}

  /** A load, with and without the time of its verification. */
  record Load(double seconds, double secondsUnverified, long peakBytes) {}

  private Programs() {}

  static Path launcher(Path checkout) {
    return checkout.resolve("snbkit");
  }

  static ProcessBuilder builder(Object... command) {
    return new ProcessBuilder(Arrays.stream(command).map(Object::toString).toArray(String[]::new))
        .redirectErrorStream(true);
  }

  /** Starts a process that ends with this one at the latest. */
  static Process start(ProcessBuilder command) throws IOException {
    Process process = command.start();
    Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
    return process;
  }

  static Finished run(Object... command) throws IOException, InterruptedException {
    return run(builder(command));
  }

  static Finished run(ProcessBuilder command) throws IOException, InterruptedException {
    try (ScratchFolder scratch = new ScratchFolder()) {
      Path log = scratch.path.resolve("output");
      long start = System.nanoTime();
      Process process = start(command.redirectOutput(log.toFile()));
      long peak = 0;
      while (!process.waitFor(SAMPLE_MILLIS, TimeUnit.MILLISECONDS)) {
        peak = Math.max(peak, peakBytes(process.toHandle()));
      }
      double seconds = (System.nanoTime() - start) / 1e9;
      String output = new String(Files.readAllBytes(log), UTF_8);
      if (process.exitValue() != 0) {
        List<String> words = command.command().stream().map(Secrets::url).toList();
        throw new UnavailableException(
            "%s has failed:%n%s".formatted(String.join(" ", words), output));
      }
      return new Finished(output, seconds, peak);
    }
  }

  /** Loads a new store. */
  static Load load(Path launcher, Path data, Path store) throws IOException, InterruptedException {
    ScratchFolder.delete(store);
    return load(launcher, data, "embedded:" + store);
  }

  static Load load(Path launcher, Path data, String url) throws IOException, InterruptedException {
    try (ScratchFolder scratch = new ScratchFolder()) {
      Path json = scratch.path.resolve("load.json");
      Finished load =
          run(launcher, "load", "--data", data, "--target", url, "--replace", "--json", json);
      double verification = JsonFiles.parse(json).at("/verification/seconds").asDouble();
      return new Load(load.seconds(), load.seconds() - verification, load.peakBytes());
    }
  }

  /** Returns the bytes that a JVM still holds after a full collection. */
  static long liveHeap(ProcessHandle jvm) throws IOException, InterruptedException {
    Path jcmd = Path.of(Jvm.java()).resolveSibling("jcmd");
    String histogram = run(jcmd, jvm.pid(), "GC.class_histogram").output().strip();
    return Long.parseLong(histogram.substring(histogram.lastIndexOf(' ') + 1));
  }

  /** Returns the most resident memory so far, as Linux counts it, or 0 elsewhere. */
  static long peakBytes(ProcessHandle process) {
    try {
      return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
          .filter(line -> line.startsWith("VmHWM:"))
          .mapToLong(line -> 1024 * Long.parseLong(line.replaceAll("\\D", "")))
          .sum();
    } catch (IOException e) {
      return 0;
    }
  }
}
