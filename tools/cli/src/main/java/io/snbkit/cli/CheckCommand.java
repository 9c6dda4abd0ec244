package io.snbkit.cli;

import io.snbkit.acid.Model;
import io.snbkit.audit.check.Check;
import io.snbkit.audit.check.CheckConsole;
import io.snbkit.audit.check.CheckResults;
import io.snbkit.audit.check.CheckSettings;
import io.snbkit.audit.check.CheckStep;
import io.snbkit.audit.check.CheckTarget;
import io.snbkit.cli.options.BackendOptions;
import io.snbkit.cli.options.OptionValues;
import io.snbkit.cli.options.UpdatesOption;
import io.snbkit.cli.output.Outputs;
import io.snbkit.driver.formats.results.ResultFiles;
import io.snbkit.driver.formats.results.RunFiles;
import io.snbkit.files.TextFiles;
import io.snbkit.results.CheckReport;
import io.snbkit.sdk.limits.Ranges;
import io.snbkit.sdk.transaction.Isolation;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "check",
    description = {
      "Runs every check on a database, and writes a report.",
      "It loads and resets the database as needed, and names what it cannot run."
    },
    footer =
        "%nExamples:%n  snbkit check --target my-project --out results%n  snbkit check --target"
            + " embedded:data/store --data data/sample --out results --skip durability")
final class CheckCommand extends Subcommand {
  private static final String NAME = "check";
  private static final int LONGEST_TIMEOUT_SECONDS = 86_400;

  @Option(
      names = "--target",
      required = true,
      paramLabel = "URL|DIR",
      description = "A project folder, or the URL of a backend.")
  private String target;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description =
          "Where the report and the result files go. Those of an earlier check move to"
              + " DIR/earlier/.")
  private Path folder;

  @Option(
      names = "--data",
      paramLabel = "DATA",
      description = "A folder that holds social_network/ (default: the sample, with its answers).")
  private @Nullable Path data;

  @Mixin private UpdatesOption updates;

  @Option(
      names = "--params",
      paramLabel = "FILE",
      description =
          "A validation file of DATA. It can be given several times (default: the"
              + " validation_params*.csv of DATA's scale factor).")
  private List<Path> validationFiles = List.of();

  @Option(
      names = "--only",
      split = ",",
      paramLabel = "STEP",
      description = "Run only these steps: ${COMPLETION-CANDIDATES}.")
  private @Nullable Set<CheckStep> only;

  @Option(
      names = "--skip",
      split = ",",
      paramLabel = "STEP",
      description = "Leave these steps out.")
  private Set<CheckStep> skipped = Set.of();

  @Option(
      names = "--isolation",
      paramLabel = "SETTING",
      description = "The isolation setting for the ACID suite (default: the database's strongest).")
  private @Nullable Isolation isolation;

  @Option(
      names = "--claim",
      paramLabel = "MODEL",
      description = "The model to judge by (default: that of the isolation setting).")
  private @Nullable Model claim;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      converter = OptionValues.Seconds.class,
      description = "How long one call may take (default: ${DEFAULT-VALUE}).")
  private int timeoutSeconds = CheckSettings.TIMEOUT_SECONDS;

  @Option(
      names = "--start-timeout",
      paramLabel = "SECONDS",
      converter = OptionValues.Seconds.class,
      description = "How long a start of the server may take (default: ${DEFAULT-VALUE}).")
  private int startSeconds = CheckSettings.START_SECONDS;

  @Option(
      names = Outputs.REPLACE,
      description =
          "Replace, update and reset a graph that no check has loaded. Also write an output where"
              + " another file is in the way, and keep that file under earlier/.")
  private boolean replace;

  @Option(
      names = "--no-power-loss",
      description = "Only kill the server in the durability step, and mount no scratch disk.")
  private boolean onlyKill;

  @Option(
      names = "--no-faults",
      description = "Do not kill, pause or isolate a project's nodes during the ACID suite.")
  private boolean noFaults;

  @Option(names = "--allow-untested-nodes", description = AcidCommand.ALLOW_UNTESTED_NODES)
  private boolean allowUntestedNodes;

  @Mixin private BackendOptions backends;

  @Mixin private VerdictFiles reports;

  @Override
  public Integer call() {
    CheckSettings settings = settings();
    backends.access.provider(target);
    prepare(folder, reports);
    try (Interruption unused = new Interruption()) {
      Check.Result result =
          Check.run(
              NAME,
              new CheckTarget(target, backends.settings()),
              settings,
              folder,
              () -> setAsideEarlierCheck(this, folder),
              new CheckConsole(out(), err(), progress()));
      return conclude(this, result, folder, reports);
    }
  }

  private CheckSettings settings() {
    CheckSettings settings = new CheckSettings();
    settings.steps.removeIf(
        step -> skipped.contains(step) || (only != null && !only.contains(step)));
    if (settings.steps.isEmpty()) {
      throw wrongUsage("--only and --skip leave no step to run");
    }
    if (data == null && !validationFiles.isEmpty()) {
      throw wrongUsage("--params needs --data, the data set that its answers are about");
    }
    if (data == null && updates.folder().isPresent()) {
      throw wrongUsage("--updates needs --data, the data set that the streams belong to");
    }
    settings.data = Optional.ofNullable(data);
    settings.updates = updates.folder();
    settings.validationFiles = validationFiles;
    settings.replace = replace;
    settings.cutsPower = !onlyKill;
    settings.causesFaults = !noFaults;
    settings.acid = allowUntestedNodes ? settings.acid.allowUntestedNodes() : settings.acid;
    settings.isolation = Optional.ofNullable(isolation);
    settings.claim = Optional.ofNullable(claim);
    settings.timeout = seconds("--timeout", timeoutSeconds);
    settings.startTimeout = seconds("--start-timeout", startSeconds);
    return settings;
  }

  private static Duration seconds(String option, int value) {
    return Duration.ofSeconds(Ranges.require(option, value, 1, LONGEST_TIMEOUT_SECONDS));
  }

  /** The folder is made first, since --json and --junit may name files in it. */
  static void prepare(Path folder, VerdictFiles reports) {
    TextFiles.createFolder(folder);
    reports.prepare(RunFiles.rehearsal(folder).all());
  }

  /** An empty file holds nothing to keep, and may be this run's own --json. */
  static void setAsideEarlierCheck(Subcommand command, Path folder) {
    Predicate<String> ownJson =
        name -> name.equals(Check.CHECKS) && !Outputs.hasContent(folder.resolve(name));
    command.outputs().earlier().setAside(folder, Check.files(folder).and(ownJson.negate()));
  }

  static int conclude(Subcommand command, Check.Result result, Path folder, VerdictFiles reports) {
    CheckResults table = result.table();
    PrintWriter out = command.out();
    table.printTable(out);
    if (result.json().fields().checks().containsKey(CheckStep.BENCH.toString())) {
      out.println(ResultFiles.NOTICE);
    }
    out.println("The report is " + folder.resolve(Check.REPORT).toAbsolutePath());
    out.println(CheckReport.summary(table.verdict(), table.summary(), List.of()));
    reports.write(result.json(), table.suites(result.json().check()));
    return ExitCode.of(table.verdict());
  }
}
