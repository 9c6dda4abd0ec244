package io.snbkit.bi.validation;

import io.snbkit.bi.catalogue.Read;
import io.snbkit.bi.files.ResultsFile.Misfit;
import io.snbkit.sdk.text.Display;
import io.snbkit.sdk.text.EnumNames;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The first place at which an answer is wrong.
 *
 * @param row counted from 1, or 0 if the fault is the whole line's
 * @param expected the value in words, or the empty text if there is none
 * @param actual likewise, or what went wrong with the whole line
 */
public record AnswerDifference(Kind kind, int row, String field, String expected, String actual) {
  /** What is wrong. */
  public enum Kind {
    WRONG_VALUE,
    /** Both answers have the same rows. */
    WRONG_ORDER,
    MISSING_ROW,
    EXTRA_ROW,
    MISSING_KEY,
    EXTRA_KEY,
    ERROR,
    MISSING_LINE,
    EXTRA_LINE,
    OTHER_PARAMETERS,
    /** The expected file lacks a line, so the target could not be judged on it. */
    NO_EXPECTED_LINE
  }

  static AnswerDifference ofLine(Kind kind, String problem) {
    return new AnswerDifference(kind, 0, "", "", problem);
  }

  /** Spells a value of a row for people. */
  static String show(@Nullable Object value) {
    if (value instanceof Misfit misfit) {
      return misfit.json() == null ? "nothing" : Display.cut(misfit.json());
    }
    return value instanceof Instant instant ? Read.DATETIME.format(instant) : Display.value(value);
  }

  @Override
  public String toString() {
    String name = EnumNames.id(kind).replace('-', ' ');
    return Display.withoutControls(
        row == 0
            ? name + ": " + actual
            : "%s: row %s, field %s: expected %s, actual %s"
                .formatted(name, row, field, expected, actual));
  }
}
