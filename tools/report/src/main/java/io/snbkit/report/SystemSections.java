package io.snbkit.report;

import static java.util.Objects.requireNonNullElse;

import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.report.Section.Cell;
import io.snbkit.report.Section.Table;
import io.snbkit.results.json.CalibrationJson;
import io.snbkit.results.json.LoadJson;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.sdk.text.Figures;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The sections about the system under test: its machine, its data and its price. */
record SystemSections(AuditReport report, SystemDescription system) {
  private static final String DATA = "data.";
  private static final double GIBIBYTE = 1 << 30;
  private static final List<String> MACHINE_KEYS =
      List.of(
          "machine.cpu",
          "machine.memory",
          "machine.disk",
          "machine.network",
          "software.database",
          "software.os");

  Section machine() {
    Section section = new Section("Machine and software");
    section.paragraph("As stated in " + SystemDescription.FILE + ".");
    Predicate<String> shownElsewhere =
        key ->
            key.startsWith(DATA) || key.startsWith("price") || key.equals(SystemDescription.NAME);
    addStated(section.table("Key", "Value"), MACHINE_KEYS, shownElsewhere.negate());
    section.heading("Measured baseline");
    if (report.supplied().of(CalibrationJson.class).isEmpty()) {
      section.missing("Supply the --json file of 'snbkit calibrate', run on the server's machine.");
    }
    for (SuppliedResult<CalibrationJson> item : report.supplied().of(CalibrationJson.class)) {
      addBaseline(section.table("From " + item.source(), "Value"), item.fields());
    }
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

  private static void addBaseline(Table facts, CalibrationJson json) {
    Optional<CalibrationJson.Machine> machine = Optional.ofNullable(json.machine());
    facts
        .row("Processor", machine.map(CalibrationJson.Machine::cpu).filter(cpu -> !cpu.isEmpty()))
        .row("Hardware threads", figure(json.cores(), 0, ""))
        .row("Memory", machine.flatMap(own -> figure(own.memoryBytes() / GIBIBYTE, 1, " GiB")))
        .row("Operating system", machine.map(CalibrationJson.Machine::os))
        .row("Java", json.java())
        .row(
            "Synced writes of %s bytes, one at a time".formatted(CalibrationJson.SYNCED_BYTES),
            figure(json.syncedWritesPerSecond(), 0, " a second"))
        .row("TCP round trip on loopback", figure(json.floorMicros(), 1, " µs"));
    Map<String, CalibrationJson.Sweep> transports = requireNonNullElse(json.transports(), Map.of());
    transports.forEach(
        (name, calls) ->
            facts.row(
                "A short read over " + name, figure(calls.oneThread().p50Micros(), 1, " µs")));
  }

  private static Optional<String> figure(@Nullable Number value, int places, String unit) {
    return Optional.ofNullable(value)
        .map(some -> Figures.decimal(some.doubleValue(), places) + unit);
  }

  /** Lists the expected keys, stated or not, and then the other stated keys that belong there. */
  private void addStated(Table facts, List<String> expected, Predicate<String> belongs) {
    Map<String, String> keys = AuditReport.withoutSecrets(system.keys());
    Stream.concat(expected.stream(), keys.keySet().stream().filter(belongs))
        .distinct()
        .forEach(key -> facts.row(key, keys.get(key)));
  }

  Section data() {
    BenchmarkRun run = report.run();
    Optional<Long> interleave =
        run.configuration().flatMap(keys -> keys.whole(DriverKeys.INTERLEAVE));
    Section section = new Section("Data set and load");
    Table facts = section.table("Data set", "Value");
    facts.row("Scale factor of the mix", run.scaleFactor().map(one -> one.label));
    facts.row("Update interleave", interleave.map(millis -> Figures.count(millis) + " ms"));
    addStated(facts, List.of("data.generator", "data.layout"), key -> key.startsWith(DATA));
    List<SuppliedResult<LoadJson>> loads =
        report.supplied().of(LoadJson.class).stream()
            .filter(load -> !load.fields().steps().isEmpty())
            .toList();
    if (loads.isEmpty() && system.get("data.load").isEmpty()) {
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
    Section section = new Section("Price");
    if (system.threeYearCost().isEmpty()) {
      return section.missing(
          "Give the three-year cost with --price, or its parts in " + SystemDescription.FILE + ".");
    }
    String currency = system.get(SystemDescription.CURRENCY).map(" "::concat).orElse("");
    Table facts = section.table("Price", "Value");
    for (String key : SystemDescription.PRICE_PARTS) {
      String part = Figures.capitalised(key.substring(key.indexOf('.') + 1));
      facts.row(part, figure(system.get(key).map(Double::valueOf).orElse(null), 2, currency));
    }
    facts.row("Three-year cost", figure(system.threeYearCost().get(), 2, currency));
    facts.row(
        "Operations a second for each unit of that cost",
        report.throughputPerCost().map(rate -> Figures.significant(rate, 4)));
    return section;
  }
}
