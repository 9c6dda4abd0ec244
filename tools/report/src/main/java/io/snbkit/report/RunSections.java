package io.snbkit.report;

import io.snbkit.driver.formats.mix.AuditLimits;
import io.snbkit.driver.formats.results.Phase;
import io.snbkit.report.Section.Cell;
import io.snbkit.report.Section.Table;
import io.snbkit.report.Section.Tile;
import io.snbkit.results.Distribution;
import io.snbkit.results.OperationTimes;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.sdk.text.Figures;
import java.util.List;
import java.util.stream.Stream;

/** The sections that come from the run's own files. */
record RunSections(AuditReport report, BenchmarkRun run, Phase measured) {
  private static final Cell DASH = Cell.number("–");
  private static final String NOTHING_MEASURED = "The log holds no measured operation.";

  RunSections(AuditReport report) {
    this(report, report.run(), report.run().measured());
  }

  Section summary() {
    String verdict = EnumNames.id(report.rulesVerdict());
    Section section = new Section("Summary");
    section.tiles(
        new Tile(report.trial() ? "Rules for a trial" : "Rules", Cell.judged(verdict, verdict)),
        new Tile("Operations a second", Figures.decimal(measured.throughput(), 2)),
        new Tile("On time", run.isScheduled() ? measured.onTimeText() : "no schedule"),
        new Tile("Operations", Figures.count(measured.total())),
        new Tile("Duration", Figures.duration(measured.duration())));
    Object ratio = run.isScheduled() ? run.ratio().map(Figures::plain) : "none: unthrottled";
    boolean noWarmup = run.settings().filter(settings -> settings.warmup == 0).isPresent();
    section
        .paragraph(Figures.capitalised(report.rulesSummary()) + ".")
        .table("Run", "Value")
        .row("Start of the measurement", measured.total() > 0 ? measured.start() : null)
        .row("Scale factor", run.scaleFactor().map(factor -> factor.label))
        .row("Time compression ratio", ratio)
        .row("Warm-up", noWarmup ? "none" : run.warmup().map(RunSections::length))
        .row("Read threads", run.readers())
        .row("Write threads", run.writers());
    return section;
  }

  static String length(Phase phase) {
    return Figures.count(phase.total()) + " operations in " + Figures.duration(phase.duration());
  }

  Section rules() {
    Section section = new Section("Rules");
    if (report.trial()) {
      section.paragraph("A trial is excused from the rules about the size and the form of a run.");
    }
    Table table = section.table("Rule", "Verdict", "Required", "Found", "The driver's verdict");
    for (Rule rule : report.rules()) {
      Cell verdict = Cell.judged(report.label(rule), report.label(rule));
      String driver = rule.driver().orElse("not checked");
      table.row(rule.id().title, verdict, rule.id().requirement, rule.found(), driver);
    }
    return section;
  }

  Section findings() {
    List<String> messages = report.findings().stream().map(RunFinding::message).toList();
    Section section = new Section("Findings");
    return messages.isEmpty() ? section.paragraph("None.") : section.list(messages);
  }

  Section overTime() {
    Section section = new Section("Throughput and delay over time");
    if (measured.total() == 0) {
      return section.missing(NOTHING_MEASURED);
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
      return section.missing(NOTHING_MEASURED);
    }
    section.paragraph("The time in the call, in microseconds, without the wait for its start.");
    section.plot(new Plots(measured).latency());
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
    return Stream.concat(Stream.of(type, own.count()), times.map(Figures::micros).map(Cell::number))
        .toArray();
  }

  Section lateness() {
    Section section = new Section("Lateness and mix");
    if (measured.total() == 0) {
      return section.missing(NOTHING_MEASURED);
    }
    section.paragraph(
        "An operation is late if it waits 1 s or more for its start; waits are in milliseconds."
            + " Each complex read starts a chain of short reads, whose length depends on chance"
            + " and on the ids in its answer, so their planned count is a mean. The updates"
            + " come from the streams.");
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
        new MixRules(run).planned(type).map(Cell::of).orElse(DASH),
        own.count(),
        ifScheduled(own.late()),
        lateShare(own.late(), own.count()),
        millis(own.waiting().p50()),
        millis(own.waiting().p99()),
        millis(own.waiting().max()),
        Cell.decimal(measured.busyThreads(type), 3));
  }

  private Cell lateShare(long late, long count) {
    String style = AuditLimits.isOnTime(late, count) ? "number" : "number verdict fail";
    return ifScheduled(new Cell(Figures.share(late, count), style));
  }

  private Cell millis(double micros) {
    return ifScheduled(Math.round(micros / 1000));
  }

  private Cell ifScheduled(Object value) {
    return run.isScheduled() ? Cell.of(value) : DASH;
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

  static Section baseline(BaselineComparison comparison) {
    String verdict = EnumNames.id(comparison.verdict());
    Section section = new Section("Beside the baseline");
    section.tiles(new Tile("Comparison", Cell.judged(verdict, verdict)));
    section.paragraph(Figures.capitalised(comparison.summary()) + ".");
    section.list(
        Stream.concat(comparison.doubts().stream(), comparison.warnings().stream()).toList());
    Table table = section.table("Figure", "Unit", "Baseline", "This run", "Change", "Outcome");
    for (BaselineComparison.Change change : comparison.changes()) {
      String outcome = EnumNames.id(change.outcome());
      table.row(
          change.name(),
          change.unit(),
          change.baseline() == null ? DASH : Cell.decimal(change.baseline(), 1),
          change.run() == null ? DASH : Cell.decimal(change.run(), 1),
          Cell.number(change.percentText()),
          Cell.judged(outcome.replace('-', ' '), outcome));
    }
    return section;
  }
}
