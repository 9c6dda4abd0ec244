package io.snbkit.cli;

import io.snbkit.audit.tuning.RunDurations;
import io.snbkit.audit.tuning.RunPlan;
import io.snbkit.cli.options.PropertyOptions;
import io.snbkit.cli.output.OutputKind;
import io.snbkit.cli.output.ReplaceOption;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.driver.formats.properties.RunData;
import io.snbkit.driver.formats.results.Statistics;
import io.snbkit.results.TextTable;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.Figures;
import io.snbkit.workload.planning.PhasePlanner;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "plan",
    description = {
      "Turns the durations of a run into the driver's warmup and operation_count.",
      "It counts them from the update streams, and writes a whole property file."
    },
    footer =
        "%nExamples:%n  snbkit plan -P benchmark.properties --tcr 0.002 --out audit.properties%n"
            + "  snbkit plan -P properties/http.properties --data data/sample --tcr 0.0003 \\%n"
            + "    --warmup 30s --window 2m --out trial.properties")
final class PlanCommand extends Subcommand {
  @Mixin private PropertyOptions properties;

  @Option(names = "--data", paramLabel = "DATA", description = DATA_FOR_PROPERTIES)
  private @Nullable Path data;

  @Option(
      names = "--tcr",
      paramLabel = "X",
      description = "The time compression ratio (default: as in the property files).")
  private @Nullable Double ratio;

  @Option(
      names = "--warmup",
      paramLabel = "TIME",
      description = "The length of the warm-up (default: 32m).")
  private Duration warmup = Duration.ofMinutes(32);

  @Option(
      names = "--window",
      paramLabel = "TIME",
      description = "The length of the measurement (default: 2h5m).")
  private Duration window = Duration.ofMinutes(125);

  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE",
      description =
          "The property file to write. It replaces an earlier plan, but not one among the inputs.")
  private Path file;

  @Mixin ReplaceOption replace = new ReplaceOption();

  @Override
  public Integer call() {
    RunData run = properties.read(data);
    DriverProperties keys = run.benchmarkKeys();
    outputs().protect(PropertyOptions.pathsIn(keys));
    outputs().claim(file, OutputKind.PLAN);
    RunDurations span = new RunDurations(warmup, window);
    double chosen =
        Optional.ofNullable(ratio)
            .or(() -> keys.decimal(DriverKeys.RATIO))
            .orElseThrow(() -> wrongUsage("give the ratio with --tcr; 'snbkit tune' finds one"));
    announce(run);
    RunPlan plan = RunPlan.of(keys, chosen, span, progress()).requireSound(span);
    String planned =
        "Planned by snbkit for a warm-up of %s and a window of %s."
            .formatted(Figures.duration(warmup), Figures.duration(window));
    String heading =
        Stream.of(Optional.of(planned), run.describeStreams(), run.scaleFactorGuess())
            .flatMap(Optional::stream)
            .collect(Collectors.joining("\n"));
    outputs().keepIfChanged(file, () -> plan.applyTo(keys).write(file, heading));
    if (keys.holdsSecrets()) {
      warn("the file holds a password; take it out before you pass the file on");
    }
    TextTable table =
        new TextTable("Key", "Count", "Complex reads", "Short reads", "Updates", "On schedule");
    table.add(row(DriverKeys.WARMUP, plan.warmup(), chosen));
    table.add(row(DriverKeys.OPERATIONS, plan.measured(), chosen));
    table.print(out());
    plan.warnings(span).forEach(this::warn);
    if (keys.text(DriverKeys.DB).isEmpty()) {
      warn("the file has no db; add yours, or -P properties/http.properties");
    }
    String rate = Figures.decimal(Statistics.perSecond(plan.measured().total(), window), 0);
    out()
        .printf(
            "Wrote %s, for about %s operations a second. Check it with: snbkit doctor -P %1$s%n",
            file, rate);
    return ExitCode.PASSED;
  }

  private static List<Object> row(String key, PhasePlanner.Slice phase, double ratio) {
    List<Object> row = new ArrayList<>(List.of(key, phase.total()));
    Arrays.stream(OperationType.Kind.values()).forEach(kind -> row.add(phase.count(kind)));
    row.add(Figures.duration(phase.at(ratio)));
    return row;
  }
}
