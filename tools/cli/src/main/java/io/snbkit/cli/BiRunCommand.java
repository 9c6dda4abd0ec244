package io.snbkit.cli;

import io.snbkit.bi.data.BiDataset;
import io.snbkit.bi.files.ParameterFiles;
import io.snbkit.bi.run.BiRun;
import io.snbkit.bi.run.RunSettings;
import io.snbkit.bi.targets.BiTarget;
import io.snbkit.bi.targets.BiTargets;
import io.snbkit.cli.options.OptionValues;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.limits.Ranges;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "run",
    description = {
      "Runs the BI benchmark: the load, the power batch and the throughput batches.",
      "The load replaces the target's BI graph. The run stops once the throughput batches have"
          + " filled the window, or after the last day. It writes LDBC's result files as it goes,"
          + " and does not check the answers."
    },
    footer =
        "%nExamples:%n  snbkit bi run --data bi-sf30 --params parameters-sf30 --out results%n"
            + "  snbkit bi run --data bi-sf1 --params parameters-sf1 --target mydb \\%n"
            + "    --out trial --batches 3 --executions 1")
final class BiRunCommand extends Subcommand {
  /** An audit allows a load this long, so the default ends no run that could still count. */
  private static final Duration TIMEOUT = Duration.ofHours(24);

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "Where the result files go. Those of an earlier run move to DIR/earlier/.")
  private Path folder;

  @Mixin private BiOptions options;

  @Option(
      names = "--window",
      paramLabel = "SECONDS",
      converter = OptionValues.Seconds.class,
      description =
          "Stop after the throughput batch that brings their time to this (default:"
              + " ${DEFAULT-VALUE}, the hour that the throughput score rests on).")
  private int window = RunSettings.WINDOW_SECONDS;

  @Option(
      names = "--name",
      paramLabel = "NAME",
      description = "The system's name in timings.csv (default: what the database calls itself).")
  private @Nullable String name;

  @Mixin private ReportFiles reports;

  @Override
  public Integer call() {
    Path data = options.data().orElseThrow(() -> missing("--data=DATA"));
    Path params = options.params().orElseThrow(() -> missing("--params=DIR"));
    RunSettings settings = settings();
    Duration timeout = options.timeout().isZero() ? TIMEOUT : options.timeout();
    try (BiDataset dataset = BiDataset.open(data)) {
      ParameterFiles parameters = ParameterFiles.read(params);
      // The folder is made first, since --json and --junit may name files in it.
      TextFiles.createFolder(folder);
      outputs().protect(BiRun.files(folder));
      reports.prepare(parameters.files());
      try (Interruption unused = new Interruption();
          BiTarget target = BiTargets.open(options.target(), options.access.settings(), timeout)) {
        BiRun run = new BiRun(dataset, parameters, target, options.target(), settings);
        return conclude(run.run(folder, outputs().earlier(), out()::println, progress()));
      }
    }
  }

  private RuntimeException missing(String option) {
    return wrongUsage("Missing required option: '%s'".formatted(option));
  }

  private RunSettings settings() {
    if (name != null) {
      requireDecoded("--name", name);
    }
    return new RunSettings(
        options.executions(),
        options.batches(1),
        Duration.ofSeconds(Ranges.require("--window", window, 0, Integer.MAX_VALUE)),
        options.scaleFactor(),
        Optional.ofNullable(name));
  }

  private int conclude(BiRun.Outcome outcome) {
    int ofVerdict = reports.conclude(outcome.check(), outcome.subject());
    if (outcome.batches() > 0) {
      out().println("For the audit rules and the plots, run: snbkit report " + forAShell(folder));
    }
    return outcome.failure().map(failure -> ExitCode.of(failure.code())).orElse(ofVerdict);
  }
}
