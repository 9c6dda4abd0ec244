package io.snbkit.benchmarks.targets;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.snbkit.audit.internal.Jvm;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.results.json.JsonFiles;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.operation.OperationType;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * One run of the official driver, with the CPU time that it and its server spend in the measured
 * phase. The driver sleeps for 5 s after each phase, so the next run may start during the last
 * sleep.
 */
final class DriverProcess {
  private static final Pattern MEASURED =
      Pattern.compile("(?s)--- Run Phase ---.*Shutting down metrics collection");
  private static final int SAMPLE_MILLIS = 100;

  private final Path folder;
  private final Process process;
  private final CpuTrace driverCpu;
  private final Optional<CpuTrace> serverCpu;

  /** Starts the driver in a new folder, and returns when its last operation has ended. */
  DriverProcess(
      Path folder,
      List<Path> classPath,
      List<String> jvmOptions,
      DriverProperties keys,
      Optional<ProcessHandle> server)
      throws IOException, InterruptedException {
    this.folder = folder;
    Path file = folder.resolve("driver.properties");
    keys.with(DriverKeys.RESULTS_DIR, folder)
        .with(DriverKeys.NAME, "run")
        .with(DriverKeys.TIME_UNIT, TimeUnit.MICROSECONDS)
        .write(file, "");
    List<Object> command =
        new ArrayList<>(List.of(Jvm.java(), "--add-exports=java.base/sun.nio.ch=ALL-UNNAMED"));
    command.addAll(jvmOptions);
    String jars =
        classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    command.addAll(List.of("-cp", jars, "org.ldbcouncil.snb.driver.Client", "-P", file));
    process =
        Programs.start(
            Programs.builder(command.toArray()).redirectOutput(folder.resolve("output").toFile()));
    driverCpu = new CpuTrace(process.toHandle());
    serverCpu = server.map(CpuTrace::new);
    boolean ended;
    do {
      ended =
          process.waitFor(SAMPLE_MILLIS, TimeUnit.MILLISECONDS)
              || MEASURED.matcher(output()).find();
      driverCpu.sample();
      serverCpu.ifPresent(CpuTrace::sample);
    } while (!ended);
    if (!process.isAlive()) {
      requireSuccess();
    }
  }

  private String output() throws IOException {
    return new String(Files.readAllBytes(folder.resolve("output")), UTF_8);
  }

  private void requireSuccess() throws IOException, InterruptedException {
    if (process.waitFor() != 0) {
      // What comes before the first phase is the configuration, with a peer's password.
      throw new UnavailableException(
          "the driver has failed:%n%s"
              .formatted(output().replaceFirst("(?s).*?(Warmup Phase|Run Phase)", "$1")));
    }
  }

  /** Waits for the driver to end, and reads its results. */
  DriverFigures figures() throws IOException, InterruptedException {
    requireSuccess();
    JsonNode results = JsonFiles.parse(folder.resolve("run-results.json"));
    Map<OperationType, Long> counts = new EnumMap<>(OperationType.class);
    for (JsonNode type : results.required("all_metrics")) {
      counts.put(
          DriverKeys.operation(type.required("name").asText()).orElseThrow(),
          type.required("count").asLong());
    }
    long start = results.required("start_time").asLong();
    long end = results.required("latest_finish_time").asLong();
    double total = results.required("total_count").asDouble();
    return new DriverFigures(
        results.required("throughput").asDouble(),
        driverCpu.microsBetween(start, end) / total,
        serverCpu.map(cpu -> cpu.microsBetween(start, end) / total).orElse(Double.NaN),
        counts);
  }

  /** A process's CPU time by the time of day, both in microseconds. */
  private static final class CpuTrace {
    private final ProcessHandle process;
    private final NavigableMap<Long, Long> samples = new TreeMap<>();

    CpuTrace(ProcessHandle process) {
      this.process = process;
      sample();
    }

    void sample() {
      Optional<Duration> used = process.info().totalCpuDuration();
      used.ifPresent(cpu -> samples.put(1000 * System.currentTimeMillis(), cpu.toNanos() / 1000));
    }

    double microsBetween(long start, long end) {
      return at(end) - at(start);
    }

    private double at(long time) {
      Map.Entry<Long, Long> before = samples.floorEntry(time);
      Map.Entry<Long, Long> after = samples.higherEntry(time);
      if (before == null || after == null) {
        return Double.NaN;
      }
      double part = (double) (time - before.getKey()) / (after.getKey() - before.getKey());
      return before.getValue() + part * (after.getValue() - before.getValue());
    }
  }
}
