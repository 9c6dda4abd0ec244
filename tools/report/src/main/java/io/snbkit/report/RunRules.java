package io.snbkit.report;

import io.snbkit.driver.formats.mix.AuditLimits;
import io.snbkit.driver.formats.mix.ScaleFactor;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.results.Phase;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.sdk.text.Figures;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The rules that a run's own files can show. */
record RunRules(BenchmarkRun run, Phase measured) {
  // Every whole run writes its configuration, so losing that file must not turn a failure off.
  // A rule that needs the file is then inconclusive, and not just missing.
  private static final String NO_CONFIGURATION = "no configuration file";
  private static final double DRIVER_ALLOWANCE = 0.05;

  RunRules(BenchmarkRun run) {
    this(run, run.measured());
  }

  List<Rule> all() {
    if (measured.total() == 0) {
      return List.of(complete());
    }
    MixRules mix = new MixRules(run);
    return List.of(
        complete(),
        officialDriver(),
        scaleFactor(),
        operations(),
        warmup(),
        window(),
        ratio(),
        onTime(),
        mix.proportions(),
        mix.updates(),
        mix.interleave());
  }

  Rule complete() {
    if (measured.total() == 0) {
      return Rule.Id.COMPLETE.inconclusive("the log holds no measured operation");
    }
    String lines = Figures.count(measured.total()) + " lines";
    if (run.summaryTotal().isPresent() && run.summaryTotal().getAsLong() != measured.total()) {
      return Rule.Id.COMPLETE.failed(
          "%s, but results.json counts %s; the log is cut short, or the two are of different runs"
              .formatted(lines, Figures.count(run.summaryTotal().getAsLong())));
    }
    if (measured.torn() || run.summaryTotal().isEmpty()) {
      String sign = measured.torn() ? "and a torn one that is left out" : "but no results.json";
      return Rule.Id.COMPLETE.inconclusive("%s, %s, as after an abort".formatted(lines, sign));
    }
    Optional<String> stop = run.configuration().flatMap(keys -> keys.text(DriverKeys.STOPPED));
    return stop.isPresent()
        ? Rule.Id.COMPLETE.inconclusive(
            "%s, and then it was ended by an error: %s".formatted(lines, stop.get()))
        : Rule.Id.COMPLETE.judged(true, lines + ", as in results.json");
  }

  private Rule officialDriver() {
    if (run.isRehearsal()) {
      return Rule.Id.OFFICIAL_DRIVER.failed("a rehearsal by snbkit's runner");
    }
    return run.configuration().isEmpty()
        ? Rule.Id.OFFICIAL_DRIVER.inconclusive(NO_CONFIGURATION)
        : Rule.Id.OFFICIAL_DRIVER.judged(true, "the files are the driver's");
  }

  private Rule scaleFactor() {
    if (run.scaleFactor().isEmpty()) {
      return Rule.Id.SCALE_FACTOR.inconclusive("not stated");
    }
    ScaleFactor stated = run.scaleFactor().get();
    long interleave =
        run.datasetInterleave()
            .orElse(run.settings().orElseThrow().updateInterleave.orElse(stated.updateInterleave));
    if (!stated.hasPace(interleave)) {
      return Rule.Id.SCALE_FACTOR.failed(
          "%s is stated, but an update every %s ms is the pace of %s"
              .formatted(stated.label, interleave, ScaleFactor.nearest(interleave).label));
    }
    boolean large = stated.compareTo(AuditLimits.SMALLEST_SCALE_FACTOR) >= 0;
    return Rule.Id.SCALE_FACTOR.judged(large, stated.label);
  }

  private Rule window() {
    Duration time = measured.duration();
    boolean aborted = complete().status() == Rule.Status.INCONCLUSIVE;
    return aborted && time.compareTo(AuditLimits.SHORTEST_WINDOW) < 0
        ? Rule.Id.WINDOW.inconclusive(Figures.duration(time) + " up to the abort")
        : Rule.Id.WINDOW.judged(AuditLimits.isWindow(time), Figures.duration(time));
  }

  private Rule operations() {
    Set<OperationType> absent = EnumSet.allOf(OperationType.class);
    absent.removeAll(measured.operations().keySet());
    return Rule.Id.OPERATIONS.judged(
        absent.isEmpty(), absent.isEmpty() ? "all 29" : "no " + Figures.names(absent));
  }

  private Rule warmup() {
    if (run.warmup().isPresent()) {
      Duration time = run.warmup().get().duration();
      return Rule.Id.WARMUP.judged(AuditLimits.isWarmup(time), Figures.duration(time));
    }
    return run.settings().filter(settings -> settings.warmup == 0).isPresent()
        ? Rule.Id.WARMUP.failed("none")
        : Rule.Id.WARMUP.inconclusive("its log is not in the folder");
  }

  private Rule ratio() {
    if (!run.isScheduled()) {
      return Rule.Id.RATIO.failed("unthrottled, with no schedule");
    }
    return run.ratio()
        .map(
            ratio ->
                Rule.Id.RATIO.judged(ratio >= AuditLimits.SMALLEST_RATIO, Figures.plain(ratio)))
        .orElse(Rule.Id.RATIO.inconclusive(NO_CONFIGURATION));
  }

  private Rule onTime() {
    if (!run.isScheduled()) {
      return Rule.Id.ON_TIME.missing("unthrottled, so nothing is due at any time");
    }
    String late = Figures.count(measured.late()) + " of " + Figures.count(measured.total());
    String found = measured.onTimeText() + "; " + late + " late";
    Rule.Status status = measured.isOnTime() ? Rule.Status.PASS : Rule.Status.FAIL;
    return new Rule(
        Rule.Id.ON_TIME, status, found, driverVerdict().map(this::describeDriverVerdict));
  }

  private String describeDriverVerdict(Verdict verdict) {
    String allowed = Figures.count(driverAllowance().orElseThrow());
    return "%s; %s over 1 s, of %s allowed"
        .formatted(EnumNames.id(verdict), Figures.count(measured.driverLate()), allowed);
  }

  /** The driver allows a share of the configured count to be late, however many operations ran. */
  Optional<Long> driverAllowance() {
    return run.configuredOperations()
        .filter(count -> run.isScheduled())
        .map(count -> Math.round(count * DRIVER_ALLOWANCE));
  }

  Optional<Verdict> driverVerdict() {
    return driverAllowance()
        .map(allowed -> measured.driverLate() <= allowed ? Verdict.PASS : Verdict.FAIL);
  }
}
