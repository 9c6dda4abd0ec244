package io.snbkit.bi.report;

import io.snbkit.bi.catalogue.Variant;
import io.snbkit.bi.files.Timing;
import io.snbkit.report.evidence.SuppliedResult;
import io.snbkit.report.page.Section;
import io.snbkit.report.page.Section.Cell;
import io.snbkit.report.page.Section.Table;
import io.snbkit.report.page.Section.Tile;
import io.snbkit.report.rules.Rule;
import io.snbkit.report.system.SystemSections;
import io.snbkit.results.json.BiRunJson;
import io.snbkit.results.json.BiValidationJson;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.sdk.text.Figures;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The sections of a BI report, which hold the tables of a full disclosure report. */
final class BiSections {
  private final BiReport report;
  private final RecordedRun run;
  private final BiScores scores;
  private final SystemSections stated;

  BiSections(BiReport report) {
    this.report = report;
    run = report.run;
    scores = report.scores;
    stated = new SystemSections(report.system, report.evidence.supplied());
  }

  List<Section> all() {
    List<Section> sections = new ArrayList<>(List.of(summary()));
    report.comparison.map(BiComparison::section).ifPresent(sections::add);
    sections.addAll(
        List.of(
            rules(),
            Section.findings(report.findings()),
            powerBatch(),
            batches(),
            report.evidence.section(run.subject()),
            validation(),
            stated.machine(),
            data(),
            stated.price(this::addPerCost)));
    return sections;
  }

  private static Cell cell(Score score) {
    return new Cell(score.orNone(), score.value() == null ? "number missing" : "number");
  }

  private Section summary() {
    Section section = new Section("Summary");
    section.tiles(
        report.verdicts.tile(),
        new Tile("power@SF", scores.powerAtSf().orNone()),
        new Tile("throughput@SF", scores.throughputAtSf().orNone()),
        new Tile("Scale factor", Cell.of(scores.scaleFactor().map(Figures::plain))),
        new Tile(
            "Duration",
            Cell.of(run.benchmarkSeconds().stream().mapToObj(Seconds::text).findAny())));
    section.paragraph(Figures.capitalised(report.rulesSummary()) + ".");
    scores
        .incomparability()
        .ifPresent(why -> section.paragraph(BiScores.NOT_COMPARABLE + why + "."));
    Table table =
        section.table("Score", "Plain", "@SF", "@SF for each 1,000 of the cost", "Rests on");
    addScore(
        table,
        "Power",
        scores.power(),
        scores.powerAtSf(),
        "The writes, and %s of each variant".formatted(BiScores.executions(run.executions())));
    addScore(
        table,
        "Throughput",
        scores.throughput(),
        scores.throughputAtSf(),
        "The load, and " + scores.window());
    return section;
  }

  private void addScore(Table table, String name, Score plain, Score atSf, String basis) {
    table.row(
        Cell.judged(name, "name"),
        cell(plain),
        cell(atSf),
        cell(report.perCost(atSf)),
        atSf.value() == null ? Figures.capitalised(atSf.reason()) : basis);
  }

  private Section rules() {
    Section section = report.verdicts.section();
    Table table = section.table("Rule", "Verdict", "Required", "Found");
    for (Rule rule : report.verdicts.rules()) {
      String label = report.verdicts.label(rule);
      table.row(
          rule.id().title(), Cell.judged(label, label), rule.id().requirement(), rule.found());
    }
    return section
        .heading("For the auditor")
        .paragraph("No result file can show these rules, so they have no verdict.")
        .list(BiRule.FOR_THE_AUDITOR);
  }

  private Section powerBatch() {
    Section section = new Section("Power batch");
    if (report.variants.isEmpty()) {
      return section.missing("The timings have no read of a power batch.");
    }
    section.paragraph(
        "Times are in seconds, and percentiles are by nearest rank. With %s executions p99 is the maximum."
            .formatted(Variant.EXECUTIONS));
    section.plot(BiPlots.byVariant(report.variants));
    Table table = section.table(VariantTimes.header("Variant").toArray(String[]::new));
    int places = VariantTimes.places(report.variants.values());
    report.variants.forEach(
        (variant, own) ->
            table.row(
                Stream.concat(
                        Stream.of(variant, (long) own.count()),
                        own.columns().stream().map(time -> Cell.decimal(time, places)))
                    .toArray()));
    RecordedBatch batch = scores.powerBatch().orElseThrow();
    Table steps = section.table("Step", "Seconds");
    steps.row("Writes, with the precomputations", Seconds.cell(batch.total(Timing.WRITES)));
    batch
        .precomputations()
        .forEach(
            (query, seconds) -> steps.row("Precomputation for " + query, Seconds.cell(seconds)));
    steps.row("Reads", Seconds.cell(batch.total(Timing.READS)));
    return section;
  }

  private Section batches() {
    Section section = new Section("Batches");
    if (run.batches().isEmpty()) {
      return section.missing("The timings have no rows.");
    }
    if (!run.finishedBatches().isEmpty()) {
      section.plot(BiPlots.byBatch(run.finishedBatches()));
    }
    Table table =
        section.table(
            "Day",
            "Kind",
            "Executions",
            "Writes, s",
            "Of that, precomputation, s",
            "Reads, s",
            "Total, s",
            "In a score");
    for (RecordedBatch batch : run.batches()) {
      table.row(
          batch.day(),
          batch.kind(),
          batch.readCount(),
          Seconds.cell(batch.total(Timing.WRITES)),
          Seconds.cell(batch.precomputationSeconds()),
          Seconds.cell(batch.total(Timing.READS)),
          batch.isFinished() && batch.total(Timing.WRITES).isPresent()
              ? Seconds.cell(batch.seconds())
              : Cell.MISSING_NUMBER,
          scores.restOn(batch) ? "yes" : batch.isFinished() ? "no" : "no, unfinished");
    }
    return section;
  }

  private Section validation() {
    Section section = new Section("Validation");
    List<SuppliedResult<BiValidationJson>> validations =
        report.evidence.supplied().of(BiValidationJson.class);
    if (validations.isEmpty()) {
      return section.missing("Supply the --json file of 'snbkit bi validate' on this system.");
    }
    Table table =
        section.table(
            "Source",
            "Verdict",
            "Against",
            "Checked",
            "Wrong",
            "Variants",
            "Batches",
            "Scale factor");
    for (SuppliedResult<BiValidationJson> item : validations) {
      BiValidationJson lines = item.fields();
      String verdict = EnumNames.id(item.verdict());
      table.row(
          item.source(),
          Cell.judged(verdict, verdict),
          lines.againstReference() ? "the reference" : "a file",
          lines.checked(),
          lines.mismatched(),
          Optional.ofNullable(lines.variants()),
          Optional.ofNullable(lines.batches()),
          Optional.ofNullable(lines.scaleFactor()).map(Figures::plain));
    }
    return section;
  }

  private Section data() {
    Section section = new Section("Data set and load");
    Table facts = section.table("Data set", "Value");
    facts.row("Scale factor", scores.scaleFactor().map(Figures::plain));
    facts.row("Layout that was loaded", run.own().map(BiRunJson::layout));
    facts.row(
        "Load time",
        scores.loadSeconds().stream()
            .mapToObj(seconds -> Figures.decimal(seconds, 3) + " s")
            .findAny());
    stated.addData(facts);
    return section;
  }

  private void addPerCost(Table price) {
    price.row("power@SF for each 1,000 of that cost", report.perCost(scores.powerAtSf()));
    price.row("throughput@SF for each 1,000 of that cost", report.perCost(scores.throughputAtSf()));
  }
}
