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

  /** A database, with its process if that is ours, and the rate that sizes a first run on it. */
  record Database(Optional<ProcessHandle> server, StreamPosition position, long guessedRate) {}

  private record Counts(long warmup, long measured) {}

  final String name;
  private final Driver driver;
  private final DriverProperties keys;
  private final Database database;
  private final List<DriverProcess> runs = new ArrayList<>();
  private DriverContender leader = this;
  private Counts counts = new Counts(0, 0);

  DriverContender(String name, Driver driver, DriverProperties keys, Database database) {
    this.name = name;
    this.driver = driver;
    this.keys = keys;
    this.database = database;
  }

  /**
   * Takes the counts from another contender, which runs before this one in each round. The driver's
   * options depend on the counts, and so does the progress of its compilers.
   */
  void keepPaceWith(DriverContender leader) {
    this.leader = leader;
  }

  void run(Setup setup) throws IOException, InterruptedException {
    counts = nextCounts(setup.turn().toMillis() / 1e3);
    DriverProperties sized = database.position().next(keys, counts.warmup(), counts.measured());
    List<String> options = driver.jvmOptions().apply(sized);
    System.err.printf(
        "%s: %s operations after %s of warm-up, with %s%n",
        name, counts.measured(), counts.warmup(), options);
    runs.add(
        new DriverProcess(
            Files.createTempDirectory(setup.scratch(), "driver"),
            driver.classPath(),
            options,
            sized,
            database.server()));
  }

  private Counts nextCounts(double seconds) throws IOException, InterruptedException {
    if (!leader.equals(this)) {
      return leader.counts;
    }
    if (runs.isEmpty()) {
      return new Counts(0, Math.max(1, Math.round(database.guessedRate() * seconds)));
    }
    long operations = Math.round(latest().perSecond() * seconds);
    return new Counts(operations, Math.max(operations, FEWEST_MEASURED));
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
          title,
          "A second",
          "By round",
          "Seconds a round",
          "Updates, %",
          "CPU µs: driver",
          "server");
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
          median(run -> 100 * run.updateShare()),
          median(DriverFigures::driverMicros),
          median(DriverFigures::serverMicros));
    }
  }
}
