package io.snbkit.bi.validation;

import io.snbkit.bi.catalogue.Read;
import io.snbkit.bi.catalogue.Variant;
import io.snbkit.bi.validation.BiValidation.Coverage;
import io.snbkit.bi.validation.BiValidation.OnTarget;
import io.snbkit.results.CheckReport;
import io.snbkit.results.TestCase;
import io.snbkit.results.TestCase.Status;
import io.snbkit.results.TextTable;
import io.snbkit.results.json.BiValidationJson;
import io.snbkit.results.json.ResultJson;
import io.snbkit.sdk.text.Display;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.sdk.text.Figures;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Presents a BI validation: on the terminal, as JSON and as a test case for each variant.
 *
 * @param scaleFactor that of the data, if it is known
 */
public record BiValidationReport(BiValidation result, @Nullable Double scaleFactor) {
  private static final int MISMATCHES_IN_A_CASE = 20;

  /** Prints the wrong counts and the table. {@link BiMismatchPrinter} prints the mismatches. */
  public void print(PrintWriter out) {
    if (result.checked() > 0) {
      TextTable table = new TextTable("Variant", "Query", "Checked", "Mismatched", "");
      result
          .coverage()
          .forEach(
              (variant, lines) ->
                  table.add(
                      List.of(
                          variant,
                          Display.cut(variant.query().title(), 50),
                          lines.checked(),
                          lines.mismatched(),
                          status(lines))));
      table.print(out);
      out.println();
    }
    WrongCounts wrong = result.wrongCounts();
    if (wrong != null) {
      out.println(Figures.capitalised(wrong.toString()));
      out.println();
    }
  }

  private static String status(Coverage lines) {
    if (lines.mismatched() > 0) {
      return "FAIL";
    }
    if (lines.notImplemented() > 0) {
      return "not implemented";
    }
    return lines.checked() > 0 ? "ok" : "not checked";
  }

  public CheckReport check() {
    String variants = "%s of %s variants".formatted(result.variants(), Variant.values().length);
    String figures =
        "%s checked, %s, %s, %s s"
            .formatted(
                result.checked(),
                Figures.counted(result.mismatched(), "mismatch", "mismatches"),
                variants,
                Figures.decimal(ResultJson.seconds(result.duration()), 1));
    List<String> covered = new ArrayList<>(List.of(result.checked() + " lines of " + variants));
    covered.addAll(scope());
    return new CheckReport(
        result.verdict(),
        result.duration(),
        result.doubts(),
        json(),
        TestCase.withDoubts(cases(), result.doubts()),
        String.join("; ", covered),
        CheckReport.summary(result.verdict(), figures, remarks()));
  }

  /** Words what was tested beside the answers, and what was not. */
  private List<String> scope() {
    List<String> scope = new ArrayList<>();
    OnTarget run = result.target();
    if (run != null) {
      scope.add(
          Figures.counted(run.batches(), "batch", "batches")
              + " applied"
              + (run.againstReference() ? ", against the reference's answers" : "")
              + (run.countedStates() > 0 && run.wrongCounts() == null
                  ? ", row counts right in "
                      + Figures.counted(run.countedStates(), "state", "states")
                  : ""));
    }
    scope.addAll(result.limits());
    return scope;
  }

  private List<String> remarks() {
    List<String> remarks = new ArrayList<>(result.faults());
    Stream.ofNullable(result.wrongCounts()).map(WrongCounts::heading).forEach(remarks::add);
    remarks.addAll(result.doubts());
    result.mismatches().stream()
        .map(BiValidationReport::group)
        .filter(Objects::nonNull)
        .collect(Collectors.groupingBy(group -> group, TreeMap::new, Collectors.counting()))
        .forEach((group, count) -> remarks.add(group + ": " + count));
    remarks.addAll(result.hints());
    remarks.addAll(scope());
    return remarks;
  }

