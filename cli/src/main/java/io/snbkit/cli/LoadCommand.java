package io.snbkit.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.embedded.internal.EmbeddedProvider;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.internal.Providers;
import io.snbkit.sdk.internal.Secrets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "load",
    description = {
      "Bulk loads a data set into a durable store or PostgreSQL.",
      "It prints the time of each step."
    },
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

  @Option(
      names = Outputs.REPLACE,
      description = "Overwrite an earlier load, and every commit since.")
  private boolean replace;

  @Option(
      names = "--if-empty",
      description = "Leave an earlier load of this data set as it is, and exit with 0.")
  private boolean ifEmpty;

  @Mixin private AccessOptions access;
  @Mixin private VerdictFiles reports;

  @Override
  public Integer call() {
    if (replace && ifEmpty) {
      throw wrongUsage("--replace overwrites a load and --if-empty keeps it; give one of them");
    }
    reports.prepare();
    Map<String, String> settings = access.settings();
    settings.put(BulkLoader.REPLACE, Boolean.toString(replace));
    settings.put(BulkLoader.IF_EMPTY, Boolean.toString(ifEmpty));
    Dataset dataset = Dataset.open(data);
    List<BulkLoader.Step> steps =
        Providers.ability(target, BulkLoader.class, "load")
            .load(target, settings, dataset, progress());
    reports.describe(
        subject -> subject.target(target).backend(describe(settings)).dataset(dataset, progress()));
    Duration total =
        steps.stream().map(BulkLoader.Step::duration).reduce(Duration.ZERO, Duration::plus);
    ObjectNode fields = JsonNodeFactory.instance.objectNode();
    ArrayNode times = fields.putArray("steps");
    steps.forEach(
        step ->
            times
                .addObject()
                .put("name", step.name())
                .put("seconds", step.duration().toMillis() / 1000.0));
    print(steps, total);
    reports.write(
        "load",
        CheckReport.single("load", Verdict.PASS, "", total, fields)
            .covering(steps.isEmpty() ? "an earlier load" : "the bulk load"));
    return ExitCode.PASSED;
  }

  private void print(List<BulkLoader.Step> steps, Duration total) {
    if (ifEmpty && steps.isEmpty()) {
      out().println(Secrets.url(target) + " is loaded already, and stays as it is");
      return;
    }
    Table table = new Table(List.of("Step", "Seconds"));
    for (BulkLoader.Step step : steps) {
      table.add(List.of(step.name(), Table.seconds(step.duration())));
    }
    table.add(List.of("total", Table.seconds(total)));
    table.print(out());
  }

  /** Opening a store would read its whole graph again. */
  private BackendInfo describe(Map<String, String> settings) {
    if (Providers.of(target) instanceof EmbeddedProvider) {
      return EmbeddedProvider.describeStore(target, settings);
    }
    try (Backend loaded = Backends.open(target, settings)) {
      return loaded.info();
    }
  }
}
