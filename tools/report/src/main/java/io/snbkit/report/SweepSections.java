package io.snbkit.report;

import io.snbkit.report.page.Section;
import io.snbkit.report.page.Section.Cell;
import io.snbkit.report.page.Section.Table;
import io.snbkit.results.json.SweepJson;
import io.snbkit.results.json.SweepJson.Calls;
import io.snbkit.results.json.SweepJson.Point;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.sdk.text.Figures;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The sections of a report on sweeps. */
record SweepSections(SweepReport report) {
  List<Section> all() {
    List<Section> sections = new ArrayList<>(List.of(summary()));
    // Of several baselines, only one that is known to be the right disk has a claim to the line.
    Optional<DiskComparison> line =
        report.disks.stream()
            .filter(
                disk ->
                    report.disks.size() == 1
                        || report.sweeps.stream().allMatch(one -> disk.isDisk(one.fields().disk())))
            .findFirst();
    List<SweepPlots> plots =
        Stream.of(SweepPlots.Threads.values())
            .map(threads -> new SweepPlots(report.series, threads, line))
            .toList();
    boolean varies = plots.stream().anyMatch(SweepPlots::varies);
    for (SweepPlots own :
        varies ? plots.stream().filter(SweepPlots::varies).toList() : plots.subList(1, 2)) {
      Section section = new Section("Against the number of " + own.threads.noun + "s");
      section.paragraph(
          "Each series has a panel, with the number of %ss along its foot. A percentile is drawn only where it has enough calls, which for p99 are 500."
                  .formatted(own.threads.noun)
              + line.map(this::aboutTheLine).orElse(""));
      own.all().forEach(section::plot);
      sections.add(section);
    }
    sections.addAll(List.of(figures(), disk(), method()));
    return sections;
  }

  private String aboutTheLine(DiskComparison disk) {
    boolean known = report.sweeps.stream().allMatch(one -> disk.isDisk(one.fields().disk()));
    return " The disk is that of %s, which is %s."
        .formatted(disk.source(), known ? "the store's own" : "not known to be the database's");
  }

  private static Cell judged(Verdict verdict) {
    return Cell.judged(EnumNames.id(verdict), EnumNames.id(verdict));
  }

  private Section summary() {
    Section section = new Section("Summary");
    section.tiles(
        new Section.Tile("The sweeps' own checks", judged(report.verdict())),
        new Section.Tile("Series", Figures.count(report.series.size())));
    section.list(report.ofEach(sweep -> List.of(sweep.figures())));
    section.list(report.ofEach(SweepResult::doubts));
    Table table =
        section.table("Series", "The backend's own name", "Target", "Sweep", "The user's label");
    for (SweepSeries one : report.series) {
      table.row(
          one.letter() + ": " + one.syncInWords(),
          one.backend(),
          one.sweep().subject().target(),
          one.sweep().source(),
          one.sweep().fields().label());
    }
    section.paragraph(
        "Whether a series synced its commits is what its backend reported. Nothing has checked a"
            + " user's label.");
    if (!report.warnings().isEmpty()) {
      section.heading("Warnings").list(report.warnings());
    }
    return section;
  }

  private Section figures() {
    Section section = new Section("Figures");
    section.paragraph(
        "Times are in microseconds, and a dash means too few calls for that percentile. Each rate"
            + " is taken over its own seconds: where the readers or the writers end first, the"
            + " others go on alone.");
    side(section, "All operations", Point::all);
    side(section, "Reads", Point::reads);
    side(section, "Updates", Point::updates);
    return section;
  }

  private void side(Section section, String title, Function<Point, @Nullable Calls> side) {
    if (report.series.stream()
        .flatMap(one -> one.points().stream())
        .allMatch(point -> side.apply(point) == null)) {
      return;
    }
    Table table =
        section
            .heading(title)
            .table(
                "Series",
                "Readers",
                "Writers",
                "Count",
                "Seconds",
                "A second",
                "Mean",
                "p50",
                "p99",
                "p99.9",
                "Max");
    for (SweepSeries one : report.series) {
      for (Point point : one.points()) {
        Calls calls = side.apply(point);
        if (calls != null && point.sound()) {
          table.row(
              one.letter() + ": " + one.syncInWords(),
              (long) point.readers(),
              (long) point.writers(),
              calls.count(),
              Cell.decimal(calls.seconds(), 2),
              Cell.decimal(calls.perSecond(), 0),
              Cell.micros(calls.meanMicros()),
              Cell.micros(calls.p50Micros()),
              Cell.micros(calls.p99Micros()),
              Cell.micros(calls.p999Micros()),
              Cell.micros(calls.maxMicros()));
        }
      }
    }
  }

  private Section disk() {
    Section section = new Section("Against the disk");
    if (report.disks.isEmpty()) {
      section.missing(
          "Give --with the --json file of 'snbkit calibrate', run with --sync-dir on the database's"
              + " disk.");
    }
    for (DiskComparison disk : report.disks) {
      disk.describe(section);
      section.paragraph(
          "A rate above 1 means that updates share their syncs, or that the database syncs less or"
              + " elsewhere. A series with syncing off has no ratios.");
      Table table =
          section.table(
              "Series",
              "Readers",
              "Writers",
              DiskComparison.RATE,
              DiskComparison.LATENCY,
              "The database's disk");
      for (SweepSeries one : report.series) {
        for (Point point : one.points()) {
          SweepReport.ratios(disk, one, point)
              .ifPresent(
                  ratios ->
                      table.row(
                          one.letter() + ": " + one.syncInWords(),
                          (long) point.readers(),
                          (long) point.writers(),
                          DiskComparison.cell(ratios.rateRatio()),
                          DiskComparison.cell(ratios.latencyRatio()),
                          ratios.sameDisk() ? "yes" : "not known"));
        }
      }
    }
    return section;
  }

  private Section method() {
    Section section = new Section("Method and runs");
    for (SweepResult sweep : report.sweeps) {
      SweepJson json = sweep.fields();
      section.heading(sweep.source());
      section.list(
          List.of(
              "The workload: "
                  + (sweep.hasCustomMix() ? json.customMix() + ", with " : "")
                  + (json.workload().isEmpty()
                      ? "the defaults of 'snbkit bench'"
                      : json.workload()),
              json.restore(),
              "%s whole runs were thrown away as a warm-up, and then %s operations before each point."
                  .formatted(json.warmupRuns(), Figures.count(json.warmupOperations()))));
      Table table = section.table("Run", "Verdict", "Found");
      sweep.runs().forEach(run -> table.row(run.folder(), judged(run.verdict()), run.summary()));
    }
    return section;
  }
}
