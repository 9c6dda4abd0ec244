package io.snbkit.cli;

import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.operation.OperationType;
import io.snbkit.validation.ValidationResult;
import io.snbkit.validation.internal.MismatchText;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Validation results for people. */
final class ValidationPrinter {
  private static final int MISMATCHES_SHOWN = 100;

  private ValidationPrinter() {}

  /** The mismatches, the table of types and the verdict. */
  static void print(ValidationResult result, PrintWriter out) {
    mismatches(result, out);
    if (result.checked() > 0) {
      coverage(Map.of("", result), out);
    }
    out.println(summary(result));
  }

  static void mismatches(ValidationResult result, PrintWriter out) {
    result.mismatches().stream()
        .limit(MISMATCHES_SHOWN)
        .map(MismatchText::of)
        .forEach(out::println);
    int more = result.mismatches().size() - MISMATCHES_SHOWN;
    if (more > 0) {
      out.println("... and " + more + " more; --json FILE lists them all");
    }
    if (!result.mismatches().isEmpty()) {
      out.println();
    }
  }

  /** One row for each of the 29 types, and three columns for each check. */
  static void coverage(Map<String, ValidationResult> checks, PrintWriter out) {
    List<String> header = new ArrayList<>(List.of("Type", "Operation"));
    checks
        .keySet()
        .forEach(
            name ->
                header.addAll(List.of(checks.size() == 1 ? "Checked" : name, "Mismatched", "")));
    Table table = new Table(header);
    for (OperationType type : OperationType.values()) {
      List<Object> row = new ArrayList<>(List.of(type, type.title()));
      for (ValidationResult result : checks.values()) {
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

  static String summary(ValidationResult result) {
    long types = result.coverage().values().stream().filter(lines -> lines.checked() > 0).count();
    String figures =
        String.format(
            Locale.ROOT,
            "%s, %.1f s",
            counts(result.checked(), result.mismatches().size(), types),
            result.duration().toMillis() / 1000.0);
    return CheckReport.summary(result.verdict(), figures, result.doubts())
        + knownDifferences(result);
  }

  /** A pass speaks only for the types that it covered, so every verdict comes with their number. */
  static String counts(long checked, long mismatches, long types) {
    return "%s checked, %s %s, %s of %s types"
        .formatted(
            checked,
            mismatches,
            mismatches == 1 ? "mismatch" : "mismatches",
            types,
            OperationType.values().length);
  }

  private static String knownDifferences(ValidationResult result) {
    StringBuilder lines = new StringBuilder();
    result
        .knownDifferences()
        .forEach(
            (known, count) -> lines.append("\n  known difference " + known.id() + ": " + count));
    long others =
        result.mismatches().stream()
            .filter(mismatch -> mismatch.knownDifferences().isEmpty())
            .count();
    return lines.isEmpty() || others == 0
        ? lines.toString()
        : lines + "\n  other mismatches: " + others;
  }
}
