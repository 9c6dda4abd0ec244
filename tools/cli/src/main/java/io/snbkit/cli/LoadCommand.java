package io.snbkit.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.snbkit.audit.check.CheckTarget;
import io.snbkit.audit.check.OwnLoads;
import io.snbkit.audit.load.VerifiedLoad;
import io.snbkit.cli.options.AccessOptions;
import io.snbkit.cli.output.Outputs;
import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.results.CheckReport;
import io.snbkit.results.TextTable;
import io.snbkit.results.json.LoadJson;
import io.snbkit.results.subject.SubjectRecorder;
import io.snbkit.sdk.text.EnumNames;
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
      "Bulk loads a data set into a durable store, a project, or a database with a pack or"
          + " plug-in.",
      "It prints the time of each step, and verifies the load against the files."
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
          "embedded:DIR (a new or an empty folder), a project folder, the URL of a database that"
              + " has a pack, or that of a provider in --classpath.")
  private String target;

  @Option(
      names = Outputs.REPLACE,
      description = "Overwrite an earlier load, and every commit since.")
  private boolean replace;

  @Option(
      names = "--if-empty",
      description = "Leave an earlier load of this data set as it is, and exit with 0.")
  private boolean ifEmpty;

  @Option(
      names = "--verify-only",
      description = "Load nothing, and verify what any backend or project holds against DATA.")
  private boolean verifyOnly;

  @Mixin private AccessOptions access;
  @Mixin private VerdictFiles reports;

  @Override
  public Integer call() {
    if (replace && ifEmpty) {
      throw wrongUsage("--replace overwrites a load and --if-empty keeps it; give one of them");
    }
    if (verifyOnly && (replace || ifEmpty)) {
      throw wrongUsage(
          "--verify-only loads nothing; leave out " + (replace ? "--replace" : "--if-empty"));
    }
    reports.prepare();
    Map<String, String> settings = access.settings();
    settings.put(BulkLoader.REPLACE, Boolean.toString(replace));
    settings.put(BulkLoader.IF_EMPTY, Boolean.toString(ifEmpty));
    Dataset dataset = Dataset.open(data);
    // Finding the provider diverts the output of a vendor's code.
    access.provider(target);
    try (Interruption interruption = new Interruption()) {
      return run(settings, dataset, interruption.interruptible(progress()));
    }
  }

  private int run(Map<String, String> settings, Dataset dataset, Progress progress) {
    VerifiedLoad load = new VerifiedLoad(target, settings, dataset, progress);
    CheckReport report = verifyOnly ? load.verify() : load.load();
    if (!verifyOnly) {
      OwnLoads.inStateFolder().forget(new CheckTarget(target, settings));
    }
    reports.describe(subject -> describe(subject, settings, dataset));
    print((LoadJson) report.fields(), report.duration());
    int exitCode = reports.conclude(report);
    // The load was the job, and a script must go on to start the database or to try its queries.
    boolean done = !verifyOnly && !Thread.currentThread().isInterrupted();
    return done && VerifiedLoad.isMerelyUnverified(report) ? ExitCode.PASSED : exitCode;
  }

  private void describe(SubjectRecorder subject, Map<String, String> settings, Dataset dataset) {
    // After Ctrl-C there is no time to wait for a database, which may be what hangs.
    if (!Thread.currentThread().isInterrupted()) {
      // An offline importer leaves a database that is loaded and not yet running.
      subject.ifReadable(() -> subject.backend(access.provider(target).describe(target, settings)));
    }
    subject.target(target).dataset(dataset, progress());
  }

  private void print(LoadJson load, Duration total) {
    LoadJson.Verification verification = load.verification();
    if (verification == null) {
      return;
    }
    (verifyOnly ? tables(verification.tables()) : steps(load.steps(), total)).print(out());
  }

  private static TextTable steps(List<LoadJson.Step> steps, Duration total) {
    TextTable table = new TextTable("Step", "Seconds");
    steps.forEach(step -> table.add(List.of(step.name(), TextTable.decimal(step.seconds(), 2))));
    table.add(List.of("total", TextTable.seconds(total)));
    return table;
  }

  private static TextTable tables(List<LoadJson.Table> tables) {
    TextTable text = new TextTable("Table", "Files", "Database", "Sampled", "Result");
    for (LoadJson.Table table : tables) {
      text.add(
          List.of(
              table.name(),
              table.rows(),
              requireNonNullElse(table.counted(), TextTable.NO_NUMBER),
              table.sampled(),
              EnumNames.id(requireNonNull(table.status()))));
    }
    return text;
  }
}
