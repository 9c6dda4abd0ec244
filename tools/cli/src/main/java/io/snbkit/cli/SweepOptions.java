package io.snbkit.cli;

import io.snbkit.audit.sweep.Sweep;
import io.snbkit.audit.sweep.SweepPoint;
import io.snbkit.driver.formats.mix.RunSettings;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.limits.Ranges;
import io.snbkit.sdk.providers.SyncSetting;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;

/** The options of {@code bench} that make a sweep if they have several values. */
final class SweepOptions {
  private static final Set<String> WORKLOAD =
      Set.of(
          "--operations",
          "--tcr",
          "--rate",
          "--seed",
          "--skip",
          "--scale-factor",
          "--update-interleave",
          "--dissipation",
          "--without");

  @Option(
      names = {"--readers", "--threads"},
      split = ",",
      paramLabel = "N",
      description =
          "The number of threads for the reads (default: 4). Several, as in 1,2,4,8, make a sweep.")
  private @Nullable List<Integer> readers;

  @Option(
      names = "--writers",
      split = ",",
      paramLabel = "N",
      description =
          "The number of threads for the updates (default: one for each stream file). Several make"
              + " a sweep.")
  private @Nullable List<Integer> writers;

  @Option(
      names = "--sync",
      split = ",",
      paramLabel = "on|off",
      description =
          "Whether a store or PostgreSQL syncs this run's commits; off is UNSAFE. on,off makes a"
              + " sweep.")
  private @Nullable List<SyncSetting> syncs;

  @Option(
      names = "--reset",
      paramLabel = "COMMAND",
      description =
          "A shell command that restores the database before each run of a sweep (default: as"
              + " 'snbkit reset' does).")
  private @Nullable String reset;

  @Option(
      names = "--label",
      paramLabel = "TEXT",
      description = "Your own name for a sweep, which its report shows as yours.")
  private String label = "";

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  /** Returns the runs to make. One point is a single run, and no sweep. */
  List<SweepPoint> points() {
    List<Integer> reading = given("--readers", readers);
    List<Integer> writing = given("--writers", writers);
    reading.forEach(count -> Ranges.threads("readers", count));
    writing.forEach(count -> Ranges.threads("writers", count));
    List<SweepPoint> points =
        SweepPoint.grid(
            reading.isEmpty() ? List.of(new RunSettings().readers) : reading,
            writing,
            given("--sync", syncs));
    if (points.size() == 1 && (reset != null || !label.isEmpty())) {
      throw new InvalidArgumentException(
          "--reset and --label are for a sweep; give --readers, --writers or --sync several values,"
              + " or leave them out");
    }
    return points;
  }

  private static <T> List<T> given(String option, @Nullable List<T> values) {
    if (values != null && values.isEmpty()) {
      throw new InvalidArgumentException(
          option + " has no value; give one, or several with commas");
    }
    return values == null ? List.of() : values;
  }

  Optional<String> reset() {
    return Optional.ofNullable(reset);
  }

  /** Refuses what would make the points differ in nothing, or start from different graphs. */
  Sweep.Plan plan(boolean sendsUpdates) {
    ParseResult line = command.commandLine().getParseResult();
    List<SweepPoint> points = points();
    if (line.hasMatchedOption("--journal")) {
      throw new InvalidArgumentException(
          "--journal is for one run, and a sweep keeps the journal of any that fails; leave it"
              + " out");
    }
    if (sendsUpdates && line.matchedOptionValue("--skip", 0L) > 0) {
      throw new InvalidArgumentException(
          "each run of a sweep starts from the loaded graph, so none can skip; leave --skip out");
    }
    if (!sendsUpdates
        && points.stream().map(SweepPoint::readers).distinct().count() < points.size()) {
      throw new InvalidArgumentException(
          "this workload has no updates, so --writers and --sync change nothing; sweep --readers"
              + " alone");
    }
    String workload =
        line.matchedOptionsSet().stream()
            .filter(option -> WORKLOAD.contains(option.longestName()))
            .map(option -> option.longestName() + " " + String.join(",", option.stringValues()))
            .sorted()
            .collect(Collectors.joining(" "));
    OptionalLong warmup =
        line.hasMatchedOption("--warmup")
            ? OptionalLong.of(line.matchedOptionValue("--warmup", 0L))
            : OptionalLong.empty();
    return new Sweep.Plan(points, warmup, label, workload);
  }
}
