package io.snbkit.cli;

import io.snbkit.cli.output.ReplaceOption;
import picocli.CommandLine.Mixin;

/** The options of a check's result files, together with the usual {@code --replace}. */
final class ReportFiles extends VerdictFiles {
  @Mixin ReplaceOption replace = new ReplaceOption();
}
