package io.snbkit.report.internal;

import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.internal.Names;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.workload.internal.AuditLimits;
import io.snbkit.workload.internal.DriverKeys;
import io.snbkit.workload.internal.ScaleFactor;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The rules that a run's own files can show. */
final class RunRules {
  private static final String NO_CONFIGURATION = "no configuration file";
  private static final double DRIVER_ALLOWANCE = 0.05;

  private final Run run;
  private final Phase measured;

  private RunRules(Run run) {
    this.run = run;
    measured = run.measured();
  }

  static List<Rule> of(Run run) {
    RunRules rules = new RunRules(run);
    if (run.measured().total() == 0) {
      return List.of(
          new Rule(
              Rule.Id.COMPLETE, Rule.Status.INCONCLUSIVE, "the log holds no measured operation"));
    }
    MixRules mix = new MixRules(run);
    return List.of(
        rules.complete(),
        rules.officialDriver(),
        rules.scaleFactor(),
        rules.operations(),
        rules.warmup(),
        rules.window(),
        rules.ratio(),
        rules.onTime(),
        mix.proportions(),
        mix.updates(),
        mix.interleave());
  }

  private Rule complete() {
    String lines = Figures.count(measured.total()) + " lines";
    if (run.summaryTotal().isPresent() && run.summaryTotal().getAsLong() != measured.total()) {
      return Rule.of(
          Rule.Id.COMPLETE,
          false,
          "%s, but results.json counts %s; the log is cut short, or the two are of different runs"
              .formatted(lines, Figures.count(run.summaryTotal().getAsLong())));
    }
    if (measured.torn() || run.summaryTotal().isEmpty()) {
      return new Rule(
          Rule.Id.COMPLETE,
          Rule.Status.INCONCLUSIVE,
          lines
              + (measured.torn() ? ", and a torn one that is left out" : ", but no results.json")
              + ", as after an abort");
    }
    Optional<String> stop = run.configuration().flatMap(keys -> keys.text(DriverKeys.STOPPED));
    return stop.isPresent()
        ? new Rule(
            Rule.Id.COMPLETE,
            Rule.Status.INCONCLUSIVE,
            "%s, and then it was ended by an error: %s".formatted(lines, stop.get()))
        : Rule.of(Rule.Id.COMPLETE, true, lines + ", as in results.json");
  }

  /** Every whole run writes its configuration, so losing that file must not turn a failure off. */
  private static Rule unknown(Rule.Id id, String reason) {
    return new Rule(id, Rule.Status.INCONCLUSIVE, reason);
  }

  private Rule officialDriver() {
    if (run.isRehearsal()) {
      return Rule.of(Rule.Id.OFFICIAL_DRIVER, false, "a rehearsal by snbkit's runner");
    }
    return run.configuration().isEmpty()
        ? unknown(Rule.Id.OFFICIAL_DRIVER, NO_CONFIGURATION)
        : Rule.of(Rule.Id.OFFICIAL_DRIVER, true, "the files are the driver's");
  }

  private Rule scaleFactor() {
    if (run.scaleFactor().isEmpty()) {
      return unknown(Rule.Id.SCALE_FACTOR, "not stated");
    }
    ScaleFactor stated = run.scaleFactor().get();
    long interleave =
        run.ownInterleave()
            .orElse(run.settings().orElseThrow().updateInterleave.orElse(stated.updateInterleave));
    return stated.hasPace(interleave)
        ? Rule.of(
            Rule.Id.SCALE_FACTOR,
            stated.compareTo(AuditLimits.SMALLEST_SCALE_FACTOR) >= 0,
            stated.label)
        : Rule.of(
            Rule.Id.SCALE_FACTOR,
            false,
            "%s is stated, but an update every %s ms is the pace of %s"
                .formatted(stated.label, interleave, ScaleFactor.nearest(interleave).label));
  }

  private Rule window() {
    Duration time = measured.duration();
    boolean aborted = complete().status() == Rule.Status.INCONCLUSIVE;
    return aborted && time.compareTo(AuditLimits.SHORTEST_WINDOW) < 0
        ? new Rule(
            Rule.Id.WINDOW, Rule.Status.INCONCLUSIVE, Figures.duration(time) + " up to the abort")
        : Rule.of(Rule.Id.WINDOW, AuditLimits.isWindow(time), Figures.duration(time));
  }

  private Rule operations() {
    Set<OperationType> absent = EnumSet.allOf(OperationType.class);
    absent.removeAll(measured.operations().keySet());
    return Rule.of(
        Rule.Id.OPERATIONS,
        absent.isEmpty(),
        absent.isEmpty() ? "all 29" : "no " + Figures.names(absent));
  }

  private Rule warmup() {
    if (run.warmup().isPresent()) {
      Duration time = run.warmup().get().duration();
      return Rule.of(Rule.Id.WARMUP, AuditLimits.isWarmup(time), Figures.duration(time));
    }
    return run.settings().filter(settings -> settings.warmup == 0).isPresent()
        ? Rule.of(Rule.Id.WARMUP, false, "none")
        : new Rule(Rule.Id.WARMUP, Rule.Status.INCONCLUSIVE, "its log is not in the folder");
  }

  private Rule ratio() {
    if (!run.isScheduled()) {
      return Rule.of(Rule.Id.RATIO, false, "flat out, with no schedule");
    }
    return run.ratio()
        .map(
            ratio ->
                Rule.of(Rule.Id.RATIO, ratio >= AuditLimits.SMALLEST_RATIO, Figures.plain(ratio)))
        .orElse(unknown(Rule.Id.RATIO, NO_CONFIGURATION));
  }

  private Rule onTime() {
    if (!run.isScheduled()) {
      return Rule.missing(Rule.Id.ON_TIME, "flat out, nothing is due at any time");
    }
    return new Rule(
        Rule.Id.ON_TIME,
        measured.isOnTime() ? Rule.Status.PASS : Rule.Status.FAIL,
        "%s; %s of %s late"
            .formatted(
                measured.onTimeText(),
                Figures.count(measured.late()),
                Figures.count(measured.total())),
        driverAllowance(run)
            .map(
                allowed ->
                    "%s; %s over 1 s, of %s allowed"
                        .formatted(
                            Names.id(driverVerdict(run).orElseThrow()),
                            Figures.count(measured.driverLate()),
                            Figures.count(allowed))));
  }

  /** A share of the configured count, however many operations ran. */
  static Optional<Long> driverAllowance(Run run) {
    return run.configuredOperations()
        .filter(count -> run.isScheduled())
        .map(count -> Math.round(count * DRIVER_ALLOWANCE));
  }

  static Optional<Verdict> driverVerdict(Run run) {
    return driverAllowance(run)
        .map(allowed -> run.measured().driverLate() <= allowed ? Verdict.PASS : Verdict.FAIL);
  }
}
