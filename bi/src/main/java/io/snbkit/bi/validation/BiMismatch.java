package io.snbkit.bi.validation;

import io.snbkit.bi.catalogue.Read;
import io.snbkit.bi.catalogue.Variant;
import io.snbkit.bi.files.CountsFile;
import io.snbkit.sdk.text.Display;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A line that is wrong or missing.
 *
 * @param state the day after whose batch the read ran, {@link CountsFile#SNAPSHOT}, or the empty
 *     text if two files were compared
 * @param line the line of the expected answers, or 0 if they have none
 * @param read null if the expected file lacks lines of the variant, and it is not known which
 */
public record BiMismatch(
    String state,
    long line,
    Variant variant,
    @Nullable Read read,
    AnswerDifference difference,
    @Nullable KnownBiDifference known) {

  static String parameters(Read read) {
    return read.texts().entrySet().stream()
        .map(parameter -> parameter.getKey() + "=" + Display.value(parameter.getValue()))
        .collect(Collectors.joining(" "));
  }

  /** Words a state as in "after 2012-11-29". */
  static String when(String state) {
    return state.equals(CountsFile.SNAPSHOT) ? "after the load" : "after " + state;
  }

  /** Says what was asked on one line, and what was wrong below it. */
  @Override
  public String toString() {
    return (line == 0 ? "" : "line " + line + ": ")
        + variant
        + (read == null ? "" : " " + parameters(read))
        + (state.isEmpty() ? "" : ", " + when(state))
        + "\n  "
        + difference
        + (known == null ? "" : "\n  known difference " + known.id() + ": " + known.explanation());
  }
}
