package io.snbkit.results.json;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The fields of {@code bi validate}.
 *
 * @param checked the lines that were compared, with those that one side lacks
 * @param variants how many of the 28 variants those lines cover
 * @param batches the batches that the target had applied, or null if two files were compared
 * @param scaleFactor that of the data, or null if it is not known
 * @param againstReference whether the reference gave the expected answers, and not a file
 * @param selfCompared the variants for which the target ran the reference's own statements, so that
 *     its agreement with the reference shows nothing
 * @param queries the lines of each selected variant, by names such as {@code BI2a}
 * @param faults what fails apart from the answers, such as a damaged file or a refused batch
 * @param countedStates after how many of the load and the batches the row counts were compared
 * @param wrongCounts the first of those states whose counts are wrong
 */
public record BiValidationJson(
    @Nullable Long checked,
    @Nullable Long mismatched,
    @Nullable Integer variants,
    @Nullable Integer batches,
    @Nullable Double scaleFactor,
    boolean againstReference,
    List<String> selfCompared,
    @Nullable Map<String, VariantLines> queries,
    List<WrongLine> mismatches,
    List<String> faults,
    @Nullable Integer countedStates,
    @Nullable WrongState wrongCounts)
    implements ResultFields {

  /** The result's {@code check}. */
  public static final String CHECK = "bi-validate";

  /** The lines of one variant. */
  public record VariantLines(long checked, long mismatched, long notImplemented) {}

  /**
   * One mismatch. Its values are text, so that no reader takes an id for a double.
   *
   * @param line that of the expected answers, or null if they have none
   * @param after a day or {@code snapshot}, or null if two files were compared
   * @param row null if the fault is the whole line's, and then {@code actual} words it
   */
  public record WrongLine(
      @Nullable Long line,
      String query,
      Map<String, String> parameters,
      @Nullable String after,
      String kind,
      @Nullable Integer row,
      String field,
      String expected,
      String actual,
      @Nullable String knownDifference) {}

  /** The wrong row counts after a day's batch, or of the {@code snapshot}. */
  public record WrongState(String after, List<WrongCount> counts, String cause) {}

  /** One wrong row count, under its name in {@code counts.csv}. */
  public record WrongCount(String name, long expected, long actual) {}
}
