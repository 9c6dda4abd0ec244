package io.snbkit.report.internal.page;

import io.snbkit.report.internal.Figures;
import io.snbkit.report.internal.Finding;
import io.snbkit.report.internal.MixRules;
import io.snbkit.report.internal.Phase;
import io.snbkit.report.internal.Regressions;
import io.snbkit.report.internal.Report;
import io.snbkit.report.internal.Run;
import io.snbkit.report.internal.page.Section.Cell;
import io.snbkit.sdk.internal.Names;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.workload.Latency;
import io.snbkit.workload.internal.AuditLimits;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The sections that come from the run's own files. */
final class RunSections {
  private static final String NOTHING_MEASURED = "The log holds no measured operation.";

  private final Report report;
  private final Run run;
  private final Phase measured;

  RunSections(Report report) {
    this.report = report;
    run = report.run();
    measured = run.measured();
  }

  Section summary() {
    String verdict = Names.id(report.rulesVerdict());
    Cell onTime = Cell.text(run.isScheduled() ? measured.onTimeText() : "no schedule");
    Map<String, Cell> facts = new LinkedHashMap<>();
    facts.put(
        "Start of the measurement",
        Cell.orMissing(Optional.of(measured.start()).filter(start -> measured.total() > 0)));
    facts.put("Scale factor", Cell.orMissing(run.scaleFactor().map(factor -> factor.label)));
    facts.put(
        "Time compression ratio",
        run.isScheduled()
            ? Cell.orMissing(run.ratio().map(Figures::plain))
            : Cell.text("none: flat out"));
    facts.put("Warm-up", warmup());
    facts.put("Read threads", Cell.orMissing(run.readers()));
    facts.put("Write threads", Cell.orMissing(run.writers()));
    return new Section("Summary")
        .tiles(
            List.of(
                new Section.Tile(
                    report.trial() ? "Rules for a trial" : "Rules", Cell.judged(verdict, verdict)),
                new Section.Tile(
                    "Operations a second", Cell.text(Figures.decimal(measured.throughput(), 2))),
                new Section.Tile("On time", onTime),
                new Section.Tile("Operations", Cell.text(Figures.count(measured.total()))),
                new Section.Tile("Duration", Cell.text(Figures.duration(measured.duration())))))
        .paragraph(Figures.capitalised(report.rulesSummary()) + ".")
        .facts("Run", facts);
  }

  private Cell warmup() {
    if (run.settings().filter(settings -> settings.warmup == 0).isPresent()) {
      return Cell.text("none");
    }
    return Cell.orMissing(
        run.warmup()
            .map(
                phase ->
                    "%s operations in %s"
                        .formatted(
                            Figures.count(phase.total()), Figures.duration(phase.duration()))));
  }

  Section rules() {
    Section section = new Section("Rules");
    if (report.trial()) {
      section.paragraph("A trial is excused from the rules about the size and the form of a run.");
    }
    return section.table(
        List.of("Rule", "Verdict", "Required", "Found", "The driver's verdict"),
        report.rules().stream()
            .map(
                rule ->
                    List.of(
                        Cell.text(rule.id().title),
                        Cell.judged(report.label(rule), report.label(rule)),
                        Cell.text(rule.id().requirement),
                        Cell.text(rule.found()),
                        Cell.text(rule.driver().orElse("not checked"))))
            .toList());
  }

  Section findings() {
    List<String> messages = report.findings().stream().map(Finding::message).toList();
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
    List<List<Cell>> rows = new ArrayList<>();
    measured
        .operations()
        .forEach(
            (type, own) -> {
              Latency time = own.service();
              List<Cell> row =
                  new ArrayList<>(List.of(Cell.text(type.name()), Cell.count(own.count())));
              Stream.of(
                      time.min(),
                      time.mean(),
                      time.p50(),
                      time.p90(),
                      time.p95(),
                      time.p99(),
                      time.p999(),
                      time.max(),
                      time.stdDev())
                  .forEach(micros -> row.add(Cell.number(Figures.micros(micros))));
              rows.add(row);
            });
    return section
        .paragraph("The time in the call, in microseconds, without the wait for its start.")
        .plot(new Plots(measured).latency())
        .table(
            List.of(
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
                "Std. dev."),
            rows);
  }

