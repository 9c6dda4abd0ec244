package io.snbkit.cli;

import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.sdk.internal.Display;
import io.snbkit.sdk.internal.Providers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "load",
    description =
        "Bulk loads a data set into a durable store or PostgreSQL, and prints the time of each"
            + " step.",
    footer = "%nExample:%n  snbkit load --data data/sample --target embedded:data/store")
final class LoadCommand extends Subcommand {
  @Option(names = "--data", required = true, paramLabel = "DATA", description = DATA)
  private Path data;

  @Option(
      names = "--target",
      required = true,
      paramLabel = "URL",
      description =
          "embedded:DIR, with a new or an empty folder, or jdbc:postgresql://HOST:PORT/DATABASE.")
  private String target;

  @Option(names = "--replace", description = "Overwrite an earlier load, and every commit since.")
  private boolean replace;

  @Option(names = "--if-empty", description = "Leave an earlier load as it is, and exit with 0.")
  private boolean ifEmpty;

  @Mixin private AccessOptions access;

  @Override
  public Integer call() {
    if (replace && ifEmpty) {
      throw wrongUsage("--replace overwrites a load and --if-empty keeps it; give one of them");
    }
    Map<String, String> settings = access.settings();
    settings.put(BulkLoader.REPLACE, Boolean.toString(replace));
    settings.put(BulkLoader.IF_EMPTY, Boolean.toString(ifEmpty));
    List<BulkLoader.Step> steps =
        Providers.ability(target, BulkLoader.class, "load")
            .load(target, settings, Dataset.open(data), progress());
    if (ifEmpty && steps.isEmpty()) {
      out().println(Display.url(target) + " is loaded already, and stays as it is");
      return ExitCode.PASSED;
    }
    Table table = new Table(List.of("Step", "Seconds"));
    Duration total = Duration.ZERO;
    for (BulkLoader.Step step : steps) {
      table.add(List.of(step.name(), Table.seconds(step.duration())));
      total = total.plus(step.duration());
    }
    table.add(List.of("total", Table.seconds(total)));
    table.print(out());
    return ExitCode.PASSED;
  }
}
