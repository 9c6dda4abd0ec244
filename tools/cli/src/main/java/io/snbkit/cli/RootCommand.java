package io.snbkit.cli;

import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The command {@code snbkit} without its subcommands, which inherit its settings. */
@Command(
    name = "snbkit",
    scope = ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    versionProvider = RootCommand.Version.class,
    sortOptions = false,
    sortSynopsis = false,
    usageHelpWidth = 100,
    description = "The Java toolkit for the LDBC Social Network Benchmark: Interactive v1 and BI.",
    footer = {
      "%nExit codes: 0 passed, 1 a check failed, 2 wrong usage or bad input, 3 no verdict.",
      "%nExample:%n  snbkit demo"
    })
class RootCommand {
  /** Reads the version from the jar's manifest. */
  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {
        "snbkit "
            + Objects.requireNonNullElse(
                RootCommand.class.getPackage().getImplementationVersion(), "(unpackaged)")
      };
    }
  }
}
