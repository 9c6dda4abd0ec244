package io.snbkit.benchmarks.targets;

import io.snbkit.dataset.Dataset;
import io.snbkit.files.ScratchFolder;
import io.snbkit.sdk.SnbException;
import java.io.IOException;
import java.nio.file.Path;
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
        "%nExample:%n  dev/benchmarks/run --data data/sf0.1 --large-data data/sf0.3 --peer"
            + " postgres.properties --peer neo4j.properties")
public final class Targets implements Callable<Integer> {
  private enum Part {
    transports,
    driver,
    reads,
    load,
    growth,
    writers
  }

  @Option(
      names = "--data",
      required = true,
      paramLabel = "DIR",
      description = "The data set for the calls and the driver: scale factor 0.1.")
  private Path data;

  @Option(
      names = "--large-data",
      paramLabel = "DIR",
      description = "The data set for loading and memory (default: the same).")
  private @Nullable Path largeData;

  @Option(
      names = "--peer",
      paramLabel = "FILE",
      description =
          "Another implementation: its driver properties, with snbkit.classpath and snbkit.load."
              + " Loading is compared with the first.")
  private List<Path> peerFiles = List.of();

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
    System.exit(
        new CommandLine(new Targets())
            .setExecutionExceptionHandler(
                (failure, command, parsed) -> {
                  if (!(failure instanceof SnbException)) {
                    throw failure;
                  }
                  System.err.println("dev/benchmarks/run: " + failure.getMessage());
                  return 2;
                })
            .execute(args));
  }

  /** A missed target is a result, and no failure. */
  @Override
  public Integer call() throws IOException, InterruptedException {
    Path large = Objects.requireNonNullElse(largeData, data);
    Stream.of(data, large).forEach(Dataset::open);
    List<Rival> rivals = peerFiles.stream().map(Rival::read).toList();
    TargetTable table = new TargetTable();
    for (Part part : EnumSet.copyOf(parts)) {
      try (ScratchFolder scratch = new ScratchFolder()) {
        switch (part) {
          case transports -> TransportRows.measure(data, table);
          case driver -> new DriverRows(data, scratch.path).measure(rivals, table);
          case reads -> ComplexReadRows.measure(data, rivals, table);
          case load -> new LoadRows(large, scratch.path).measure(rivals, table);
          case growth -> GrowthRows.measure(scratch.path, table);
          case writers -> WriterRows.measure(data, scratch.path, table);
        }
      }
    }
    table.print();
    return 0;
  }
}
