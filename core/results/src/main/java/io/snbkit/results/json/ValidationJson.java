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
 * @param dataCauses the ways in which the data, and not the backend, causes mismatches
 * @param without the types that the run was told to leave out
 * @param lines the lines that the run was told to judge, or the empty text for all of them
 * @param stoppedAtLine the mismatch at which the run was told to stop
 * @param against in a comparison, the name of the backend whose answers were expected
 * @param overlap the reads that were sent again at once, if the run was told to do so
 */
public record ValidationJson(
    @Nullable Long checked,
    @Nullable Long mismatched,
    @Nullable Map<OperationType, Lines> operations,
    @Nullable Map<String, Explained> knownDifferences,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<DataCause> dataCauses,
    List<WrongLine> mismatches,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<RepeatedError> repeatedErrors,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> without,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) String lines,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Long stoppedAtLine,
    @JsonInclude(JsonInclude.Include.NON_NULL) @JsonSetter(nulls = Nulls.SET)
        @Nullable String against,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Overlap overlap)
    implements ValidationCounts {
  /** The concurrent reads. There is one reader, and no read, if the backend queues its calls. */
  public record Overlap(int readers, long reads, int types) {}

  /** A cause in the data, with the lines of the mismatches that it explains. */
  public record DataCause(String id, String explanation, List<Long> lines) {}

  /** The mismatches that one known difference explains. */
  public record Explained(long count, String explanation) {}

  /** An error that several lines had, as the first of them had it. */
  public record RepeatedError(String error, long count, List<Long> lines) {}

  /** The update whose failure explains a later mismatch, or may explain it. */
  public record FailedUpdate(long line, String operation, boolean certain) {}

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
      @Nullable String knownDifference,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable FailedUpdate failedUpdate,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) String edgeCase,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Boolean onlyConcurrently) {}
}
