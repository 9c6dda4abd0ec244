package io.snbkit.cli;

import picocli.CommandLine.Option;

/** For every command that writes files. {@link Outputs} acts on it. */
final class ReplaceOption {
  @Option(
      names = Outputs.REPLACE,
      description =
          "Write an output even where another file is in the way, and keep that file under"
              + " earlier/.")
  boolean given;
}
