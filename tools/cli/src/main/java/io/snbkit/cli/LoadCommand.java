package io.snbkit.cli;

import io.snbkit.cli.options.AccessOptions;
import io.snbkit.cli.output.Outputs;
import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.results.CheckReport;
import io.snbkit.results.TextTable;
import io.snbkit.results.json.LoadJson;
import io.snbkit.results.json.ResultJson;
import io.snbkit.results.subject.SubjectRecorder;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.secrets.Secrets;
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
      "Bulk loads a data set into a durable store, PostgreSQL or a plug-in's database.",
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
          "embedded:DIR (a new or an empty folder), jdbc:postgresql://HOST:PORT/DATABASE, or the"
              + " URL of a provider in --classpath.")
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
        access
            .ability(target, BulkLoader.class, "load")
            .load(target, settings, dataset, progress());
    reports.describe(subject -> describe(subject, settings, dataset));
    Duration total =
        steps.stream().map(BulkLoader.Step::duration).reduce(Duration.ZERO, Duration::plus);
    LoadJson fields = new LoadJson(steps.stream().map(LoadCommand::json).toList());
    print(steps, total);
    String covered = steps.isEmpty() ? "an earlier load" : "the bulk load";
    return reports.conclude(
        CheckReport.single("load", Verdict.PASS, "", total, fields).withTexts(covered, ""));
  }

  private static LoadJson.Step json(BulkLoader.Step step) {
    return new LoadJson.Step(step.name(), ResultJson.seconds(step.duration()));
  }

  private void describe(SubjectRecorder subject, Map<String, String> settings, Dataset dataset) {
    // An offline importer leaves a database that is loaded and not yet running.
    subject.ifReadable(() -> subject.backend(access.provider(target).describe(target, settings)));
    subject.target(target).dataset(dataset, progress());
  }

  private void print(List<BulkLoader.Step> steps, Duration total) {
    if (ifEmpty && steps.isEmpty()) {
      out().println(Secrets.url(target) + " is loaded already, and stays as it is");
      return;
    }
    TextTable table = new TextTable("Step", "Seconds");
    for (BulkLoader.Step step : steps) {
      table.add(List.of(step.name(), TextTable.seconds(step.duration())));
    }
    table.add(List.of("total", TextTable.seconds(total)));
    table.print(out());
  }
}
