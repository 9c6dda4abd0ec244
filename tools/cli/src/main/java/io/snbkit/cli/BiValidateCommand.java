package io.snbkit.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "validate",
    description = "Checks BI answers and row counts against expected ones.",
    footer = "%nExample:%n  snbkit bi validate --expected expected.csv --actual results.csv")
final class BiValidateCommand extends Subcommand {
  @Option(names = "--expected", paramLabel = "FILE", description = "The expected results.csv.")
  private @Nullable Path expected;

  @Option(names = "--actual", paramLabel = "FILE", description = "A results.csv to check.")
  private @Nullable Path actual;

  @Mixin private BiOptions options;

  @Override
  public Integer call() {
    throw wrongUsage("this command is not written yet");
  }
}
