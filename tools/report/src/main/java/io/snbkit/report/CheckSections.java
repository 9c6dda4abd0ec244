package io.snbkit.report;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import io.snbkit.driver.formats.results.Phase;
import io.snbkit.report.evidence.Attribution;
import io.snbkit.report.evidence.SuppliedResult;
import io.snbkit.report.evidence.SuppliedResults;
import io.snbkit.report.page.Section;
import io.snbkit.report.page.Section.Cell;
import io.snbkit.report.page.Section.Table;
import io.snbkit.results.CheckReport;
import io.snbkit.results.json.AcidJson;
import io.snbkit.results.json.ChecksJson;
import io.snbkit.results.json.DriverJson;
import io.snbkit.results.json.DurabilityJson;
import io.snbkit.results.json.ResultJson;
import io.snbkit.results.json.TimelineJson;
import io.snbkit.results.json.ValidationCounts;
import io.snbkit.results.json.ValidationJson;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.text.Display;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.sdk.text.Figures;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The sections that show the results of the other checks. */
record CheckSections(AuditReport report) {
  private static final int MOST_LISTED = 50;

  /** Shows the table of a check, with what it did not run. */
  static Section overview(ResultJson<SuppliedResults.Overview> check) {
    String verdict = EnumNames.id(requireNonNullElse(check.verdict(), Verdict.INCONCLUSIVE));
    Section section = new Section("Checks");
    section.tiles(new Section.Tile("snbkit " + check.check(), Cell.judged(verdict, verdict)));
    section.paragraph(Figures.capitalised(check.fields().summary()) + ".");
    Table table = section.table("Check", "Result", "Found");
    for (ChecksJson.Step step : check.fields().steps()) {
      String status =
          EnumNames.id(requireNonNullElse(step.status(), ChecksJson.Status.INCONCLUSIVE));
      table.row(
          Cell.judged(step.name(), "name"),
          Cell.judged(status.replace('-', ' '), status),
          step.detail());
    }
    return section;
  }

  Section subjects() {
    Phase measured = report.run().measured();
    String covered = CheckReport.coverage(measured.total(), measured.operations().size());
    return report.evidence().section(report.run().subject().map(own -> own.covering(covered)));
  }

  Section validation() {
    Section section = new Section("Validation");
    List<SuppliedResult<ValidationCounts>> validations =
        report.supplied().of(ValidationCounts.class);
    if (validations.isEmpty()) {
      return section.missing(
          "Supply the --json file of 'snbkit validate', or of 'snbkit driver' in the mode"
              + " validate_database.");
    }
    Table table = section.table("Source", "By", "Verdict", "Checked", "Wrong");
    for (SuppliedResult<ValidationCounts> item : validations) {
      ValidationCounts counts = item.fields();
      String by = counts instanceof DriverJson ? "the official driver" : "snbkit " + item.command();
      table.row(item.source(), by, verdict(item), counts.checked(), counts.mismatched());
      if (counts instanceof ValidationJson own) {
        section.list(
            own.dataCauses().stream()
                .map(cause -> item.source() + ": " + cause.explanation().replace('\n', ' '))
                .toList());
      }
      section.list(
          remarks(item, counts instanceof DriverJson driver ? driver.warnings() : List.of()));
      List<ValidationJson.WrongLine> mismatches =
          counts instanceof ValidationJson own ? unexplained(own) : List.of();
      if (!mismatches.isEmpty()) {
        section.heading(title("Mismatches", item, mismatches, mismatches.size()));
        Table wrong = section.table("Line", "Operation", "Field", "Expected", "Actual");
        for (ValidationJson.WrongLine one : listed(mismatches)) {
          String when =
              Boolean.TRUE.equals(one.onlyConcurrently()) ? ", only under concurrency" : "";
          wrong.row(
              texts(one.line(), one.operation() + when, one.field(), one.expected(), one.actual()));
        }
      }
    }
    return section;
  }

  /** The mismatches that the data causes say nothing of the backend. */
  private static List<ValidationJson.WrongLine> unexplained(ValidationJson result) {
    Set<Long> explained = new HashSet<>();
    result.dataCauses().forEach(cause -> explained.addAll(cause.lines()));
    return result.mismatches().stream().filter(one -> !explained.contains(one.line())).toList();
  }

  Section acid() {
    Section section = new Section("ACID");
    List<SuppliedResult<AcidJson>> suites = report.supplied().of(AcidJson.class);
    if (suites.isEmpty()) {
      return section.missing("Supply the --json file of 'snbkit acid'.");
    }
    Table table =
        section.table(
            "Source", "Backend", "Verdict", "Setting", "Judged as", "Strongest not refuted");
    List<String> titles = new ArrayList<>(List.of("Tier", "Test"));
    for (SuppliedResult<AcidJson> item : suites) {
      AcidJson acid = item.fields();
      table.row(
          item.source(),
          acid.backend(),
          verdict(item),
          acid.isolation(),
          acid.claim(),
          acid.strongestModel());
      section.list(remarks(item, acid.notes()));
      titles.add(item.source());
    }
    Table outcomes = section.table(titles.toArray(String[]::new));
    addTier(outcomes, "schedules", AcidJson::tests, suites);
    addTier(outcomes, "specification", AcidJson::specification, suites);
    addTier(outcomes, "history", AcidJson::history, suites);
    addTier(outcomes, "updates", AcidJson::updates, suites);
    for (SuppliedResult<AcidJson> item : suites) {
      TimelineJson timeline = item.fields().timeline();
      if (timeline != null && !item.fields().faults().isEmpty()) {
        section.heading("Faults in " + item.source());
        FaultPlots.addTo(section, timeline, item.fields().faults());
      }
    }
    return section;
  }

