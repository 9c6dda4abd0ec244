package io.snbkit.audit.load;

import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.graph.GraphTable;
import io.snbkit.dataset.verification.LoadFindings;
import io.snbkit.dataset.verification.LoadFindings.Difference;
import io.snbkit.dataset.verification.LoadFindings.Table;
import io.snbkit.results.CheckReport;
import io.snbkit.results.TestCase;
import io.snbkit.results.json.LoadJson;
import io.snbkit.results.json.LoadJson.Status;
import io.snbkit.results.json.ResultJson;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.sdk.text.Figures;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Judges and words what the comparison of a database with its files has found.
 *
 * @param justLoaded whether this command made the load. It then answers for the load alone, and a
 *     difference that a wrong query would explain does not fail it.
 */
record LoadVerdict(LoadFindings findings, boolean justLoaded) {
  /** A sample of fewer rows is likely to miss a fault in one row of twenty. */
  private static final int THIN_SAMPLE = 20;

  private static final String COUNTS = "graph/count in a project, or GraphCounter in a provider";

  CheckReport report(List<BulkLoader.Step> steps, Duration verifying) {
    Verdict verdict = verdict();
    String figures = figures(verdict);
    List<String> differences = differences();
    List<String> doubts = verdict == Verdict.INCONCLUSIVE ? doubts() : List.of();
    List<String> gaps = verdict == Verdict.FAIL ? List.of() : gaps();
    LoadJson fields =
        new LoadJson(
            steps.stream()
                .map(step -> new LoadJson.Step(step.name(), ResultJson.seconds(step.duration())))
                .toList(),
            new LoadJson.Verification(
                ResultJson.seconds(verifying),
                figures,
                findings.updates().isPresent(),
                findings.tables().stream().map(this::json).toList(),
                differences,
                gaps));
    List<TestCase> cases = new ArrayList<>();
    cases.add(
        new TestCase("load", TestCase.Status.of(verdict), figures, String.join("\n", differences)));
    findings.tables().forEach(table -> cases.add(testCase(table, verdict)));
    return new CheckReport(
        verdict,
        justLoaded
            ? steps.stream().map(BulkLoader.Step::duration).reduce(Duration.ZERO, Duration::plus)
            : verifying,
        doubts,
        fields,
        TestCase.withDoubts(cases, doubts),
        figures,
        CheckReport.summary(
            verdict, figures, Stream.of(differences, doubts, gaps).flatMap(List::stream).toList()));
  }

  private Verdict verdict() {
    boolean wrong =
        justLoaded
            ? findings.updates().isPresent()
                || findings.differences().stream().anyMatch(Difference::certain)
            : !findings.differences().isEmpty();
    if (wrong) {
      return Verdict.FAIL;
    }
    return doubts().isEmpty() ? Verdict.PASS : Verdict.INCONCLUSIVE;
  }

  private Status status(Table table) {
    List<Difference> own =
        findings.differences().stream()
            .filter(one -> one.suspects().contains(table.table()))
            .toList();
    if (!own.isEmpty()) {
      return own.stream().anyMatch(Difference::certain) ? Status.DIFFERS : Status.SUSPECT;
    }
    if (table.failsOnSomeRows() && !table.sizeAgrees()) {
      return Status.SUSPECT;
    }
    return table.isCompared() ? Status.AGREES : Status.UNVERIFIED;
  }

  private List<Table> tables(Predicate<Table> which) {
    return findings.tables().stream().filter(which).toList();
  }

  private List<Table> tables(Status status) {
    return tables(table -> status(table) == status);
  }

  private static String names(List<Table> tables) {
    return tables.size() == GraphTable.ALL.size()
        ? "all tables"
        : tables.stream().map(table -> table.table().name()).collect(Collectors.joining(", "));
  }

  private String figures(Verdict verdict) {
    if (verdict == Verdict.FAIL) {
      return failure();
    }
    List<Table> agreeing = tables(Status.AGREES);
    String lead =
        justLoaded && verdict == Verdict.INCONCLUSIVE ? "the load has finished, and " : "";
    if (agreeing.stream().allMatch(table -> table.rows() == 0)) {
      return lead + "no table could be verified";
    }
    List<Table> unverified = tables(Status.UNVERIFIED);
    return "%s%s of the %s tables agree with the files (%s counted, %s rows sampled)%s"
        .formatted(
            lead,
            agreeing.size(),
            GraphTable.ALL.size(),
            agreeing.stream().filter(Table::sizeAgrees).count(),
            Figures.count(agreeing.stream().mapToLong(Table::sampled).sum()),
            unverified.isEmpty() || verdict != Verdict.PASS
                ? ""
                : "; not verified: " + names(unverified));
  }

