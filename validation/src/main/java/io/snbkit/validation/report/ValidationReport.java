package io.snbkit.validation.report;

import io.snbkit.protocol.http.JsonCodec;
import io.snbkit.results.CheckReport;
import io.snbkit.results.TestCase;
import io.snbkit.results.TextTable;
import io.snbkit.results.json.ResultJson;
import io.snbkit.results.json.ValidationCounts;
import io.snbkit.results.json.ValidationJson;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.sdk.text.Figures;
import io.snbkit.validation.DataCause;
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
  private static final int MISMATCHES_IN_A_CASE = 20;

  public ValidationReport(ValidationResult result) {
    this(result, null);
  }

  public CheckReport check() {
    List<TestCase> cases = new ArrayList<>();
    result.dataCauses().forEach(cause -> cases.add(testCase(cause)));
    result.coverage().forEach((type, lines) -> cases.add(testCase(type, lines)));
    limits().forEach(limit -> cases.add(new TestCase(limit, TestCase.Status.SKIPPED, limit, "")));
    long types = result.coverage().values().stream().filter(lines -> lines.checked() > 0).count();
    String counts = counts(result.checked(), result.mismatches().size(), types);
    double seconds = ResultJson.seconds(result.duration());
    String figures = String.format(Locale.ROOT, "%s, %.1f s", counts, seconds);
    List<String> covered = new ArrayList<>(List.of(CheckReport.coverage(result.checked(), types)));
    covered.addAll(limits());
    result.overlap().map(ValidationReport::describe).ifPresent(covered::add);
    return new CheckReport(
        result.verdict(),
        result.duration(),
        result.doubts(),
        json(),
        TestCase.withDoubts(cases, result.doubts()),
        String.join(", ", covered),
        CheckReport.summary(result.verdict(), figures, remarks()));
  }

  /** A pass speaks only for the types that it covered, so every verdict comes with their number. */
  public static String counts(long checked, long mismatches, long types) {
    String noun = mismatches == 1 ? "mismatch" : "mismatches";
    return "%s checked, %s %s, %s of %s types"
        .formatted(checked, mismatches, noun, types, OperationType.values().length);
  }

  /** Words what the run's options left untested. */
  private List<String> limits() {
    ValidationResult.Scope scope = result.scope();
    List<String> limits = new ArrayList<>();
    if (!scope.lines().isEmpty()) {
      limits.add("only --lines %s of %s".formatted(scope.lines(), scope.lastLine()));
    }
    if (!scope.without().isEmpty()) {
      limits.add("without " + Figures.names(scope.without()));
    }
    scope
        .stoppedAt()
        .ifPresent(
            line ->
                limits.add(
                    "stopped at the first mismatch, on line %s of %s"
                        .formatted(line, scope.lastLine())));
    return limits;
  }

  private static String describe(ValidationResult.Overlap overlap) {
    return overlap.readers() == 1
        ? "no concurrent reads, since the backend takes one call at a time"
        : "%s concurrent reads of %s types, %s at once"
            .formatted(overlap.reads(), overlap.types(), overlap.readers());
  }

  private List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    for (DataCause cause : result.dataCauses()) {
      remarks.add("caused by the data (%s): %s".formatted(cause.kind().id(), cause.lines().size()));
    }
    remarks.addAll(limits());
    result.overlap().map(ValidationReport::describe).ifPresent(remarks::add);
    long concurrent = result.mismatches().stream().filter(Mismatch::onlyConcurrently).count();
    if (concurrent > 0) {
      remarks.add("mismatches only under concurrency: " + concurrent);
    }
    remarks.addAll(result.doubts());
    long following =
        result.mismatches().stream()
            .filter(one -> one.failedUpdate().filter(Mismatch.FailedUpdate::certain).isPresent())
            .count();
    if (following > 0) {
      remarks.add("mismatches that follow from an earlier failed update: " + following);
    }
    Map<KnownDifference, Long> known = result.knownDifferences();
    known.forEach((one, count) -> remarks.add("known difference " + one.id() + ": " + count));
    long others =
        result.unexplainedMismatches().stream()
            .filter(one -> one.knownDifferences().isEmpty())
            .count();
    if ((!known.isEmpty() || !result.dataCauses().isEmpty()) && others > 0) {
      remarks.add("other mismatches: " + others);
    }
    return remarks;
  }

  public void print(PrintWriter out) {
    printMismatches(out);
    printCoverage(out);
  }

  /** Prints the rest, after a run whose mismatches {@code printer} has shown as they occurred. */
  public void print(PrintWriter out, MismatchPrinter printer) {
    printer.finish(result);
    printCoverage(out);
  }

  public void printMismatches(PrintWriter out) {
    MismatchPrinter printer = new MismatchPrinter(out::println, out::println, false);
    result.dataCauses().forEach(printer::cause);
    result
        .unexplainedMismatches()
        .forEach(mismatch -> printer.mismatch(mismatch, List.of(), List.of()));
    printer.finish(result);
  }

  private void printCoverage(PrintWriter out) {
    // The counts of a sample say nothing of the backend.
    if (result.checked() == 0 || isOfASample()) {
      return;
    }
    TextTable table = new TextTable("Type", "Operation", "Checked", "Mismatched", "");
    result
        .coverage()
        .forEach(
            (type, lines) ->
                table.add(
                    List.of(
                        type, type.title(), lines.checked(), lines.mismatched(), status(lines))));
    table.print(out);
    out.println();
  }

  private boolean isOfASample() {
    return result.dataCauses().stream().anyMatch(cause -> cause.kind().endsTheRun());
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
    ValidationResult.Scope scope = result.scope();
    return new ValidationJson(
        result.checked(),
        (long) result.mismatches().size(),
        ResultJson.byType(result.coverage(), ValidationReport::json),
        known,
        result.dataCauses().stream().map(ValidationReport::json).toList(),
        result.mismatches().stream().map(ValidationReport::json).toList(),
        EqualErrors.among(result.mismatches()).stream().map(ValidationReport::json).toList(),
        scope.without().stream().sorted().map(OperationType::name).toList(),
        scope.lines(),
        scope.stoppedAt().isPresent() ? scope.stoppedAt().getAsLong() : null,
        against,
        result.overlap().map(ValidationReport::json).orElse(null));
  }

  private static ValidationJson.DataCause json(DataCause cause) {
    return new ValidationJson.DataCause(cause.kind().id(), cause.explanation(), cause.lines());
  }

  private static ValidationJson.Overlap json(ValidationResult.Overlap overlap) {
    return new ValidationJson.Overlap(overlap.readers(), overlap.reads(), overlap.types());
  }

  private static ValidationJson.RepeatedError json(EqualErrors group) {
    List<Long> lines = group.mismatches().stream().map(Mismatch::line).toList();
    return new ValidationJson.RepeatedError(group.error(), lines.size(), lines);
  }

  private static ValidationJson.FailedUpdate json(Mismatch.FailedUpdate update) {
    return new ValidationJson.FailedUpdate(update.line(), update.type().name(), update.certain());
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
        known.isEmpty() ? null : String.join("+", known),
        mismatch.failedUpdate().map(ValidationReport::json).orElse(null),
        mismatch.edgeCase().orElse(""),
        mismatch.onlyConcurrently() ? true : null);
  }

  private static TestCase testCase(DataCause cause) {
    return new TestCase(
        "data: " + cause.kind().id(), TestCase.Status.FAILURE, cause.inOneLine(), "");
  }

  private TestCase testCase(OperationType type, ValidationResult.Coverage lines) {
    List<Mismatch> own =
        result.unexplainedMismatches().stream()
            .filter(mismatch -> mismatch.operation().type() == type)
            .toList();
    if (own.isEmpty() && (lines.mismatched() > 0 || isOfASample())) {
      return new TestCase(type.name(), TestCase.Status.SKIPPED, "the data does not fit", "");
    }
    if (lines.mismatched() == 0) {
      boolean proven = lines.checked() > 0 && lines.inconclusive() + lines.notImplemented() == 0;
      TestCase.Status status = proven ? TestCase.Status.PASSED : TestCase.Status.SKIPPED;
      return new TestCase(type.name(), status, "not checked, or not conclusively", "");
    }
    return new TestCase(
        type.name(),
        TestCase.Status.FAILURE,
        "%s of %s lines mismatched".formatted(lines.mismatched(), lines.checked()),
        own.stream()
            .limit(MISMATCHES_IN_A_CASE)
            .map(MismatchText::of)
            .collect(Collectors.joining("\n")));
  }
}