  /** Adds a row for each test of a tier, with a column for each run of the suite. */
  private static void addTier(
      Table table,
      String tier,
      Function<AcidJson, List<AcidJson.Test>> tests,
      List<SuppliedResult<AcidJson>> suites) {
    Map<String, Object[]> rows = new LinkedHashMap<>();
    for (int column = 0; column < suites.size(); column++) {
      for (AcidJson.Test test : tests.apply(suites.get(column).fields())) {
        Object[] blank = Arrays.copyOf(texts(tier, test.name()), 2 + suites.size());
        rows.computeIfAbsent(test.name(), name -> blank)[2 + column] = outcome(test);
      }
    }
    rows.values().forEach(table::row);
  }

  static Cell outcome(AcidJson.Test test) {
    if (test.outcome().equals("anomaly") && test.forbidden() != null) {
      return test.forbidden()
          ? Cell.judged("anomaly, forbidden", "fail")
          : Cell.judged("anomaly, permitted", "excused");
    }
    return Cell.judged(
        test.outcome(), test.outcome().equals("prevented") ? "pass" : "inconclusive");
  }

  Section recovery() {
    Section section = new Section("Durability and recovery");
    List<SuppliedResult<DurabilityJson>> crashes = report.supplied().of(DurabilityJson.class);
    if (crashes.isEmpty()) {
      return section.missing("Supply the --json file of 'snbkit durability'.");
    }
    Table table =
        section.table(
            "Source",
            "Verdict",
            "Acknowledged",
            "Verified",
            "Lost",
            "Unverifiable",
            "Recovery, seconds");
    for (SuppliedResult<DurabilityJson> item : crashes) {
      DurabilityJson crash = item.fields();
      table.row(
          item.source(),
          verdict(item),
          crash.acknowledged(),
          crash.verified(),
          crash.lost(),
          crash.unverifiable(),
          Cell.decimal(crash.recoverySeconds(), 2));
      List<String> remarks = new ArrayList<>(remarks(item, crash.warnings()));
      if (!crash.scope().isEmpty()) {
        remarks.add(0, item.source() + ": " + crash.scope() + EvidenceRules.withoutService(crash));
      }
      section.list(remarks);
      addLosses(section, item, crash.losses(), crash.losses().size());
    }
    return section;
  }

  static void addLosses(
      Section section, SuppliedResult<?> item, List<DurabilityJson.Loss> losses, long total) {
    if (!losses.isEmpty()) {
      section.heading(title("Losses", item, losses, total));
      Table table = section.table("Operation", "State", "Detail", "Update");
      for (DurabilityJson.Loss loss : listed(losses)) {
        String on = loss.nodes().isEmpty() ? "" : " on " + String.join(", ", loss.nodes());
        table.row(texts(loss.operation(), loss.state() + on, loss.detail(), loss.update()));
      }
    }
  }

  /** Names a list, of which the result itself may hold only the first of {@code total} entries. */
  static String title(String noun, SuppliedResult<?> item, List<?> entries, long total) {
    int shown = listed(entries).size();
    String cut = total > shown ? ": the first " + shown : "";
    return noun + " in " + item.source() + cut;
  }

  static <T> List<T> listed(List<T> all) {
    return all.subList(0, Math.min(all.size(), MOST_LISTED));
  }

  /** Shows values as short texts. A single JSON value has no quotes, and null is empty. */
  static Object[] texts(@Nullable Object... values) {
    return Arrays.stream(values)
        .map(
            value -> value instanceof JsonNode json && json.isValueNode() ? json.asText("") : value)
        .map(value -> Display.cut(Objects.toString(value, "")))
        .toArray();
  }

  static List<String> remarks(SuppliedResult<?> item, List<String> besideDoubts) {
    return Stream.concat(item.result().doubts().stream(), besideDoubts.stream())
        .map(remark -> item.source() + ": " + remark)
        .toList();
  }

  Cell verdict(SuppliedResult<?> item) {
    String verdict = EnumNames.id(item.verdict());
    Attribution attribution = report.attribution(item);
    return attribution.standing() == Attribution.Standing.ATTRIBUTED
        ? Cell.judged(verdict, verdict)
        : Cell.judged(
            verdict + ", " + EnumNames.id(attribution.standing()),
            attribution.counts() ? verdict : "excused");
  }
}
