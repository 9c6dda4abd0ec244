package io.snbkit.benchmarks.targets;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.audit.internal.Jvm;
import io.snbkit.files.ScratchFolder;
import io.snbkit.results.json.JsonFiles;
import io.snbkit.sdk.UnavailableException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;

/** Starts other processes as a user would start them. */
final class Programs {
  static final Path HOME = Path.of(System.getProperty("snbkit.home", ""));
  static final Path SNBKIT = HOME.resolve("snbkit").toAbsolutePath();

  private Programs() {}

  static ProcessBuilder builder(Object... command) {
    return new ProcessBuilder(Arrays.stream(command).map(Object::toString).toArray(String[]::new))
        .redirectErrorStream(true);
  }

  static String output(Object... command) throws IOException, InterruptedException {
    Process process = builder(command).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new UnavailableException(
          "%s has failed:%n%s".formatted(Arrays.toString(command), output));
    }
    return output;
  }

  /** Runs a command, and returns the seconds from its start to its end. */
  static double time(Object... command) throws IOException, InterruptedException {
    long start = System.nanoTime();
    output(command);
    return (System.nanoTime() - start) / 1e9;
  }

  /** Loads a store, and returns the seconds that the command took without its verification. */
  static double load(Path data, Path store) throws IOException, InterruptedException {
    ScratchFolder.delete(store);
    Path result = store.resolveSibling(store.getFileName() + "-load.json");
    double whole =
        time(SNBKIT, "load", "--data", data, "--target", "embedded:" + store, "--json", result);
    return whole - JsonFiles.parse(result).at("/verification/seconds").asDouble();
  }

  /** Returns the bytes that a JVM still holds after a full collection. */
  static long liveHeap(ProcessHandle jvm) throws IOException, InterruptedException {
    String histogram =
        output(Path.of(Jvm.java()).resolveSibling("jcmd"), jvm.pid(), "GC.class_histogram").strip();
    return Long.parseLong(histogram.substring(histogram.lastIndexOf(' ') + 1));
  }

  static long residentBytes(ProcessHandle process) throws IOException, InterruptedException {
    return 1024 * Long.parseLong(output("ps", "-o", "rss=", "-p", process.pid()).strip());
  }
}
