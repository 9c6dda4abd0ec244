package io.snbkit.validation.report;

import static java.util.Objects.requireNonNull;

import io.snbkit.protocol.http.JsonCodec;
import io.snbkit.results.CheckReport;
import io.snbkit.results.TestCase;
import io.snbkit.results.TextTable;
import io.snbkit.results.json.ResultJson;
import io.snbkit.results.json.ValidationCounts;
import io.snbkit.results.json.ValidationJson;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.validation.Difference;
import io.snbkit.validation.KnownDifference;
import io.snbkit.validation.Mismatch;
import io.snbkit.validation.ValidationResult;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Presents a validation: on the terminal, as JSON and as a test case for each operation type.
 *
 * @param against the name of the other backend in a comparison, or null for a validation file
 */
public record ValidationReport(ValidationResult result, @Nullable String against) {
  private static final int MISMATCHES_PRINTED = 100;
  private static final int MISMATCHES_IN_A_CASE = 20;

  public ValidationReport(ValidationResult result) {
    this(result, null);
  }

  public CheckReport check() {
    List<TestCase> cases = new ArrayList<>();
    result.coverage().forEach((type, lines) -> cases.add(testCase(type, lines)));
    long types = result.coverage().values().stream().filter(lines -> lines.checked() > 0).count();
    String counts = counts(result.checked(), result.mismatches().size(), types);
    double seconds = ResultJson.seconds(result.duration());
    String figures = String.format(Locale.ROOT, "%s, %.1f s", counts, seconds);
    return new CheckReport(
        result.verdict(),
        result.duration(),
        result.doubts(),
        json(),
        TestCase.withDoubts(cases, result.doubts()),
        CheckReport.coverage(result.checked(), types),
        CheckReport.summary(result.verdict(), figures, remarks()));
  }

  /** A pass speaks only for the types that it covered, so every verdict comes with their number. */
  public static String counts(long checked, long mismatches, long types) {
    String noun = mismatches == 1 ? "mismatch" : "mismatches";
    return "%s checked, %s %s, %s of %s types"
        .formatted(checked, mismatches, noun, types, OperationType.values().length);
  }

  private List<String> remarks() {
    List<String> remarks = new ArrayList<>(result.doubts());
    Map<KnownDifference, Long> known = result.knownDifferences();
    known.forEach((one, count) -> remarks.add("known difference " + one.id() + ": " + count));
    long others =
        result.mismatches().stream().filter(one -> one.knownDifferences().isEmpty()).count();
    if (!known.isEmpty() && others > 0) {
      remarks.add("other mismatches: " + others);
    }
    return remarks;
  }

  public void print(PrintWriter out) {
    printMismatches(out);
    if (result.checked() > 0) {
      printCoverage(Map.of("Checked", result), out);
    }
  }

  public void printMismatches(PrintWriter out) {
    List<Mismatch> mismatches = result.mismatches();
    mismatches.stream().limit(MISMATCHES_PRINTED).map(MismatchText::of).forEach(out::println);
    int more = mismatches.size() - MISMATCHES_PRINTED;
    if (more > 0) {
      out.println("... and " + more + " more; --json FILE lists them all");
    }
    if (!mismatches.isEmpty()) {
      out.println();
    }
  }

  /** Prints a row for each operation type, with three columns under each validation's title. */
  public static void printCoverage(Map<String, ValidationResult> validations, PrintWriter out) {
    List<String> header = new ArrayList<>(List.of("Type", "Operation"));
    validations.keySet().forEach(title -> header.addAll(List.of(title, "Mismatched", "")));
    TextTable table = new TextTable(header);
    for (OperationType type : OperationType.values()) {
      List<Object> row = new ArrayList<>(List.of(type, type.title()));
      for (ValidationResult result : validations.values()) {
        ValidationResult.Coverage lines = requireNonNull(result.coverage().get(type));
        row.addAll(List.of(lines.checked(), lines.mismatched(), status(lines)));
      }
      table.add(row);
    }
    table.print(out);
    out.println();
  }

  private static String status(ValidationResult.Coverage lines) {
    if (lines.mismatched() > 0) {
      return "FAIL";
    }
    if (lines.notImplemented() > 0) {
      return "not implemented";
    }
    if (lines.inconclusive() > 0) {
      return lines.inconclusive() + " inconclusive";
    }
    return lines.checked() > 0 ? "ok" : "not checked";
  }

  private ValidationJson json() {
    Map<String, ValidationJson.Explained> known = new LinkedHashMap<>();
    Map<KnownDifference, Long> counts = result.knownDifferences();
    counts.forEach(
        (one, count) ->
            known.put(one.id(), new ValidationJson.Explained(count, one.explanation())));
    return new ValidationJson(
        result.checked(),
        (long) result.mismatches().size(),
        ResultJson.byType(result.coverage(), ValidationReport::json),
        known,
        result.mismatches().stream().map(ValidationReport::json).toList(),
        against);
  }

  public static ValidationCounts.Lines json(ValidationResult.Coverage lines) {
    return new ValidationCounts.Lines(
        lines.checked(), lines.mismatched(), lines.notImplemented(), lines.inconclusive());
  }

  private static ValidationJson.WrongLine json(Mismatch mismatch) {
    Difference difference = mismatch.difference();
    List<String> known = mismatch.knownDifferences().stream().map(KnownDifference::id).toList();
    return new ValidationJson.WrongLine(
        mismatch.line(),
        mismatch.operation().type().name(),
        JsonCodec.toTree(mismatch.operation()),
        EnumNames.id(difference.kind()),
        difference.row(),
        difference.field(),
        difference.expected() == null ? null : JsonCodec.toTree(difference.expected()),
        difference.actual() == null ? null : JsonCodec.toTree(difference.actual()),
        known.isEmpty() ? null : String.join("+", known));
  }

  private TestCase testCase(OperationType type, ValidationResult.Coverage lines) {
    if (lines.mismatched() == 0) {
      boolean proven = lines.checked() > 0 && lines.inconclusive() + lines.notImplemented() == 0;
      TestCase.Status status = proven ? TestCase.Status.PASSED : TestCase.Status.SKIPPED;
      return new TestCase(type.name(), status, "not checked, or not conclusively", "");
    }
    return new TestCase(
        type.name(),
        TestCase.Status.FAILURE,
        "%s of %s lines mismatched".formatted(lines.mismatched(), lines.checked()),
        result.mismatches().stream()
            .filter(mismatch -> mismatch.operation().type() == type)
            .limit(MISMATCHES_IN_A_CASE)
            .map(MismatchText::of)
            .collect(Collectors.joining("\n")));
  }
}
