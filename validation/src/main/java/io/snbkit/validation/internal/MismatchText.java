package io.snbkit.validation.internal;

import io.snbkit.protocol.http.internal.JsonCodec;
import io.snbkit.sdk.internal.Display;
import io.snbkit.sdk.internal.Names;
import io.snbkit.validation.Difference;
import io.snbkit.validation.Mismatch;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A mismatch in words, with its values spelt as in the validation file. */
public final class MismatchText {
  private static final int CONTEXT = 60;

  private MismatchText() {}

  /** Two lines: what was asked, and what was wrong. */
  public static String of(Mismatch mismatch) {
    Difference difference = mismatch.difference();
    String asked =
        "line %s: %s\n  ".formatted(mismatch.line(), Display.operation(mismatch.operation()));
    if (difference.kind() == Difference.Kind.ERROR) {
      return asked + "error: " + Display.withoutControls(String.valueOf(difference.actual()));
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
