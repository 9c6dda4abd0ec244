package io.snbkit.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.streams.UpdateStreams;
import io.snbkit.files.ScratchFolder;
import io.snbkit.protocol.http.JsonCodec;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Times the runner and the official driver in turn, each in a new JVM, unthrottled on a backend
 * that does nothing. Both read the same streams and write a results log. The benchmark then
 * measures the runner's memory.
 */
public final class RunnerBenchmark {
  private static final int WARMUP = 1_000_000;
  private static final int OPERATIONS = 3_000_000;
  private static final int ROUNDS = 3;
  // This is a little more than the number of updates in 10 million operations.
  private static final int STREAM_REPEATS = 280;
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();
  private static final String CLASS_PATH = System.getProperty("java.class.path");

  private final Path data;
  private final Path results;
  private final String driverClassPath;

  private RunnerBenchmark(Path folder, String driverClassPath) {
    data = folder.resolve("data");
    results = folder.resolve("results");
    this.driverClassPath = driverClassPath;
  }

  /** Takes the class path of the official driver and its libraries. Run it from the checkout. */
  public static void main(String[] args) throws IOException, InterruptedException {
    try (ScratchFolder scratch = new ScratchFolder()) {
      RunnerBenchmark benchmark =
          new RunnerBenchmark(
              scratch.path, args.length > 0 ? args[0] : "driver/dist/target/driver-lib/*");
      benchmark.writeData();
      System.out.printf(
          "%-8s %10s %10s %6s %13s %6s%n",
          "Readers", "driver", "runner", "ratio", "with journal", "ratio");
      for (int readers : List.of(1, 4)) {
        for (int round = 0; round < ROUNDS; round++) {
          double driver = benchmark.driver(readers);
          double plain = benchmark.runner(readers, "plain");
          double journaled = benchmark.runner(readers, "journal");
          System.out.printf(
              Locale.ROOT,
              "%-8d %10.0f %10.0f %6.1f %13.0f %6.1f%n",
              readers,
              driver,
              plain,
              plain / driver,
              journaled,
              journaled / driver);
        }
      }
      for (int operations : List.of(1_000_000, 10_000_000)) {
        System.out.print(benchmark.noOpRun(List.of("-Xmx64m"), 0, operations, 4, "memory"));
      }
    }
  }

  /** Writes the sample data set, with its streams repeated at later times. */
  private void writeData() throws IOException {
    Generator.SAMPLE.write(data, Progress.NONE);
    long period = Duration.ofDays(45).toMillis();
    for (Path stream : UpdateStreams.files(Dataset.open(data))) {
      List<String> rows = Files.readAllLines(stream);
      try (Writer out = Files.newBufferedWriter(stream)) {
        for (long shift = 0; shift < STREAM_REPEATS * period; shift += period) {
          for (String row : rows) {
            String[] fields = row.split("\\|", 3);
            long dependency = Long.parseLong(fields[1]);
            out.write(
                (Long.parseLong(fields[0]) + shift)
                    + "|"
                    + (dependency == 0 ? 0 : dependency + shift)
                    + "|"
                    + fields[2]
                    + "\n");
          }
        }
      }
    }
  }

  private double driver(int readers) throws IOException, InterruptedException {
    List<Object> command =
        new ArrayList<>(
            List.of(
                JAVA,
                "--add-exports=java.base/sun.nio.ch=ALL-UNNAMED",
                "-cp",
                driverClassPath + File.pathSeparator + CLASS_PATH,
                "org.ldbcouncil.snb.driver.Client",
                "-P",
                "properties/sample.properties",
                "-P",
                "properties/workload.properties"));
    Map.of(
            "db",
            NoOpDb.NAME,
            NoOpDb.DATA,
            data,
            "results_dir",
            results,
            "warmup",
            WARMUP,
            "operation_count",
            OPERATIONS,
            "thread_count",
            readers,
            "ignore_scheduled_start_times",
            true,
            "ldbc.snb.interactive.scale_factor",
            1,
            "ldbc.snb.interactive.parameters_dir",
            data.resolve("substitution_parameters"),
            "ldbc.snb.interactive.updates_dir",
            data.resolve("social_network"))
        .forEach((key, value) -> command.addAll(List.of("-p", key, value)));
    run(command);
    return throughput("LDBC-SNB");
  }

  private double runner(int readers, String mode) throws IOException, InterruptedException {
    noOpRun(List.of(), WARMUP, OPERATIONS, readers, mode);
    return throughput("REHEARSAL");
  }

  private String noOpRun(
      List<String> jvmOptions, int warmup, int operations, int readers, String mode)
      throws IOException, InterruptedException {
    List<Object> command = new ArrayList<>(List.of(JAVA));
    command.addAll(jvmOptions);
    command.addAll(
        List.of(
            "-cp",
            CLASS_PATH,
            NoOpRun.class.getName(),
            data,
            results,
            warmup,
            operations,
            readers,
            mode));
    return run(command);
  }

  private double throughput(String name) throws IOException {
    return JsonCodec.tree(Files.readAllBytes(results.resolve(name + "-results.json")))
        .required("throughput")
        .asDouble();
  }

  private static String run(List<Object> command) throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(command.stream().map(Object::toString).toList())
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(output);
    }
    return output;
  }
}
