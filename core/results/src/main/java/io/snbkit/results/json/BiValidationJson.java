package io.snbkit.results.json;

import org.jspecify.annotations.Nullable;

/**
 * The fields of {@code bi validate}.
 *
 * @param checked the lines that were compared, with those that one side lacks
 * @param variants how many of the 28 variants those lines cover
 * @param batches the batches that the target had applied, or null if two files were compared
 * @param scaleFactor that of the data, or null if it is not known
 * @param againstReference whether the reference gave the expected answers, and not a file
 */
public record BiValidationJson(
    @Nullable Long checked,
    @Nullable Long mismatched,
    @Nullable Integer variants,
    @Nullable Integer batches,
    @Nullable Double scaleFactor,
    boolean againstReference)
    implements ResultFields {

  /** The result's {@code check}. */
  public static final String CHECK = "bi-validate";
}
