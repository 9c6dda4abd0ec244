package io.snbkit.validation.report;

import io.snbkit.protocol.http.JsonCodec;
import io.snbkit.sdk.text.Display;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.validation.DataCause;
import io.snbkit.validation.Difference;
import io.snbkit.validation.KnownDifference;
import io.snbkit.validation.Mismatch;
import java.util.Arrays;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A mismatch in words, with its values spelt as in the validation file. */
public final class MismatchText {
  private static final int CONTEXT = 60;

  private MismatchText() {}

  /** Says what was asked and what was wrong, with a line for each known difference that fits. */
  public static String of(Mismatch mismatch) {
    return of(mismatch, known -> true);
  }

  /** Gives only the name of a known difference for which {@code explain} is false. */
  static String of(Mismatch mismatch, Predicate<KnownDifference> explain) {
    StringJoiner lines = new StringJoiner("\n  ");
    lines.add("line " + mismatch.line() + ": " + Display.operation(mismatch.operation()));
    lines.add(describe(mismatch.difference()));
    if (mismatch.onlyConcurrently()) {
      lines.add("only under concurrency: the answer was right when this read was sent alone");
    }
    mismatch.edgeCase().ifPresent(title -> lines.add("tests: " + Display.withoutControls(title)));
    mismatch.failedUpdate().ifPresent(update -> lines.add(of(update)));
    for (KnownDifference known : mismatch.knownDifferences()) {
      lines.add(explain.test(known) ? of(known) : "known difference " + known.id() + ", as above");
    }
    return lines.toString();
  }

  private static String of(Mismatch.FailedUpdate update) {
    return "%s an earlier failed update: the %s on line %s"
        .formatted(
            update.certain() ? "follows from" : "may follow from", update.type(), update.line());
  }

  /** Puts the cause on the first line, and its evidence and its remedy below. */
  public static String of(DataCause cause) {
    return cause
        .explanation()
        .lines()
        .map(Display::withoutControls)
        .collect(Collectors.joining("\n  "));
  }

  public static String of(KnownDifference known) {
    return "known difference %s: %s".formatted(known.id(), known.explanation());
  }

  public static String describe(Difference difference) {
    if (difference.kind() == Difference.Kind.ERROR) {
      return Display.withoutControls("error: " + difference.actual());
    }
    if (difference.kind() == Difference.Kind.EXPECTED_SIDE_ERROR) {
      return Display.withoutControls("error on the expected side: " + difference.expected());
    }
    String expected = json(difference.expected());
    String actual = json(difference.actual());
    // Long values are shown from shortly before the place where they part.
    int from = Math.max(0, Arrays.mismatch(expected.toCharArray(), actual.toCharArray()) - CONTEXT);
    String kind = EnumNames.id(difference.kind()).replace('-', ' ');
    return "%s: row %s, field %s: expected %s, actual %s"
        .formatted(
            kind, difference.row(), difference.field(), from(expected, from), from(actual, from));
  }

  static String json(@Nullable Object value) {
    return value == null ? "nothing" : JsonCodec.toTree(value).toString();
  }

  private static String from(String text, int start) {
    return Display.cut(start == 0 ? text : "..." + text.substring(start));
  }
}
