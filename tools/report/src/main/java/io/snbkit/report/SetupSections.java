package io.snbkit.report;

import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.report.evidence.Attribution;
import io.snbkit.report.evidence.SuppliedResult;
import io.snbkit.report.page.Section;
import io.snbkit.report.page.Section.Cell;
import io.snbkit.report.page.Section.Table;
import io.snbkit.report.system.SystemDescription;
import io.snbkit.report.system.SystemSections;
import io.snbkit.results.json.LoadJson;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.sdk.text.Figures;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The sections about an Interactive run's machine, data and price. */
record SetupSections(AuditReport report, SystemSections stated) {
  SetupSections(AuditReport report) {
    this(report, new SystemSections(report.system(), report.supplied()));
  }

  Section machine() {
    Section section = stated.machine();
    DiskComparison.of(report.supplied()).forEach(disk -> addComparison(section, disk));
    return section;
  }

  private void addComparison(Section section, DiskComparison disk) {
    disk.describe(section);
    disk.ratios(report.run())
        .ifPresent(
            ratios -> {
              section.paragraph(
                  "The run's files do not show whether the database was on that disk. Its updates"
                      + " are counted over the whole run, so a schedule or the reads may have set"
                      + " their rate.");
              section
                  .table("The run against that disk", "Ratio")
                  .row(DiskComparison.RATE, DiskComparison.cell(ratios.rateRatio()))
                  .row(DiskComparison.LATENCY, DiskComparison.cell(ratios.latencyRatio()));
            });
  }

  Section data() {
    BenchmarkRun run = report.run();
    Optional<Long> interleave =
        run.configuration().flatMap(keys -> keys.whole(DriverKeys.INTERLEAVE));
    Section section = new Section("Data set and load");
    Table facts = section.table("Data set", "Value");
    facts.row("Scale factor of the mix", run.scaleFactor().map(one -> one.label));
    facts.row("Update interleave", interleave.map(millis -> Figures.count(millis) + " ms"));
    stated.addData(facts);
    List<SuppliedResult<LoadJson>> loads =
        report.supplied().of(LoadJson.class).stream()
            .filter(load -> !load.fields().steps().isEmpty())
            .toList();
    if (loads.isEmpty() && report.system().get("data.load").isEmpty()) {
      section.missing(
          "The load times. Supply the --json file of 'snbkit load', or state your own loader's as data.load in %s."
              .formatted(SystemDescription.FILE));
    }
    for (SuppliedResult<LoadJson> load : loads) {
      Table steps =
          section.table("Step of the load, from " + load.source() + standing(load), "Seconds");
      for (LoadJson.Step step : load.fields().steps()) {
        steps.row(step.name(), Cell.decimal(step.seconds(), 2));
      }
      steps.row("total", Cell.decimal(load.result().seconds(), 2));
    }
    addVerifications(section);
    return section;
  }

  private String standing(SuppliedResult<LoadJson> load) {
    Attribution attribution = report.attribution(load);
    return attribution.counts() ? "" : " (" + EnumNames.id(attribution.standing()) + ")";
  }

  private void addVerifications(Section section) {
    List<SuppliedResult<LoadJson>> loads = report.supplied().of(LoadJson.class);
    if (loads.stream().allMatch(load -> load.fields().verification() == null)) {
      section.missing(
          "The verification of the load. Supply the --json file of 'snbkit load', with or without"
              + " --verify-only.");
    }
    for (SuppliedResult<LoadJson> load : loads) {
      LoadJson.Verification verification = load.fields().verification();
      if (verification == null) {
        continue;
      }
      section.heading("Verification of the load, from " + load.source() + standing(load));
      section.paragraph("%s: %s.".formatted(load.verdict(), verification.summary()));
      section.list(
          Stream.of(verification.differences(), load.result().doubts(), verification.gaps())
              .flatMap(List::stream)
              .toList());
      Table tables =
          section.table(
              "Table", "Rows in the files", "Rows in the database", "Rows sampled", "Result");
      for (LoadJson.Table table : verification.tables()) {
        Object counted = table.counted() == null ? Cell.number("not counted") : table.counted();
        tables.row(
            table.name(),
            table.rows(),
            counted,
            table.sampled(),
            Optional.ofNullable(table.status()).map(EnumNames::id));
      }
    }
  }

  Section price() {
    return stated.price(
        facts ->
            facts.row(
                "Operations a second for each unit of that cost",
                report.throughputPerCost().map(rate -> Figures.significant(rate, 4))));
  }
}