  private String failure() {
    if (!tables(Status.DIFFERS).isEmpty()) {
      return "the database differs from the files in " + names(tables(Status.DIFFERS));
    }
    boolean certain = justLoaded || findings.differences().stream().anyMatch(Difference::certain);
    return certain
        ? "the database differs from the files"
        : "the backend's answers differ from the files, so its load or a query is wrong";
  }

  private List<String> differences() {
    List<String> lines =
        new ArrayList<>(findings.differences().stream().map(LoadVerdict::line).toList());
    if (justLoaded) {
      findings
          .updates()
          .ifPresent(
              sign ->
                  lines.add(
                      "The database still has updates (%s); a load must replace what was there"
                          .formatted(sign)));
    } else if (findings.updates().isEmpty() && onlyHasMoreRows()) {
      lines.add(
          "Updates from outside the data set's streams could look the same; if it has had any,"
              + " reset it and verify again");
    }
    return lines;
  }

  private boolean onlyHasMoreRows() {
    return !findings.differences().isEmpty()
        && findings.differences().stream().allMatch(Difference::surplus);
  }

  private static String line(Difference difference) {
    String suspects =
        difference.suspects().stream().map(GraphTable::name).collect(Collectors.joining(" or "));
    return "%s%s (by %s%s%s)"
        .formatted(
            suspects.isEmpty() ? "" : suspects + ": ",
            difference.example(),
            difference.source(),
            difference.certain() ? "" : ", which may itself be wrong",
            difference.times() > 1 ? "; %s more like it".formatted(difference.times() - 1) : "");
  }

  private List<String> doubts() {
    List<String> doubts = new ArrayList<>(findings.doubts());
    findings
        .updates()
        .ifPresent(
            sign ->
                doubts.add(
                    "the database has had updates since its load (%s), so its sizes prove nothing; reset it, and verify again"
                        .formatted(sign)));
    if (!findings.differences().isEmpty()) {
      doubts.add("either the load or a query is wrong; check the queries with 'snbkit validate'");
    }
    List<Table> blocked =
        tables(table -> status(table) == Status.UNVERIFIED && !table.obstacles().isEmpty());
    if (!blocked.isEmpty()) {
      doubts.add(
          "not verified: %s, since %s; add or correct those, or let the backend count its tables (%s)"
              .formatted(names(blocked), obstacles(blocked), COUNTS));
    }
    return doubts;
  }

  /** Names the sources that fail alike together, since one cause often stops them all. */
  private static String obstacles(List<Table> tables) {
    Map<String, Set<String>> sourcesByReason = new LinkedHashMap<>();
    tables.forEach(
        table ->
            table
                .obstacles()
                .forEach(
                    (source, reason) ->
                        sourcesByReason
                            .computeIfAbsent(reason, unused -> new LinkedHashSet<>())
                            .add(source)));
    return sourcesByReason.entrySet().stream()
        .map(
            entry ->
                "%s gave no answer (%s)"
                    .formatted(String.join(", ", entry.getValue()), entry.getKey()))
        .collect(Collectors.joining(", and "));
  }

  private List<String> gaps() {
    List<String> gaps = new ArrayList<>();
    addGap(
        gaps,
        table -> status(table) == Status.UNVERIFIED && table.obstacles().isEmpty(),
        "No read showed a row of %s; give the backend probes (probes/ in a project, or"
            + " UpdateProbe), or let it count its tables");
    addGap(
        gaps,
        table -> table.sizeAgrees() && table.sampled() == 0 && table.rows() > 0,
        "Only the size was compared of %s");
    addGap(
        gaps,
        table ->
            !table.sizeAgrees()
                && table.sampled() > 0
                && table.sampled() < Math.min(table.rows(), THIN_SAMPLE),
        "Only a few rows could be compared of %s");
    List<Table> uncounted = tables(table -> table.counted().isEmpty() && table.sampled() > 0);
    if (!uncounted.isEmpty()) {
      gaps.add(
          "%s tables were sampled and not counted, so a few missing or extra rows can go unnoticed; counting takes %s"
              .formatted(uncounted.size(), COUNTS));
    }
    return gaps;
  }

  private void addGap(List<String> gaps, Predicate<Table> which, String text) {
    if (!tables(which).isEmpty()) {
      gaps.add(text.replace("%s", names(tables(which))));
    }
  }

  private LoadJson.Table json(Table table) {
    return new LoadJson.Table(
        table.table().name(),
        status(table),
        table.rows(),
        table.counted().orElse(null),
        table.sampled());
  }

  private TestCase testCase(Table table, Verdict verdict) {
    TestCase.Status status =
        switch (status(table)) {
          case AGREES -> TestCase.Status.PASSED;
          case DIFFERS -> TestCase.Status.FAILURE;
          case SUSPECT -> TestCase.Status.of(verdict);
          case UNVERIFIED -> TestCase.Status.SKIPPED;
        };
    return new TestCase(table.table().name(), status, EnumNames.id(status(table)), "");
  }
}
