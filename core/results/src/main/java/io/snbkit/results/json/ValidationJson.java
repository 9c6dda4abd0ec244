package io.snbkit.results.json;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.JsonNode;
import io.snbkit.sdk.operation.OperationType;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The fields of {@code validate} and {@code compare}.
 *
 * @param against in a comparison, the name of the backend whose answers were expected
 */
public record ValidationJson(
    @Nullable Long checked,
    @Nullable Long mismatched,
    @Nullable Map<OperationType, Lines> operations,
    @Nullable Map<String, Explained> knownDifferences,
    List<WrongLine> mismatches,
    @JsonInclude(JsonInclude.Include.NON_NULL) @JsonSetter(nulls = Nulls.SET)
        @Nullable String against)
    implements ValidationCounts {
  /** The mismatches that one known difference explains. */
  public record Explained(long count, String explanation) {}

  /** One mismatch. Its parameters and values are spelt as in the HTTP protocol. */
  public record WrongLine(
      long line,
      String operation,
      JsonNode parameters,
      String kind,
      @Nullable Integer row,
      String field,
      @Nullable JsonNode expected,
      @Nullable JsonNode actual,
      @Nullable String knownDifference) {}
}
