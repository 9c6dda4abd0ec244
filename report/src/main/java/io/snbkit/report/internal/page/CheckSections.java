package io.snbkit.report.internal.page;

import com.fasterxml.jackson.databind.JsonNode;
import io.snbkit.report.internal.Attribution;
import io.snbkit.report.internal.Evidence;
import io.snbkit.report.internal.Figures;
import io.snbkit.report.internal.Report;
import io.snbkit.report.internal.page.Section.Cell;
import io.snbkit.sdk.internal.Display;
import io.snbkit.sdk.internal.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The sections that show the results of the other checks. */
final class CheckSections {
  private static final int MOST_LISTED = 50;
  private static final List<String> ACID_TIERS =
      List.of("tests", "specification", "history", "updates");

  private final Report report;
  private final Evidence evidence;

  CheckSections(Report report) {
    this.report = report;
    evidence = report.evidence();
  }

  Section validation() {
    Section section = new Section("Validation");
    if (evidence.validations().isEmpty()) {
      return section.missing(
          "Supply the --json file of 'snbkit validate', or of 'snbkit driver' in the mode"
              + " validate_database.");
    }
    section.table(
        List.of("Source", "By", "Verdict", "Checked", "Wrong"),
        evidence.validations().stream()
            .map(
                item ->
                    List.of(
                        Cell.text(item.source()),
                        Cell.text(
                            item.kind().equals("driver")
                                ? "the official driver"
                                : "snbkit " + item.kind()),
                        verdict(item),
                        count(item.json(), "checked"),
                        count(item.json(), "mismatched")))
            .toList());
    for (Evidence.Item item : evidence.validations()) {
      section.list(remarks(item));
      listed(
          section,
          "Mismatches in " + item.source(),
          item.json().path("mismatches"),
          List.of("line", "operation", "field", "expected", "actual"));
    }
    return section;
  }

  Section acid() {
    Section section = new Section("ACID");
    List<Evidence.Item> suites = evidence.of("acid");
    if (suites.isEmpty()) {
      return section.missing("Supply the --json file of 'snbkit acid'.");
    }
    section.table(
        List.of("Source", "Backend", "Verdict", "Setting", "Judged as", "Strongest not refuted"),
        suites.stream()
            .map(
                item ->
                    List.of(
                        Cell.text(item.source()),
                        Cell.text(item.text("backend")),
                        verdict(item),
                        Cell.text(item.text("isolation")),
                        Cell.text(item.text("claim")),
                        Cell.text(item.text("strongestModel"))))
            .toList());
    suites.forEach(item -> section.list(remarks(item)));
    return section.table(
        Stream.concat(Stream.of("Tier", "Test"), suites.stream().map(Evidence.Item::source))
            .toList(),
        matrix(suites));
  }

  /** A row for each test, and a column for each run of the suite. */
  private static List<List<Cell>> matrix(List<Evidence.Item> suites) {
    Map<List<Cell>, List<Cell>> outcomes = new LinkedHashMap<>();
    for (String tier : ACID_TIERS) {
      for (int column = 0; column < suites.size(); column++) {
        for (JsonNode test : suites.get(column).json().path(tier)) {
          outcomes
              .computeIfAbsent(
                  List.of(
                      Cell.text(tier.equals("tests") ? "schedules" : tier),
                      Cell.text(test.path("name").asText())),
                  key -> new ArrayList<>(Collections.nCopies(suites.size(), Cell.missing())))
              .set(column, outcome(test));
        }
      }
    }
    return outcomes.entrySet().stream()
        .map(row -> Stream.concat(row.getKey().stream(), row.getValue().stream()).toList())
        .toList();
  }

  private static Cell outcome(JsonNode test) {
    String outcome = test.path("outcome").asText();
    if (outcome.equals("anomaly")) {
      return test.path("forbidden").asBoolean()
          ? Cell.judged("anomaly, forbidden", "fail")
          : Cell.judged("anomaly, permitted", "excused");
    }
    return Cell.judged(outcome, outcome.equals("prevented") ? "pass" : "inconclusive");
  }

  Section recovery() {
    Section section = new Section("Durability and recovery");
    List<Evidence.Item> crashes = evidence.of("durability");
    if (crashes.isEmpty()) {
      return section.missing("Supply the --json file of 'snbkit durability'.");
    }
    section.table(
        List.of(
            "Source",
            "Verdict",
            "Acknowledged",
            "Verified",
            "Lost",
            "Unverifiable",
            "Recovery, seconds"),
        crashes.stream()
            .map(
                item -> {
                  JsonNode recovery = item.json().path("recoverySeconds");
                  return List.of(
                      Cell.text(item.source()),
                      verdict(item),
                      count(item.json(), "acknowledged"),
                      count(item.json(), "verified"),
                      count(item.json(), "lost"),
                      count(item.json(), "unverifiable"),
                      recovery.isNumber()
                          ? Cell.number(Figures.decimal(recovery.asDouble(), 2))
                          : Cell.missing());
                })
            .toList());
    for (Evidence.Item item : crashes) {
      section.list(remarks(item));
      listed(
          section,
          "Losses in " + item.source(),
          item.json().path("losses"),
          List.of("operation", "state", "detail", "update"));
    }
    return section;
  }

  /** The first entries of a JSON list, with one field in each column. */
  private static void listed(Section section, String title, JsonNode list, List<String> fields) {
    if (list.isEmpty()) {
      return;
    }
    section
        .heading(title + (list.size() > MOST_LISTED ? ": the first " + MOST_LISTED : ""))
        .table(
            fields.stream().map(Figures::capitalised).toList(),
            list.valueStream()
                .limit(MOST_LISTED)
                .map(entry -> fields.stream().map(field -> value(entry.path(field))).toList())
                .toList());
  }

  private static Cell value(JsonNode value) {
    return Cell.text(Display.cut(value.isContainerNode() ? value.toString() : value.asText("")));
  }

  private static List<String> remarks(Evidence.Item item) {
    return Stream.concat(
            Stream.ofNullable(item.json().get("scope")),
            Stream.of("doubts", "warnings", "notes")
                .flatMap(field -> item.json().path(field).valueStream()))
        .map(remark -> item.source() + ": " + remark.asText())
        .toList();
  }

  private Cell verdict(Evidence.Item item) {
    String verdict = Names.id(item.status());
    Attribution attribution = report.attribution(item);
    return attribution.standing() == Attribution.Standing.ATTRIBUTED
        ? Cell.judged(verdict, verdict)
        : Cell.judged(
            verdict + ", " + Names.id(attribution.standing()),
            attribution.counts() ? verdict : "excused");
  }

  private static Cell count(JsonNode json, String field) {
    return json.path(field).isNumber() ? Cell.count(json.path(field).asLong()) : Cell.missing();
  }
}
