package io.snbkit.cli;

import picocli.CommandLine.Command;

@Command(
    name = "bi",
    description = "Validates and runs the Business Intelligence workload.",
    subcommands = {
      BiDemoCommand.class,
      BiValidateCommand.class,
      BiRunCommand.class,
      BiGenerateCommand.class,
    },
    footer = "%nExample:%n  snbkit bi validate --expected expected.csv --actual results.csv")
final class BiCommand extends Subcommand {
  @Override
  public Integer call() {
    printUsage();
    return ExitCode.BAD_INPUT;
  }
}
