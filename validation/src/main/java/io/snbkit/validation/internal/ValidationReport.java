package io.snbkit.validation.internal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.snbkit.protocol.http.internal.JsonCodec;
import io.snbkit.sdk.internal.TestCase;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.validation.Difference;
import io.snbkit.validation.KnownDifference;
import io.snbkit.validation.Mismatch;
import io.snbkit.validation.ValidationResult;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A result as the fields of the JSON report, and as a test case for each operation type. */
public final class ValidationReport {
  private static final int MISMATCHES_SHOWN = 20;

  private ValidationReport() {}

  public static ObjectNode json(ValidationResult result) {
    ObjectNode report =
        JsonNodeFactory.instance
            .objectNode()
            .put("checked", result.checked())
            .put("mismatched", result.mismatches().size());
    report.set("operations", JsonCodec.toTree(result.coverage()));
    ObjectNode counts = report.putObject("knownDifferences");
    result
        .knownDifferences()
        .forEach(
            (known, count) ->
                counts
                    .putObject(known.id())
                    .put("count", count)
                    .put("explanation", known.explanation()));
    ArrayNode mismatches = report.putArray("mismatches");
    for (Mismatch mismatch : result.mismatches()) {
      Difference difference = mismatch.difference();
      ObjectNode entry =
          mismatches
              .addObject()
              .put("line", mismatch.line())
              .put("operation", mismatch.operation().type().name());
      entry.set("parameters", JsonCodec.toTree(mismatch.operation()));
      entry
          .put("kind", MismatchText.kind(difference))
          .put("row", difference.row())
          .put("field", difference.field());
      entry.set(
          "expected",
          difference.expected() == null ? null : JsonCodec.toTree(difference.expected()));
      entry.set(
          "actual", difference.actual() == null ? null : JsonCodec.toTree(difference.actual()));
      String ids =
          mismatch.knownDifferences().stream()
              .map(KnownDifference::id)
              .collect(Collectors.joining("+"));
      entry.put("knownDifference", ids.isEmpty() ? null : ids);
    }
    return report;
  }

  public static List<TestCase> cases(ValidationResult result) {
    List<TestCase> cases = new ArrayList<>();
    result.coverage().forEach((type, lines) -> cases.add(testCase(result, type, lines)));
    return TestCase.withDoubts(cases, result.doubts());
  }

  private static TestCase testCase(
      ValidationResult result, OperationType type, ValidationResult.Coverage lines) {
    if (lines.mismatched() == 0) {
      boolean proven = lines.checked() > 0 && lines.inconclusive() + lines.notImplemented() == 0;
      return new TestCase(
          type.name(),
          proven ? TestCase.Status.PASSED : TestCase.Status.SKIPPED,
          "not checked, or not conclusively",
          "");
    }
    return new TestCase(
        type.name(),
        TestCase.Status.FAILURE,
        "%s of %s lines mismatched".formatted(lines.mismatched(), lines.checked()),
        result.mismatches().stream()
            .filter(mismatch -> mismatch.operation().type() == type)
            .limit(MISMATCHES_SHOWN)
            .map(MismatchText::of)
            .collect(Collectors.joining("\n")));
  }
}
