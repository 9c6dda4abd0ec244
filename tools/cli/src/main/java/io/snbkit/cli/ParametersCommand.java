package io.snbkit.cli;

import io.snbkit.cli.output.CommandInputs;
import io.snbkit.cli.output.DatasetOutput;
import io.snbkit.cli.output.ReplaceOption;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.layout.DatasetFolder;
import io.snbkit.dataset.parameters.ChosenRows;
import io.snbkit.dataset.parameters.ParameterCuration;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.results.TextTable;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.limits.Ranges;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "parameters",
    description = {
      "Chooses substitution parameters for a graph.",
      "The runs of a query then do similar work and have answers. An audit needs LDBC's own."
    },
    footer =
        "%nExample:%n  snbkit parameters --data data/graph --out"
            + " data/graph/substitution_parameters")
final class ParametersCommand extends Subcommand {
  @Option(names = "--data", required = true, paramLabel = "DATA", description = DATA)
  private Path data;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description =
          "The folder for the 14 files. DATA itself stands for DATA/substitution_parameters.")
  private Path folder;

  @Option(
      names = "--rows",
      paramLabel = "N",
      description =
          "The rows of each file, from 1 to 10000 (default: one for 100 persons, but from 25 to"
              + " 1000).")
  private @Nullable Integer rows;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The same graph and seed give the same files (default: ${DEFAULT-VALUE}).")
  private long seed = 1;

  @Mixin ReplaceOption replace = new ReplaceOption();

  private record Choice(int rowsWanted, List<ChosenRows> files) {}

  @Override
  public Integer call() {
    if (rows != null) {
      Ranges.require("--rows", rows, 1, ParameterCuration.MAX_ROWS);
    }
    Dataset dataset = Dataset.open(data);
    Path target = target(dataset.folder());
    Optional<Path> before = parametersInUse();
    Choice choice;
    try (Interruption interruption = new Interruption()) {
      choice =
          new DatasetOutput(outputs(), target).write(draft -> write(dataset, draft, interruption));
    }
    print(choice);
    out().printf("Wrote %s: %s files, seed %s%n", target, choice.files.size(), seed);
    explainUse(target, before);
    return ExitCode.PASSED;
  }

  /** No command would find files that lie directly in a data set's folder. */
  private Path target(Path network) {
    if (CommandInputs.isSameFile(folder, network)) {
      return folder.resolve(DatasetFolder.PARAMETERS);
    }
    Path beside = network.toAbsolutePath().normalize().resolveSibling(DatasetFolder.PARAMETERS);
    if (CommandInputs.isSameFile(folder.resolve(DatasetFolder.PARAMETERS), beside)) {
      return CommandInputs.isSameFile(folder, beside)
          ? folder
          : folder.resolve(DatasetFolder.PARAMETERS);
    }
    return CommandInputs.isSameFile(folder, data) ? beside : folder;
  }

  private Choice write(Dataset dataset, Path draft, Interruption interruption) {
    ParameterCuration curation =
        ParameterCuration.of(dataset, interruption.interruptible(progress()));
    int wanted = rows == null ? curation.defaultRows() : rows;
    List<ChosenRows> files = curation.choose(wanted, seed);
    files.forEach(file -> file.write(draft));
    return new Choice(wanted, files);
  }

  private void print(Choice choice) {
    TextTable table = new TextTable("Query", "Rows", "Persons", "Work", "Spread %", "Empty %");
    for (ChosenRows file : choice.files) {
      table.add(
          List.of(
              file.type(),
              file.rows().size(),
              file.persons(),
              Math.round(file.meanWork()),
              TextTable.decimal(100 * file.spread(), 1),
              file.answered() ? 0 : 100));
    }
    table.print(out());
    out()
        .println(
            "Work is a run's mean count of vertices and edges, estimated from the graph before any"
                + " update.");
    note(
        choice,
        file -> file.answered() && file.rows().size() < choice.rowsWanted,
        "fewer than %s different rows with an answer were found; a run repeats them in a cycle"
            .formatted(choice.rowsWanted));
    note(
        choice,
        file -> !file.answered(),
        "no row with an answer was found, so these rows are valid but their answers are empty");
  }

  private void note(Choice choice, Predicate<ChosenRows> applies, String text) {
    String types =
        choice.files.stream()
            .filter(applies)
            .map(file -> file.type().name())
            .collect(Collectors.joining(", "));
    if (!types.isEmpty()) {
      warn("for %s, %s".formatted(types, text));
    }
  }

  /** Says so if the data set does not use the new files, or uses them in place of others. */
  private void explainUse(Path target, Optional<Path> before) {
    Predicate<Path> isTarget = other -> CommandInputs.isSameFile(other, target);
    if (parametersInUse().filter(isTarget).isEmpty()) {
      out()
          .printf(
              "--data %s does not use this folder. Name it in the driver's key %s.%n",
              data, DriverKeys.PARAMETERS_DIR);
    } else if (before.filter(isTarget.negate()).isPresent()) {
      warn(
          "--data %s now uses these files in place of %s; an audit needs LDBC's own"
              .formatted(data, before.get()));
    }
  }

  private Optional<Path> parametersInUse() {
    try {
      return Optional.of(DatasetFolder.find(data).parameters());
    } catch (InvalidArgumentException e) {
      // The data set has no parameters, or several folders of them.
      return Optional.empty();
    }
  }
}
