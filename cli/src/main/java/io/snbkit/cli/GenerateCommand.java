package io.snbkit.cli;

import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "generate",
    description =
        "Writes a small social network in Datagen's layout, with update streams and parameters.",
    footer = "%nExample:%n  snbkit generate --out data/sample")
final class GenerateCommand extends Subcommand {
  @Option(
      names = "--out",
      required = true,
      paramLabel = "DATA",
      description = "The folder to write into.")
  private Path folder;

  @Option(
      names = "--persons",
      paramLabel = "N",
      description =
          "From "
              + Generator.MIN_PERSONS
              + " to "
              + Generator.MAX_PERSONS
              + " (default: ${DEFAULT-VALUE}).")
  private int persons = Generator.SAMPLE.persons();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The same seed gives the same files (default: ${DEFAULT-VALUE}).")
  private long seed = Generator.SAMPLE.seed();

  @Option(
      names = "--layout",
      paramLabel = "LAYOUT",
      description = "basic, composite (the default), merge_foreign or composite_merge_foreign.")
  private Layout layout = Generator.SAMPLE.layout();

  @Option(
      names = "--dates",
      paramLabel = "text|millis",
      description = "How the graph's files spell dates (default: text).")
  private DateStyle dates = Generator.SAMPLE.dates();

  @Override
  public Integer call() {
    Generator.Summary written =
        new Generator(persons, seed, layout, dates).write(folder, progress());
    out()
        .println(
            "Wrote %s: %s persons, %s events to load, %s updates"
                .formatted(folder, persons, written.loadedEvents(), written.updates()));
    return ExitCode.PASSED;
  }
}
