package io.snbkit.benchmarks.targets;

import io.snbkit.dataset.Dataset;
import io.snbkit.files.ScratchFolder;
import io.snbkit.protocol.remote.endpoint.Transport;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.operation.OperationType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Measures the table of {@code docs/performance.md}, and prints it as Markdown. */
@Command(
    name = "dev/benchmarks/run",
    sortOptions = false,
    description = "Measures snbkit against its speed targets. Run it on an idle machine.",
    footer =
        "%nExample:%n  dev/benchmarks/run --data data/sf1 --large-data data/sf10 --baseline"
            + " ../before \\%n    --peer postgres.properties --peer jdbc:duckdb:sf1.duckdb")
public final class Targets implements Callable<Integer> {
  /** The updates come after every other part that needs the databases as they were loaded. */
  private enum Part {
    startup,
    load,
    limit,
    reads,
    updates,
    writers,
    scale
  }

  @Option(names = "--data", required = true, paramLabel = "DIR", description = "The data set.")
  private Path data;

  @Option(
      names = "--large-data",
      paramLabel = "DIR",
      description = "For scale: a data set of ten times that size.")
  private @Nullable Path largeData;

  @Option(
      names = "--validation",
      paramLabel = "FILE",
      description = "For scale: 100,000 lines of the large data set (default: record them).")
  private @Nullable Path validation;

  @Option(
      names = "--baseline",
      paramLabel = "DIR",
      description = "For limit and startup: an earlier checkout, built with the official driver.")
  private @Nullable Path baseline;

  @Option(
      names = "--peer",
      paramLabel = "PEER",
      description =
          "Another database, whose graph is replaced: a backend's URL, a project folder, or a"
              + " Db's FILE.properties with snbkit.classpath and snbkit.load. The part load takes"
              + " the first peer, and updates those with a file.")
  private List<String> peers = List.of();

  @Option(
      names = "--loaded",
      description = "The peers hold the data set already, and none of its updates.")
  private boolean loaded;

  @Option(
      names = "--without",
      split = ",",
      arity = "0..1",
      paramLabel = "TYPE",
      description =
          "For updates: the types to leave out (default: IC13,IC14, which LDBC's PostgreSQL"
              + " reference does not finish where there is no path).")
  private Set<OperationType> without = EnumSet.of(OperationType.IC13, OperationType.IC14);

  @Option(
      names = "--transports",
      split = ",",
      paramLabel = "NAME",
      description = "For limit and updates (default: http-lean,grpc-stream).")
  private Set<Transport> transports = EnumSet.of(Transport.HTTP_LEAN, Transport.GRPC_STREAM);

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "How many turns each system gets (default: ${DEFAULT-VALUE}).")
  private int rounds = 3;

  @Option(
      names = "--seconds",
      paramLabel = "N",
      description =
          "About how long each phase of the driver and each complex read's warm-up lasts"
              + " (default: ${DEFAULT-VALUE}).")
  private double seconds = 3;

  @Option(
      names = "--only",
      split = ",",
      paramLabel = "PART",
      description = "Some of ${COMPLETION-CANDIDATES}.")
  private Set<Part> parts = EnumSet.allOf(Part.class);

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Shows this.")
  boolean help;

  private Targets() {}

  public static void main(String[] args) {
    Logger.getLogger("").setLevel(Level.WARNING);
    CommandLine command =
        new CommandLine(new Targets())
            .registerConverter(
                Transport.class,
                name -> Transport.choose(name.contains("http") ? "http" : "grpc", name));
    System.exit(execute(command, args));
  }

  /** Returns the exit code, and reports an expected failure without a stack trace. */
  static int execute(CommandLine benchmark, String[] args) {
    return benchmark
        .setExecutionExceptionHandler(
            (failure, command, parsed) -> {
              if (!(failure instanceof SnbException)) {
                throw failure;
              }
              System.err.println("dev/benchmarks/run: " + failure.getMessage());
              return 2;
            })
        .execute(args);
  }

  /** A missed target is a result, and no failure. */
  @Override
  public Integer call() throws IOException, InterruptedException {
    if (rounds < 1 || !(seconds > 0)) {
      throw new InvalidArgumentException("give --rounds and --seconds above 0");
    }
    if (baseline != null && !Files.isExecutable(Programs.launcher(baseline))) {
      throw new InvalidArgumentException(
          "%s has no launcher; give --baseline a checkout of snbkit".formatted(baseline));
    }
    Stream.of(data, Objects.requireNonNullElse(largeData, data)).forEach(Dataset::open);
    TargetTable table = new TargetTable();
    try (ScratchFolder scratch = new ScratchFolder()) {
      Duration turn = Duration.ofMillis(Math.round(1000 * seconds));
      Setup setup = new Setup(data.toAbsolutePath().normalize(), scratch.path, rounds, turn);
      List<Rival> rivals = peers.stream().map(peer -> new Rival(peer, setup, loaded)).toList();
      try {
        for (Part part : EnumSet.copyOf(parts)) {
          measure(part, setup, rivals, table);
        }
      } finally {
        // A part that fails does not take the rows of the others with it.
        table.print();
      }
    }
    return 0;
  }

  private void measure(Part part, Setup setup, List<Rival> rivals, TargetTable table)
      throws IOException, InterruptedException {
    switch (part) {
      case startup -> StartupRows.measure(setup, baseline, table);
      case load -> LoadRows.measure(setup, rivals, table);
      case limit -> new DriverRows(setup, transports).measureReads(baseline, table);
      case reads -> new ComplexReadRows(setup, rivals).measure(table);
      case updates -> new DriverRows(setup, transports).measureUpdates(rivals, without, table);
      case writers -> WriterRows.measure(setup.data(), setup.scratch(), table);
      case scale -> {
        if (largeData == null) {
          table.needs("Ten times the data", "--large-data");
        } else {
          new ScaleRows(setup, largeData).measure(validation, table);
        }
      }
    }
  }
}
