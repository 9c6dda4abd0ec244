package io.snbkit.cli.output;

import picocli.CommandLine.Option;

/** The option of every command that writes files. {@link Outputs} acts on it. */
public final class ReplaceOption {
  @Option(
      names = Outputs.REPLACE,
      description =
          "Write an output even where another file is in the way, and keep that file under"
              + " earlier/.")
  boolean given;
}
