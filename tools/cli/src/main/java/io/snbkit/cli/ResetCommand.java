package io.snbkit.cli;

import io.snbkit.cli.options.AccessOptions;
import io.snbkit.sdk.Resettable;
import io.snbkit.sdk.secrets.Secrets;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "reset",
    description = {
      "Returns a database to its freshly loaded state.",
      "Every commit since the load is discarded."
    },
    footer = "%nExample:%n  snbkit reset --target embedded:data/store")
final class ResetCommand extends Subcommand {
  @Option(
      names = "--target",
      required = true,
      paramLabel = "URL",
      description =
          "A project folder, embedded:DIR (a store that no server has open), the URL of a database"
              + " that has a pack, a server that has --allow-reset, or the URL of a provider in"
              + " --classpath.")
  private String target;

  @Mixin private AccessOptions access;

  @Override
  public Integer call() {
    // A signal must also end a project's reset command.
    try (Interruption unused = new Interruption()) {
      access.ability(target, Resettable.class, "reset").reset(target, access.settings());
    }
    out().println(Secrets.url(target) + " is as it was after its load");
    return ExitCode.PASSED;
  }
}
