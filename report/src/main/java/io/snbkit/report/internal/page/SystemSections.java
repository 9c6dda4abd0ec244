package io.snbkit.report.internal.page;

import com.fasterxml.jackson.databind.JsonNode;
import io.snbkit.report.internal.Attribution;
import io.snbkit.report.internal.Evidence;
import io.snbkit.report.internal.Figures;
import io.snbkit.report.internal.Report;
import io.snbkit.report.internal.Run;
import io.snbkit.report.internal.SystemDescription;
import io.snbkit.report.internal.page.Section.Cell;
import io.snbkit.sdk.internal.Names;
import io.snbkit.workload.internal.DriverKeys;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The sections about the system under test: its machine, its data and its price. */
final class SystemSections {
  private static final String DATA = "data.";

  private final Report report;
  private final SystemDescription system;

  SystemSections(Report report) {
    this.report = report;
    system = report.system();
  }

  Section machine() {
    Section section =
        new Section("Machine and software")
            .paragraph("As stated in " + SystemDescription.FILE + ".")
            .facts(
                "Key",
                stated(
                    List.of(
                        "machine.cpu",
                        "machine.memory",
                        "machine.disk",
                        "machine.network",
                        "software.database",
                        "software.os"),
                    key ->
                        !key.startsWith(DATA)
                            && !key.startsWith("price")
                            && !key.equals(SystemDescription.NAME)))
            .heading("Measured baseline");
    List<Evidence.Item> calibrations = report.evidence().of("calibrate");
    if (calibrations.isEmpty()) {
      section.missing("Supply the --json file of 'snbkit calibrate', run on the server's machine.");
    }
    calibrations.forEach(item -> section.facts("From " + item.source(), baseline(item.json())));
    return section;
  }

  private static Map<String, Cell> baseline(JsonNode json) {
    Map<String, Cell> facts = new LinkedHashMap<>();
    facts.put(
        "Processor", Cell.orMissing(Optional.ofNullable(json.at("/machine/cpu").textValue())));
    facts.put("Hardware threads", figure(json.path("cores"), 1, 0, ""));
    facts.put("Memory", figure(json.at("/machine/memoryBytes"), 1L << 30, 1, " GiB"));
    facts.put(
        "Operating system",
        Cell.orMissing(Optional.ofNullable(json.at("/machine/os").textValue())));
    facts.put("Java", Cell.orMissing(Optional.ofNullable(json.path("java").textValue())));
    facts.put(
        "Synced 4 KB writes, one at a time",
        figure(json.path("syncedWritesPerSecond"), 1, 0, " a second"));
    facts.put("TCP round trip on loopback", figure(json.path("floorMicros"), 1, 1, " µs"));
    json.path("transports")
        .properties()
        .forEach(
            transport ->
                facts.put(
                    "A short read over " + transport.getKey(),
                    figure(transport.getValue().path("p50Micros"), 1, 1, " µs")));
    return facts;
  }

  private static Cell figure(JsonNode number, long divisor, int places, String unit) {
    return number.isNumber()
        ? Cell.text(Figures.decimal(number.asDouble() / divisor, places) + unit)
        : Cell.missing();
  }

  /** The expected keys, stated or not, and then the others that belong there. */
  private Map<String, Cell> stated(List<String> expected, Predicate<String> belongs) {
    Map<String, String> keys = Report.withoutSecrets(system.keys());
    Map<String, Cell> facts = new LinkedHashMap<>();
    Stream.concat(expected.stream(), keys.keySet().stream().filter(belongs))
        .forEach(key -> facts.put(key, Cell.orMissing(Optional.ofNullable(keys.get(key)))));
    return facts;
  }

  Section data() {
    Run run = report.run();
    Map<String, Cell> facts = new LinkedHashMap<>();
    facts.put("Scale factor of the mix", Cell.orMissing(run.scaleFactor().map(one -> one.label)));
    facts.put(
        "Update interleave",
        Cell.orMissing(
            run.configuration()
                .flatMap(keys -> keys.whole(DriverKeys.INTERLEAVE))
                .map(millis -> Figures.count(millis) + " ms")));
    facts.putAll(stated(List.of("data.generator", "data.layout"), key -> key.startsWith(DATA)));
    Section section = new Section("Data set and load").facts("Data set", facts);
    List<Evidence.Item> loads =
        report.evidence().of("load").stream()
            .filter(load -> !load.json().path("steps").isEmpty())
            .toList();
    if (loads.isEmpty() && system.get("data.load").isEmpty()) {
      section.missing(
          "The load times. Supply the --json file of 'snbkit load', or state your own loader's as"
              + " data.load in "
              + SystemDescription.FILE
              + ".");
    }
    for (Evidence.Item load : loads) {
      List<List<Cell>> rows = new ArrayList<>();
      load.json()
          .path("steps")
          .forEach(step -> rows.add(seconds(step.path("name").asText(), step)));
      rows.add(seconds("total", load.json()));
      Attribution attribution = report.attribution(load);
      String source =
          load.source()
              + (attribution.counts() ? "" : " (%s)".formatted(Names.id(attribution.standing())));
      section.table(List.of("Step of the load, from " + source, "Seconds"), rows);
    }
    return section;
  }

  private static List<Cell> seconds(String name, JsonNode step) {
    return List.of(
        Cell.text(name), Cell.number(Figures.decimal(step.path("seconds").asDouble(), 2)));
  }

  Section price() {
    Section section = new Section("Price");
    if (system.threeYearCost().isEmpty()) {
      return section.missing(
          "Give the three-year cost with --price, or its parts in " + SystemDescription.FILE + ".");
    }
    String currency = system.get(SystemDescription.CURRENCY).map(" "::concat).orElse("");
    double cost = system.threeYearCost().get();
    Map<String, Cell> facts = new LinkedHashMap<>();
    for (String key : SystemDescription.PRICE_PARTS) {
      facts.put(
          Figures.capitalised(key.substring(key.indexOf('.') + 1)),
          Cell.orMissing(
              system
                  .get(key)
                  .map(part -> Figures.decimal(Double.parseDouble(part), 2) + currency)));
    }
    facts.put("Three-year cost", Cell.text(Figures.decimal(cost, 2) + currency));
    facts.put(
        "Operations a second for each unit of that cost",
        Cell.text(Figures.significant(report.throughputPerCost().orElseThrow(), 4)));
    return section.facts("Price", facts);
  }
}
