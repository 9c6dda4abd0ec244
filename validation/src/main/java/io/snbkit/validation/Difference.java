package io.snbkit.validation;

import org.jspecify.annotations.Nullable;

/**
 * Describes the first place where an answer departs from the expected one.
 *
 * @param row the row's number, counted from 1
 * @param field the field's name, as in the validation file
 * @param expected the field's expected value, or null if no row was expected there
 * @param actual the field's value, or null if the answer has no row there; for an error, its
 *     message
 */
public record Difference(
    Kind kind, int row, String field, @Nullable Object expected, @Nullable Object actual) {
  /** Says what sort of mistake the difference looks like. */
  public enum Kind {
    /** The rows are right, and their order is not. */
    ORDER_ONLY,
    MISSING_ROW,
    EXTRA_ROW,
    VALUE,
    /** The backend failed instead of answering. */
    ERROR,
    /** In a comparison, the other backend failed; {@code expected} holds its message. */
    EXPECTED_SIDE_ERROR
  }
}
