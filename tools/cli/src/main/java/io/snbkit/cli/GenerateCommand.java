package io.snbkit.cli;

import io.snbkit.audit.reference.EdgeCaseSet;
import io.snbkit.cli.output.DatasetOutput;
import io.snbkit.cli.output.ReplaceOption;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.edgecases.EdgeCaseGraph;
import io.snbkit.results.TextTable;
import io.snbkit.sdk.Semantics;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "generate",
    description = {
      "Writes a small social network in Datagen's layout.",
      "It comes with update streams and parameters."
    },
    footer =
        "%nExamples:%n  snbkit generate --out data/sample%n  snbkit generate --edge-cases --out"
            + " data/edge")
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
      description = "The number of persons, from 10 to 100000 (default: ${DEFAULT-VALUE}).")
  private int persons = Generator.SAMPLE.persons();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The same seed gives the same files (default: ${DEFAULT-VALUE}).")
  private long seed = Generator.SAMPLE.seed();

  @Option(
      names = "--edge-cases",
      description =
          "Write the edge-case set instead: a graph full of ties and boundaries, with"
              + " validation files. Another --seed hides the same traps in other data.")
  private boolean edgeCases;

  @Option(
      names = "--layout",
      paramLabel = "LAYOUT",
      description =
          "The CSV layout: basic, composite (the default), merge_foreign or"
              + " composite_merge_foreign.")
  private Layout layout = Generator.SAMPLE.layout();

  @Option(
      names = "--dates",
      paramLabel = "text|millis",
      description = "How the graph's files spell dates (default: text).")
  private DateStyle dates = Generator.SAMPLE.dates();

  @Mixin ReplaceOption replace = new ReplaceOption();

  @Override
  public Integer call() {
    if (edgeCases) {
      return writeEdgeCases();
    }
    Generator generator = new Generator(persons, seed, layout, dates);
    Generator.Summary written = write(generator::write);
    out()
        .printf(
            "Wrote %s: %s persons, %s events to load, %s updates%n",
            folder, persons, written.loadedEvents(), written.updates());
    return ExitCode.PASSED;
  }

  private <T> T write(BiFunction<Path, Progress, T> generator) {
    try (Interruption interruption = new Interruption()) {
      return new DatasetOutput(outputs(), folder)
          .write(draft -> generator.apply(draft, interruption.interruptible(progress())));
    }
  }

  private int writeEdgeCases() {
    if (givenOptions().contains("--persons")) {
      throw wrongUsage("the edge-case set has a size of its own; leave out --persons");
    }
    long edgeSeed = givenOptions().contains("--seed") ? seed : EdgeCaseGraph.DEFAULT_SEED;
    List<EdgeCaseGraph.Case> cases =
        write((draft, progress) -> EdgeCaseSet.write(draft, layout, dates, edgeSeed));
    out()
        .printf(
            "Wrote %s: %s cases in %s lines, seed %s%n",
            folder, cases.size(), EdgeCaseGraph.operations(cases).size(), edgeSeed);
    TextTable files = new TextTable("File", "Holds");
    files.add(
        List.of(EdgeCaseSet.validationFile(Semantics.AUDIT), "the answers that an audit expects"));
    files.add(
        List.of(EdgeCaseSet.validationFile(Semantics.SPEC), "the answers of the specification"));
    files.add(List.of(EdgeCaseSet.CASES, "what each line tests"));
    files.print(out());
    return ExitCode.PASSED;
  }
}
