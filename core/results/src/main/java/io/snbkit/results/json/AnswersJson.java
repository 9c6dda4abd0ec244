package io.snbkit.results.json;

import com.fasterxml.jackson.databind.JsonNode;
import io.snbkit.sdk.operation.OperationType;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The fields of the check of a benchmark's answers, by {@code bench} or {@code validate --journal}.
 *
 * @param notChecked why no read was judged, or the empty text if the reads were judged
 * @param checked the reads that were judged: those of the run's sample, and the final ones
 * @param mismatched those of them that are wrong
 * @param undecided those of them whose answer the updates in flight leave open
 * @param finalReads those of them that were sent after the run
 * @param acknowledged the updates that the backend acknowledged
 * @param verified those of them that were found whole after the run
 * @param lost those of them that were absent or partial after the run
 * @param mismatches the first of the wrong reads
 * @param losses the first of the lost updates
 */
public record AnswersJson(
    String notChecked,
    long checked,
    long mismatched,
    long undecided,
    long finalReads,
    long acknowledged,
    long verified,
    long lost,
    @Nullable Map<OperationType, Reads> operations,
    List<WrongRead> mismatches,
    List<DurabilityJson.Loss> losses)
    implements ResultFields {
  /** The name of this check in a result, whichever command made it. */
  public static final String CHECK = "answers";

  /** The judged reads of one type. */
  public record Reads(long checked, long mismatched, long undecided) {}

  /**
   * One wrong answer. Its parameters and values are spelt as in the HTTP protocol.
   *
   * @param updates sentences on the updates around the read
   */
  public record WrongRead(
      String operation,
      JsonNode parameters,
      String difference,
      JsonNode expected,
      JsonNode actual,
      List<String> updates) {}
}
