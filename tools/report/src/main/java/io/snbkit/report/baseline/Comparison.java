package io.snbkit.report.baseline;

import io.snbkit.report.page.Section;
import io.snbkit.report.page.Section.Cell;
import io.snbkit.report.page.Section.Table;
import io.snbkit.report.page.Section.Tile;
import io.snbkit.results.TestCase;
import io.snbkit.results.TextTable;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.sdk.text.Figures;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A run beside an earlier one. A workload supplies the figures, and these methods judge and show
 * them.
 */
public interface Comparison {
  /** Fewer calls of an operation than this say too little about its speed. */
  int FEWEST_CALLS = 20;

  /** The figure of each operation's times that is compared. */
  enum Metric {
    P50,
    P90,
    P95,
    P99,
    MEAN
  }

  /** How one figure has come out. */
  enum Outcome {
    OK,
    REGRESSED,
    TOO_FEW_CALLS,
    /** The files of one run do not hold the figure. */
    MISSING
  }

  /**
   * One figure of both runs. It is null for a run that lacks the type or the figure.
   *
   * @param percent the change, in percent of the baseline
   */
  record Change(
      String name,
      String unit,
      @Nullable Double baseline,
      @Nullable Double run,
      @Nullable Double percent,
      Outcome outcome) {
    public static Change of(
        String name, String unit, @Nullable Double before, @Nullable Double now, Outcome outcome) {
      Double percent =
          before == null || now == null || before <= 0 ? null : 100 * (now - before) / before;
      return new Change(name, unit, before, now, percent, outcome);
    }
  }

  /** Returns by how many percent a figure may get worse. */
  double threshold();

  List<Change> changes();

  /** Says why the comparison may have missed a regression. */
  List<String> doubts();

  /** Names the differences between the runs that may explain a change. */
  List<String> warnings();

  /** Rounds one of a change's two figures, for people to read. */
  BigDecimal rounded(Change change, double figure);

  /** Returns a text for the summary that starts with a semicolon, or the empty text. */
  default String remark() {
    return "";
  }

  private Optional<BigDecimal> shown(Change change, @Nullable Double figure) {
    return Optional.ofNullable(figure).map(value -> rounded(change, value));
  }

  default List<TestCase> cases() {
    return changes().stream().map(this::testCase).toList();
  }

  private TestCase testCase(Change change) {
    TestCase.Status status =
        switch (change.outcome()) {
          case OK -> TestCase.Status.PASSED;
          case REGRESSED -> TestCase.Status.FAILURE;
          case TOO_FEW_CALLS, MISSING -> TestCase.Status.SKIPPED;
        };
    String found = EnumNames.id(change.outcome()) + " " + percentText(change);
    return new TestCase(change.name(), status, found.strip(), "");
  }

  /** Rounds a change, but never onto the threshold or across it. */
  private Optional<BigDecimal> shownPercent(Change change) {
    return Optional.ofNullable(change.percent())
        .map(percent -> BigDecimal.valueOf(percent).round(MathContext.DECIMAL32).doubleValue())
        .map(percent -> Figures.apartFrom(percent, threshold(), -threshold()));
  }

  private String percentText(Change change) {
    return shownPercent(change)
        .map(percent -> (percent.signum() < 0 ? "" : "+") + percent.toPlainString() + "%")
        .orElse("");
  }

  default List<Change> regressed() {
    return changes().stream().filter(change -> change.outcome() == Outcome.REGRESSED).toList();
  }

  default List<String> missing() {
    return changes().stream()
        .filter(change -> change.outcome() == Outcome.MISSING)
        .map(Change::name)
        .toList();
  }

  default Verdict verdict() {
    if (!regressed().isEmpty()) {
      return Verdict.FAIL;
    }
    return doubts().isEmpty() ? Verdict.PASS : Verdict.INCONCLUSIVE;
  }

  default String summary() {
    String names = regressed().stream().map(Change::name).collect(Collectors.joining(", "));
    String past = "past " + Figures.plain(threshold()) + "%";
    if (missing().size() == changes().size()) {
      return "nothing was compared";
    }
    return (names.isEmpty() ? "no regression " + past : "regressed " + past + ": " + names)
        + remark()
        + (missing().isEmpty()
            ? ""
            : "; missing, and not compared: " + String.join(", ", missing()));
  }

  default void print(PrintWriter out) {
    TextTable table =
        new TextTable("Figure", "Unit", "Baseline", "This run", "Change, %", "Outcome");
    for (Change change : changes()) {
      table.add(
          List.of(
              change.name(),
              change.unit(),
              number(shown(change, change.baseline())),
              number(shown(change, change.run())),
              number(shownPercent(change)),
              EnumNames.id(change.outcome())));
    }
    table.print(out);
    warnings().forEach(warning -> out.println("Warning: " + warning));
  }

  private static Object number(Optional<BigDecimal> value) {
    return value.isPresent() ? value.get() : TextTable.NO_NUMBER;
  }

  default Section section() {
    String verdict = EnumNames.id(verdict());
    Section section = new Section("Beside the baseline");
    section.tiles(new Tile("Comparison", Cell.judged(verdict, verdict)));
    section.paragraph(Figures.capitalised(summary()) + ".");
    section.list(Stream.concat(doubts().stream(), warnings().stream()).toList());
    Table table = section.table("Figure", "Unit", "Baseline", "This run", "Change", "Outcome");
    for (Change change : changes()) {
      String outcome = EnumNames.id(change.outcome());
      table.row(
          change.name(),
          change.unit(),
          figure(change, change.baseline()),
          figure(change, change.run()),
          Cell.number(percentText(change)),
          Cell.judged(outcome.replace('-', ' '), outcome));
    }
    return section;
  }

  private Cell figure(Change change, @Nullable Double value) {
    return shown(change, value)
        .map(shown -> Cell.decimal(shown.doubleValue(), shown.scale()))
        .orElse(change.outcome() == Outcome.MISSING ? Cell.MISSING_NUMBER : Cell.DASH);
  }
}
