package io.snbkit.report;

import io.snbkit.driver.formats.mix.AuditLimits;
import io.snbkit.driver.formats.results.Phase;
import io.snbkit.report.page.Section;
import io.snbkit.report.page.Section.Cell;
import io.snbkit.report.page.Section.Table;
import io.snbkit.report.page.Section.Tile;
import io.snbkit.report.rules.Rule;
import io.snbkit.report.rules.RuleVerdicts;
import io.snbkit.results.Distribution;
import io.snbkit.results.OperationTimes;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.Figures;
import java.util.stream.Stream;

/** The sections that come from the run's own files. */
record RunSections(AuditReport report, BenchmarkRun run, Phase measured) {
  RunSections(AuditReport report) {
    this(report, report.run(), report.run().measured());
  }

  Section summary() {
    Section section = new Section("Summary");
    section.tiles(
        report.verdicts().tile(),
        measuredTile("Operations a second", Figures.decimal(measured.throughput(), 2)),
        run.isScheduled()
            ? new Tile("On time", Cell.of(run.hasLog() ? measured.onTimeText() : null))
            : new Tile("On time", "no schedule"),
        measuredTile("Operations", Figures.count(measured.total())),
        measuredTile("Duration", Figures.duration(measured.duration())));
    Object ratio = run.isScheduled() ? run.ratio().map(Figures::plain) : "none: unthrottled";
    boolean noWarmup = run.settings().filter(settings -> settings.warmup == 0).isPresent();
    section
        .paragraph(Figures.capitalised(report.rulesSummary()) + ".")
        .table("Run", "Value")
        .row("Start of the measurement", measured.knownStart())
        .row("Scale factor", run.scaleFactor().map(factor -> factor.label))
        .row("Time compression ratio", ratio)
        .row("Warm-up", noWarmup ? "none" : run.warmup().map(RunSections::length))
        .row("Read threads", run.readers())
        .row("Write threads", run.writers());
    return section;
  }

  private Tile measuredTile(String label, String figure) {
    return new Tile(label, Cell.of(run.hasMeasurement() ? figure : null));
  }

  private String nothingMeasured() {
    return Figures.capitalised(new RunRules(run).nothingMeasured()) + ".";
  }

  static String length(Phase phase) {
    return Figures.count(phase.total()) + " operations in " + Figures.duration(phase.duration());
  }

  Section rules() {
    RuleVerdicts verdicts = report.verdicts();
    Section section = verdicts.section();
    Table table = section.table("Rule", "Verdict", "Required", "Found", "The driver's verdict");
    for (Rule rule : verdicts.rules()) {
      Cell verdict = Cell.judged(verdicts.label(rule), verdicts.label(rule));
      boolean driverChecks = rule.id() == InteractiveRule.ON_TIME && run.isScheduled();
      Object driver = driverChecks ? rule.driver() : "not checked";
      table.row(rule.id().title(), verdict, rule.id().requirement(), rule.found(), driver);
    }
    return section;
  }

  Section findings() {
    return Section.findings(report.findings().stream().map(RunFinding::message).toList());
  }

  Section overTime() {
    Section section = new Section("Throughput and delay over time");
    if (measured.total() == 0) {
      return section.missing(nothingMeasured());
    }
    if (!run.hasLog()) {
      return section.missing("Only the run's log, NAME-results_log.csv, shows this.");
    }
    Plots plots = new Plots(measured);
    section.plot(plots.throughput());
    return run.isScheduled()
        ? section.plot(plots.delay())
        : section.paragraph("The run had no schedule, and so no delays.");
  }

  Section latency() {
    Section section = new Section("Latency");
    if (measured.total() == 0) {
      return section.missing(nothingMeasured());
    }
    section.paragraph("The time in the call, in microseconds, without the wait for its start.");
    if (measured.operations().values().stream()
        .map(OperationTimes::service)
        .allMatch(Plots::canDraw)) {
      section.plot(new Plots(measured).latency());
    }
    Table table =
        section.table(
            "Type",
            "Count",
            "Min",
            "Mean",
            "p50",
            "p90",
            "p95",
            "p99",
            "p99.9",
            "Max",
            "Std. dev.");
    measured.operations().forEach((type, own) -> table.row(latencyRow(type, own)));
    return section;
  }

  private static Object[] latencyRow(OperationType type, OperationTimes own) {
    Distribution time = own.service();
    Stream<Double> times =
        Stream.of(
            time.min(),
            time.mean(),
            time.p50(),
            time.p90(),
            time.p95(),
            time.p99(),
            time.p999(),
            time.max(),
            time.stdDev());
    return Stream.concat(Stream.of(type, own.count()), times.map(RunSections::micros)).toArray();
  }

  private static Cell micros(double time) {
    return Double.isNaN(time) ? Cell.MISSING_NUMBER : Cell.number(Figures.micros(time));
  }

  Section lateness() {
    Section section = new Section("Lateness and mix");
    if (measured.total() == 0) {
      return section.missing(nothingMeasured());
    }
    section.paragraph(
        "An operation is late if it waits 1 s or more for its start; waits are in milliseconds."
            + " Each complex read starts a chain of short reads, whose length depends on chance"
            + " and on the ids in its answer, so their planned count is a mean. The updates"
            + " come from the streams.");
    if (run.isScheduled() && !run.hasLog()) {
      section.missing("Only the run's log shows the late operations and the waits.");
    }
    Table kinds = section.table("Kind", "Count", "Share of the mix", "Late", "Late share");
    for (OperationType.Kind kind : OperationType.Kind.values()) {
      kinds.row(
          Figures.capitalised(Figures.name(kind)),
          measured.count(kind),
          Cell.number(Figures.share(measured.count(kind), measured.total())),
          ifScheduled(measured.late(kind)),
          lateShare(measured.late(kind), measured.count(kind)));
    }
    Table types =
        section.table(
            "Type",
            "Planned",
            "Ran",
            "Late",
            "Late share",
            "Wait p50",
            "Wait p99",
            "Wait max",
            "Threads kept busy");
    measured.operations().forEach((type, own) -> addLateness(types, type, own));
    return section;
  }

  private void addLateness(Table table, OperationType type, OperationTimes own) {
    table.row(
        type,
        new MixRules(run).planned(type).map(Cell::of).orElse(Cell.DASH),
        own.count(),
        ifScheduled(own.late()),
        lateShare(own.late(), own.count()),
        millis(own.waiting().p50()),
        millis(own.waiting().p99()),
        millis(own.waiting().max()),
        Cell.decimal(ReportJson.known(measured.busyThreads(type)), 3));
  }

  private Cell lateShare(long late, long count) {
    String style = AuditLimits.isOnTime(late, count) ? "number" : "number verdict fail";
    return ifScheduled(new Cell(Figures.shareRoundedUp(late, count), style));
  }

  private Cell millis(double micros) {
    return ifScheduled(Math.round(micros / 1000));
  }

  private Cell ifScheduled(Object value) {
    if (!run.isScheduled()) {
      return Cell.DASH;
    }
    return run.hasLog() ? Cell.of(value) : Cell.MISSING_NUMBER;
  }

  Section configuration() {
    Section section = new Section("Configuration");
    if (report.configuration().isEmpty()) {
      return section.missing("The folder has no configuration file, which the driver writes last.");
    }
    section.paragraph("As the run recorded it, with secrets masked.");
    report.configuration().get().forEach(section.table("Key", "Value")::row);
    return section;
  }
}
