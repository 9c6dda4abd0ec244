package io.snbkit.benchmarks.targets;

import io.snbkit.driver.formats.properties.DriverProperties;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/**
 * A system under the official driver. The driver takes counts and no times, so each run is sized by
 * the rate of the one before. The first run only warms the server and finds that rate.
 */
final class DriverContender {
  // A run of this size has the rarest complex read about three times.
  private static final long FEWEST_MEASURED = 2_000;

  /** How to start a driver. Its JVM options may depend on the run's keys. */
  record Driver(List<Path> classPath, Function<DriverProperties, List<String>> jvmOptions) {}

  /** A database, with its process if that is ours, and the size of a first run on it. */
  record Database(Optional<ProcessHandle> server, StreamPosition position, long firstOperations) {}

  final String name;
  private final Driver driver;
  private final DriverProperties keys;
  private final Database database;
  private final List<DriverProcess> runs = new ArrayList<>();

  DriverContender(String name, Driver driver, DriverProperties keys, Database database) {
    this.name = name;
    this.driver = driver;
    this.keys = keys;
    this.database = database;
  }

  void run(Setup setup) throws IOException, InterruptedException {
    long warmup = 0;
    long operations = database.firstOperations();
    if (!runs.isEmpty()) {
      warmup = Math.round(latest().perSecond() * setup.turn().toMillis() / 1000);
      operations = Math.max(warmup, FEWEST_MEASURED);
    }
    System.err.printf("%s: %s operations after %s of warm-up%n", name, operations, warmup);
    DriverProperties sized = database.position().next(keys, warmup, operations);
    runs.add(
        new DriverProcess(
            Files.createTempDirectory(setup.scratch(), "driver"),
            driver.classPath(),
            driver.jvmOptions().apply(sized),
            sized,
            database.server()));
  }

  DriverFigures latest() throws IOException, InterruptedException {
    return runs.get(runs.size() - 1).figures();
  }

  Rounds rounds() throws IOException, InterruptedException {
    List<DriverFigures> figures = new ArrayList<>();
    for (DriverProcess run : runs.subList(1, runs.size())) {
      figures.add(run.figures());
    }
    return new Rounds(name, figures);
  }

  /** The measured runs. */
  record Rounds(String name, List<DriverFigures> figures) {
    static void printHeader(String title) {
      TargetTable.header(
          title, "A second", "By round", "Seconds a round", "CPU µs: driver", "server");
    }

    List<Double> rates() {
      return figures.stream().map(DriverFigures::perSecond).toList();
    }

    double rate() {
      return median(DriverFigures::perSecond);
    }

    private double median(ToDoubleFunction<DriverFigures> figure) {
      return TargetTable.median(figures.stream().map(figure::applyAsDouble).toList());
    }

    void print() {
      TargetTable.row(
          name,
          rate(),
          rates().stream().map(TargetTable::number).collect(Collectors.joining("; ")),
          median(run -> run.total() / run.perSecond()),
          median(DriverFigures::driverMicros),
          median(DriverFigures::serverMicros));
    }
  }
}