  Section lateness() {
    Section section = new Section("Lateness and mix");
    if (measured.total() == 0) {
      return section.missing(NOTHING_MEASURED);
    }
    List<List<Cell>> kinds = new ArrayList<>();
    for (OperationType.Kind kind : OperationType.Kind.values()) {
      kinds.add(
          List.of(
              Cell.text(Figures.capitalised(Figures.name(kind))),
              Cell.count(measured.count(kind)),
              Cell.number(Figures.share(measured.count(kind), measured.total())),
              scheduled(Cell.count(measured.late(kind))),
              lateShare(measured.late(kind), measured.count(kind))));
    }
    MixRules mix = new MixRules(run);
    List<List<Cell>> types = new ArrayList<>();
    measured
        .operations()
        .forEach(
            (type, own) ->
                types.add(
                    List.of(
                        Cell.text(type.name()),
                        mix.planned(type).map(Cell::count).orElse(Cell.number("–")),
                        Cell.count(own.count()),
                        scheduled(Cell.count(own.late())),
                        lateShare(own.late(), own.count()),
                        millis(own.waiting().p50()),
                        millis(own.waiting().p99()),
                        millis(own.waiting().max()),
                        Cell.number(Figures.decimal(measured.busyThreads(type), 3)))));
    return section
        .paragraph(
            "An operation is late if it waits 1 s or more for its start; waits are in milliseconds."
                + " Each complex read starts a chain of short reads, whose length depends on chance"
                + " and on the ids in its answer, so their planned count is a mean. The updates"
                + " come from the streams.")
        .table(List.of("Kind", "Count", "Share of the mix", "Late", "Late share"), kinds)
        .table(
            List.of(
                "Type",
                "Planned",
                "Ran",
                "Late",
                "Late share",
                "Wait p50",
                "Wait p99",
                "Wait max",
                "Threads kept busy"),
            types);
  }

  private Cell lateShare(long late, long count) {
    return scheduled(
        new Cell(
            Figures.share(late, count),
            AuditLimits.isOnTime(late, count) ? "number" : "number verdict fail"));
  }

  private Cell millis(double micros) {
    return scheduled(Cell.count(Math.round(micros / 1000)));
  }

  private Cell scheduled(Cell cell) {
    return run.isScheduled() ? cell : Cell.number("–");
  }

  Section configuration() {
    Section section = new Section("Configuration");
    if (report.configuration().isEmpty()) {
      return section.missing("The folder has no configuration file, which the driver writes last.");
    }
    Map<String, Cell> keys = new LinkedHashMap<>();
    report.configuration().get().forEach((key, value) -> keys.put(key, Cell.text(value)));
    return section.paragraph("As the run recorded it, with secrets masked.").facts("Key", keys);
  }

  static Section baseline(Regressions both) {
    String verdict = Names.id(both.verdict());
    return new Section("Beside the baseline")
        .tiles(List.of(new Section.Tile("Comparison", Cell.judged(verdict, verdict))))
        .paragraph(Figures.capitalised(both.summary()) + ".")
        .list(Stream.concat(both.doubts().stream(), both.warnings().stream()).toList())
        .table(
            List.of("Figure", "Unit", "Baseline", "This run", "Change", "Outcome"),
            both.changes().stream()
                .map(
                    change ->
                        List.of(
                            Cell.text(change.name()),
                            Cell.text(change.unit()),
                            figure(change.before()),
                            figure(change.now()),
                            Cell.number(change.percentText()),
                            Cell.judged(
                                Names.id(change.outcome()).replace('-', ' '),
                                Names.id(change.outcome()))))
                .toList());
  }

  private static Cell figure(Optional<Double> value) {
    return Cell.number(value.map(present -> Figures.decimal(present, 1)).orElse("–"));
  }
}
