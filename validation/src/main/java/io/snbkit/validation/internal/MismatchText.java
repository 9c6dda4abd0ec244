package io.snbkit.validation.internal;

import io.snbkit.protocol.http.internal.JsonCodec;
import io.snbkit.sdk.internal.Display;
import io.snbkit.sdk.internal.Names;
import io.snbkit.validation.Difference;
import io.snbkit.validation.KnownDifference;
import io.snbkit.validation.Mismatch;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A mismatch in words, with its values spelt as in the validation file. */
public final class MismatchText {
  private static final int CONTEXT = 60;

  private MismatchText() {}

  /** What was asked, what was wrong, and a line for each known difference that it fits. */
  public static String of(Mismatch mismatch) {
    return withoutDiagnosis(mismatch)
        + mismatch.knownDifferences().stream()
            .map(known -> "\n  " + of(known))
            .collect(Collectors.joining());
  }

  public static String of(KnownDifference known) {
    return "known difference %s: %s".formatted(known.id(), known.explanation());
  }

  private static String withoutDiagnosis(Mismatch mismatch) {
    Difference difference = mismatch.difference();
    String asked =
        "line %s: %s\n  ".formatted(mismatch.line(), Display.operation(mismatch.operation()));
    if (difference.kind() == Difference.Kind.ERROR) {
      return asked + "error: " + Display.withoutControls(String.valueOf(difference.actual()));
    }
    if (difference.kind() == Difference.Kind.EXPECTED_SIDE_ERROR) {
      return asked
          + "error on the expected side: "
          + Display.withoutControls(String.valueOf(difference.expected()));
    }
    String expected = json(difference.expected());
    String actual = json(difference.actual());
    // Long values are shown from shortly before the place where they part.
    int from = Math.max(0, Arrays.mismatch(expected.toCharArray(), actual.toCharArray()) - CONTEXT);
    return asked
        + "%s: row %s, field %s: expected %s, actual %s"
            .formatted(
                kind(difference).replace('-', ' '),
                difference.row(),
                difference.field(),
                from(expected, from),
                from(actual, from));
  }

  static String kind(Difference difference) {
    return Names.id(difference.kind());
  }

  private static String json(@Nullable Object value) {
    return value == null ? "nothing" : JsonCodec.toTree(value).toString();
  }

  private static String from(String text, int start) {
    return Display.cut(start == 0 ? text : "..." + text.substring(start));
  }
}
