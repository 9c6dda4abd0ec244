package io.snbkit.cli;

import io.snbkit.sdk.Resettable;
import io.snbkit.sdk.internal.Providers;
import io.snbkit.sdk.internal.Secrets;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "reset",
    description = {
      "Returns a store, PostgreSQL or a server to its freshly loaded state.",
      "Every commit since the load goes."
    },
    footer = "%nExample:%n  snbkit reset --target embedded:data/store")
final class ResetCommand extends Subcommand {
  @Option(
      names = "--target",
      required = true,
      paramLabel = "URL",
      description =
          "embedded:DIR (a store that no server has open), jdbc:postgresql://HOST:PORT/DATABASE, or"
              + " a server that has --allow-reset.")
  private String target;

  @Mixin private AccessOptions access;

  @Override
  public Integer call() {
    Providers.ability(target, Resettable.class, "reset").reset(target, access.settings());
    out().println(Secrets.url(target) + " is as it was after its load");
    return ExitCode.PASSED;
  }
}