  /** Returns the heading under which the verdict counts a mismatch, if it is more than a row. */
  private static @Nullable String group(BiMismatch mismatch) {
    if (mismatch.known() != null) {
      return "known difference " + mismatch.known().id();
    }
    return switch (mismatch.difference().kind()) {
      case ERROR -> "reads that failed";
      case MISSING_LINE -> "lines that the actual file lacks";
      case EXTRA_LINE, NO_EXPECTED_LINE -> "lines that the expected file lacks";
      case OTHER_PARAMETERS -> "lines with other parameters";
      default -> null;
    };
  }

  private List<TestCase> cases() {
    List<TestCase> cases = new ArrayList<>();
    result.coverage().forEach((variant, lines) -> cases.add(testCase(variant, lines)));
    OnTarget run = result.target();
    WrongCounts wrong = result.wrongCounts();
    if (wrong != null) {
      cases.add(new TestCase("row counts", Status.FAILURE, wrong.heading(), wrong.toString()));
    } else if (run != null && run.countedStates() > 0) {
      cases.add(new TestCase("row counts", Status.PASSED, "", ""));
    }
    if (!result.faults().isEmpty()) {
      String message = Display.withoutControls(String.join("; ", result.faults()));
      cases.add(new TestCase(run == null ? "actual file" : "writes", Status.FAILURE, message, ""));
    }
    result.limits().stream()
        .map(Display::withoutControls)
        .forEach(limit -> cases.add(new TestCase(limit, Status.SKIPPED, limit, "")));
    return cases;
  }

  private TestCase testCase(Variant variant, Coverage lines) {
    if (lines.mismatched() == 0) {
      boolean proven = lines.checked() > 0 && lines.notImplemented() == 0;
      Status status = proven ? Status.PASSED : Status.SKIPPED;
      return new TestCase(variant.toString(), status, status(lines), "");
    }
    return new TestCase(
        variant.toString(),
        Status.FAILURE,
        "%s of %s lines mismatched".formatted(lines.mismatched(), lines.checked()),
        result.mismatches().stream()
            .filter(mismatch -> mismatch.variant() == variant)
            .limit(MISMATCHES_IN_A_CASE)
            .map(BiMismatch::toString)
            .collect(Collectors.joining("\n")));
  }

  private BiValidationJson json() {
    Map<String, BiValidationJson.VariantLines> queries = new LinkedHashMap<>();
    result
        .coverage()
        .forEach(
            (variant, lines) ->
                queries.put(
                    variant.toString(),
                    new BiValidationJson.VariantLines(
                        lines.checked(), lines.mismatched(), lines.notImplemented())));
    OnTarget run = result.target();
    WrongCounts wrong = result.wrongCounts();
    return new BiValidationJson(
        result.checked(),
        result.mismatched(),
        result.variants(),
        run == null ? null : run.batches(),
        scaleFactor,
        run != null && run.againstReference(),
        run == null ? List.of() : run.selfCompared().stream().map(Variant::toString).toList(),
        queries,
        result.mismatches().stream().map(BiValidationReport::json).toList(),
        result.faults(),
        run == null ? 0 : run.countedStates(),
        wrong == null ? null : json(wrong));
  }

  private static BiValidationJson.WrongState json(WrongCounts wrong) {
    return new BiValidationJson.WrongState(
        wrong.state(),
        wrong.counts().stream()
            .map(
                count ->
                    new BiValidationJson.WrongCount(
                        count.what().label(), count.expected(), count.actual()))
            .toList(),
        wrong.cause());
  }

  private static BiValidationJson.WrongLine json(BiMismatch mismatch) {
    AnswerDifference difference = mismatch.difference();
    Read read = mismatch.read();
    KnownBiDifference known = mismatch.known();
    return new BiValidationJson.WrongLine(
        mismatch.line() == 0 ? null : mismatch.line(),
        mismatch.variant().toString(),
        read == null ? Map.of() : read.texts(),
        mismatch.state().isEmpty() ? null : mismatch.state(),
        EnumNames.id(difference.kind()),
        difference.row() == 0 ? null : difference.row(),
        difference.field(),
        difference.expected(),
        difference.actual(),
        known == null ? null : known.id());
  }
}
