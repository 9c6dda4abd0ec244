package io.snbkit.cli;

import io.snbkit.bi.generator.BiGenerator;
import io.snbkit.bi.generator.ExpectedFiles;
import io.snbkit.cli.output.DatasetOutput;
import io.snbkit.cli.output.ReplaceOption;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "generate",
    description = {
      "Writes a small BI data set with its parameters and expected answers.",
      "It is made to find mistakes: rows lie on the parameters' bounds, and the first batch has"
          + " every kind of delete. A benchmark result needs Datagen's data."
    },
    footer = "%nExample:%n  snbkit bi generate --out data/bi-sample")
final class BiGenerateCommand extends Subcommand {
  @Option(
      names = "--out",
      required = true,
      paramLabel = "DATA",
      description = "The folder to write into.")
  private Path folder;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description =
          "The same seed gives the same files, and another hides the same traps in other data"
              + " (default: ${DEFAULT-VALUE}).")
  private long seed = BiGenerator.DEFAULT_SEED;

  @Mixin ReplaceOption replace = new ReplaceOption();

  @Override
  public Integer call() {
    try (Interruption interruption = new Interruption()) {
      new DatasetOutput(outputs(), folder)
          .write(
              draft -> {
                BiGenerator.write(draft, seed);
                ExpectedFiles.write(draft, interruption.interruptible(progress()));
                return draft;
              });
    }
    out()
        .printf(
            "Wrote %s: a snapshot, %s daily batches, parameters and the reference's answers, seed"
                + " %s%n",
            folder, BiGenerator.BATCHES, seed);
    out().println("To validate your database on it, run:");
    out()
        .printf(
            "  snbkit bi validate --data %s --expected %s --executions %s --target PROJECT%n",
            forAShell(folder),
            forAShell(ExpectedFiles.ofFirstBatch(folder)),
            BiGenerator.PARAMETER_ROWS);
    return ExitCode.PASSED;
  }
}
