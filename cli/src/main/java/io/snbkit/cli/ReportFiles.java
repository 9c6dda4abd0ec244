package io.snbkit.cli;

import picocli.CommandLine.Mixin;

/** The reports that every check can write. */
final class ReportFiles extends VerdictFiles {
  @Mixin ReplaceOption replace = new ReplaceOption();
}
