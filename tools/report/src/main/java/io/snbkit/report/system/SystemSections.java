package io.snbkit.report.system;

import static java.util.Objects.requireNonNullElse;

import io.snbkit.report.evidence.SuppliedResult;
import io.snbkit.report.evidence.SuppliedResults;
import io.snbkit.report.page.Section;
import io.snbkit.report.page.Section.Table;
import io.snbkit.results.json.CalibrationJson;
import io.snbkit.sdk.text.Figures;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The sections about the system under test: its machine, its data and its price. */
public record SystemSections(SystemDescription system, SuppliedResults supplied) {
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

  public Section machine() {
    Section section = new Section("Machine and software");
    section.paragraph("As stated in " + SystemDescription.FILE + ".");
    Predicate<String> shownElsewhere =
        key ->
            key.startsWith(DATA) || key.startsWith("price") || key.equals(SystemDescription.NAME);
    addStated(section.table("Key", "Value"), MACHINE_KEYS, shownElsewhere.negate());
    section.heading("Measured baseline");
    if (supplied.of(CalibrationJson.class).isEmpty()) {
      section.missing("Supply the --json file of 'snbkit calibrate', run on the server's machine.");
    }
    for (SuppliedResult<CalibrationJson> item : supplied.of(CalibrationJson.class)) {
      addBaseline(section.table("From " + item.source(), "Value"), item.fields());
    }
    return section;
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
    Map<String, String> keys = system.shownKeys();
    Stream.concat(expected.stream(), keys.keySet().stream().filter(belongs))
        .distinct()
        .forEach(key -> facts.row(key, keys.get(key)));
  }

  /** Adds what the owner states about the data set. */
  public void addData(Table facts) {
    addStated(facts, List.of("data.generator", "data.layout"), key -> key.startsWith(DATA));
  }

  /** Shows the price. If there is one, {@code perCost} adds the workload's figures to its table. */
  public Section price(Consumer<Table> perCost) {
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
    perCost.accept(facts);
    return section;
  }
}
