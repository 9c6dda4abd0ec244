package io.snbkit.validation.internal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.snbkit.protocol.http.internal.JsonCodec;
import io.snbkit.sdk.Verdict;
import io.snbkit.validation.Difference;
import io.snbkit.validation.Mismatch;
import io.snbkit.validation.ValidationResult;
import java.util.Locale;
import java.util.Map;

/** The JSON that {@code --json} writes. Within a format version, fields are only ever added. */
public final class JsonReport {
  private static final int FORMAT_VERSION = 1;

  private JsonReport() {}

  public static ObjectNode of(ValidationResult result) {
    ObjectNode report =
        head(result.verdict())
            .put("checked", result.checked())
            .put("mismatched", result.mismatches().size())
            .put("seconds", result.duration().toMillis() / 1000.0);
    result.doubts().forEach(report.putArray("doubts")::add);
    report.set("operations", JsonCodec.toTree(result.coverage()));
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
    }
    return report;
  }

  /** Several checks under one verdict, each under its name. */
  public static ObjectNode of(Verdict verdict, Map<String, ValidationResult> checks) {
    ObjectNode report = head(verdict);
    ObjectNode byName = report.putObject("checks");
    checks.forEach((name, result) -> byName.set(name, of(result)));
    return report;
  }

  private static ObjectNode head(Verdict verdict) {
    return JsonNodeFactory.instance
        .objectNode()
        .put("formatVersion", FORMAT_VERSION)
        .put("verdict", verdict.name().toLowerCase(Locale.ROOT));
  }
}
