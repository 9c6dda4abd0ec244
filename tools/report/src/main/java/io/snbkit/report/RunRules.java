package io.snbkit.report;

import io.snbkit.driver.formats.mix.AuditLimits;
import io.snbkit.driver.formats.mix.Punctuality;
import io.snbkit.driver.formats.mix.ScaleFactor;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.results.Phase;
import io.snbkit.report.rules.Rule;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.sdk.text.Figures;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;

/** The rules that a run's own files can show. */
record RunRules(BenchmarkRun run, Phase measured) {
  private static final String NO_CONFIGURATION = "no configuration file";
  static final String NEEDS_LOG = "needs the log";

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
      return InteractiveRule.COMPLETE.inconclusive(nothingMeasured());
    }
    OptionalLong counted = run.summary().total();
    boolean agrees = counted.orElse(measured.total()) == measured.total();
    String total = Figures.count(measured.total());
    String lines = total + (run.hasLog() ? " lines" : " operations in the types of results.json");
    if (!agrees) {
      String other = Figures.count(counted.getAsLong());
      return run.hasLog()
          ? InteractiveRule.COMPLETE.failed(
              "%s, but results.json counts %s; %s"
                  .formatted(lines, other, causeOfDifference(counted.getAsLong())))
          : InteractiveRule.COMPLETE.inconclusive(
              "%s, but its total_count is %s, so the file was edited".formatted(lines, other));
    }
    if (run.hasLog() && (measured.torn() || counted.isEmpty())) {
      String sign = measured.torn() ? "and a torn one that is left out" : "but no results.json";
      return InteractiveRule.COMPLETE.inconclusive(
          "%s, %s, as after an abort".formatted(lines, sign));
    }
    Optional<String> stop = run.configuration().flatMap(keys -> keys.text(DriverKeys.STOPPED));
    if (stop.isPresent()) {
      return InteractiveRule.COMPLETE.inconclusive(
          "%s, and then it was ended by an error: %s".formatted(lines, stop.get()));
    }
    return run.hasLog()
        ? InteractiveRule.COMPLETE.judged(true, lines + ", as in results.json")
        : InteractiveRule.COMPLETE.missing(
            "%s; results.json counts %s".formatted(NEEDS_LOG, total));
  }

  String nothingMeasured() {
    if (run.hasMeasurement()) {
      return "the result files hold no measured operation";
    }
    return "the measurement's log and results.json are missing"
        + run.warmup().map(phase -> "; the warm-up had " + RunSections.length(phase)).orElse("");
  }

  private String causeOfDifference(long counted) {
    if (measured.total() > counted) {
      return run.warmup().filter(phase -> phase.total() == measured.total() - counted).isPresent()
          ? "the log holds the warm-up's rows too, so take those out"
          : "the log was merged with another or repeats rows, or the two are of different runs";
    }
    Map<OperationType, Long> byType = run.summary().byType();
    List<OperationType> differing =
        byType.keySet().stream()
            .filter(type -> !Long.valueOf(measured.count(type)).equals(byType.get(type)))
            .toList();
    if (!differing.isEmpty() && differing.stream().allMatch(type -> measured.count(type) == 0)) {
      return "the log was filtered, and has no " + Figures.names(differing);
    }
    return "the log is cut short%s, or the two are of different runs"
        .formatted(measured.torn() ? "" : " or filtered");
  }

  /** A folder with both the log and the summary had every file, so a gap in it raises a doubt. */
  private Rule lacking(Rule.Id id, String reason) {
    return (run.hasLog() && run.summary().total().isPresent())
        ? id.inconclusive(reason)
        : id.missing(reason);
  }

  private Rule officialDriver() {
    if (run.isRehearsal()) {
      return InteractiveRule.OFFICIAL_DRIVER.failed("a rehearsal by snbkit's runner");
    }
    return run.configuration().isEmpty()
        ? lacking(InteractiveRule.OFFICIAL_DRIVER, NO_CONFIGURATION)
        : InteractiveRule.OFFICIAL_DRIVER.judged(true, "the files are the driver's");
  }

  private Rule scaleFactor() {
    if (run.scaleFactor().isEmpty()) {
      return lacking(InteractiveRule.SCALE_FACTOR, "not stated");
    }
    ScaleFactor stated = run.scaleFactor().get();
    long interleave =
        run.datasetInterleave()
            .orElse(run.settings().orElseThrow().updateInterleave.orElse(stated.updateInterleave));
    if (!stated.hasPace(interleave)) {
      return InteractiveRule.SCALE_FACTOR.failed(
          "%s is stated, but an update every %s ms is the pace of %s"
              .formatted(stated.label, interleave, ScaleFactor.nearest(interleave).label));
    }
    boolean large = stated.compareTo(AuditLimits.SMALLEST_SCALE_FACTOR) >= 0;
    return InteractiveRule.SCALE_FACTOR.judged(large, stated.label);
  }

  private Rule window() {
    Duration time = measured.duration();
    boolean aborted = complete().status() == Rule.Status.INCONCLUSIVE;
    return aborted && time.compareTo(AuditLimits.SHORTEST_WINDOW) < 0
        ? InteractiveRule.WINDOW.inconclusive(Figures.duration(time) + " up to the abort")
        : length(InteractiveRule.WINDOW, AuditLimits::isWindow, time);
  }

  /** Shows the milliseconds if the whole seconds would seem to keep the limits. */
  private static Rule length(Rule.Id id, Predicate<Duration> limits, Duration time) {
    boolean misleads = limits.test(Duration.ofSeconds(time.toSeconds())) != limits.test(time);
    return id.judged(
        limits.test(time),
        Figures.duration(time) + (misleads ? " " + time.toMillisPart() + " ms" : ""));
  }

  private Rule operations() {
    Set<OperationType> absent = EnumSet.allOf(OperationType.class);
    absent.removeAll(measured.operations().keySet());
    return InteractiveRule.OPERATIONS.judged(
        absent.isEmpty(), absent.isEmpty() ? "all 29" : "no " + Figures.names(absent));
  }

  private Rule warmup() {
    if (run.warmup().isPresent()) {
      return length(InteractiveRule.WARMUP, AuditLimits::isWarmup, run.warmup().get().duration());
    }
    return run.settings().filter(settings -> settings.warmup == 0).isPresent()
        ? InteractiveRule.WARMUP.failed("none")
        : lacking(InteractiveRule.WARMUP, "neither its log nor its results.json is in the folder");
  }

  private Rule ratio() {
    if (!run.isScheduled()) {
      return InteractiveRule.RATIO.failed("unthrottled, with no schedule");
    }
    if (run.customMix().isPresent()) {
      return InteractiveRule.RATIO.failed("a custom mix has none");
    }
    return run.ratio()
        .map(
            ratio ->
                InteractiveRule.RATIO.judged(
                    ratio >= AuditLimits.SMALLEST_RATIO, Figures.plain(ratio)))
        .orElse(lacking(InteractiveRule.RATIO, NO_CONFIGURATION));
  }

  Rule onTime() {
    if (!run.isScheduled()) {
      return InteractiveRule.ON_TIME.missing("unthrottled, so nothing is due at any time");
    }
    if (!run.hasLog()) {
      return onTimeWithoutLog();
    }
    String late = Figures.count(measured.late()) + " of " + Figures.count(measured.total());
    String found = measured.onTimeText() + "; " + late + " late";
    Rule.Status status = measured.isOnTime() ? Rule.Status.PASS : Rule.Status.FAIL;
    return new Rule(
        InteractiveRule.ON_TIME, status, found, driverVerdict().map(this::describeDriverVerdict));
  }

  /** The driver's count leaves out delays of exactly 1 s, so it can show only a failure. */
  private Rule onTimeWithoutLog() {
    long late = run.driverLate().orElse(0);
    String counted =
        "validation.json counts %s of %s over 1 s late"
            .formatted(Figures.count(late), Figures.count(measured.total()));
    Optional<String> driver = driverVerdict().map(this::describeDriverVerdict);
    if (!AuditLimits.isOnTime(late, measured.total())) {
      return new Rule(InteractiveRule.ON_TIME, Rule.Status.FAIL, counted, driver);
    }
    String found = NEEDS_LOG + (run.driverLate().isPresent() ? "; " + counted : "");
    return new Rule(InteractiveRule.ON_TIME, Rule.Status.MISSING, found, driver);
  }

  private String describeDriverVerdict(Verdict verdict) {
    String allowed = Figures.count(driverAllowance().orElseThrow());
    return "%s; %s over 1 s, of %s allowed"
        .formatted(EnumNames.id(verdict), Figures.count(run.driverLate().orElseThrow()), allowed);
  }

  Optional<Long> driverAllowance() {
    return run.configuredOperations()
        .filter(count -> run.isScheduled())
        .map(Punctuality::allowedByDriver);
  }

  Optional<Verdict> driverVerdict() {
    return driverAllowance()
        .filter(allowed -> run.driverLate().isPresent())
        .map(allowed -> run.driverLate().orElseThrow() <= allowed ? Verdict.PASS : Verdict.FAIL);
  }
}
