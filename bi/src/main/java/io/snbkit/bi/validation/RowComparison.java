package io.snbkit.bi.validation;

import static io.snbkit.bi.validation.AnswerDifference.show;

import io.snbkit.bi.catalogue.Answer;
import io.snbkit.bi.catalogue.Field;
import io.snbkit.bi.catalogue.FieldType;
import io.snbkit.bi.files.ResultsFile.Misfit;
import io.snbkit.bi.validation.AnswerDifference.Kind;
import io.snbkit.sdk.text.Display;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Decides whether two answers agree. Floats have LDBC's tolerance, and all else is exact. */
record RowComparison(List<Field> columns) {
  private static final double ABSOLUTE_TOLERANCE = 0.00001;
  private static final double RELATIVE_TOLERANCE = 1e-9;

  static Optional<AnswerDifference> of(Answer expected, Answer actual) {
    return new RowComparison(expected.read().variant().query().columns())
        .firstDifference(expected.rows(), actual.rows());
  }

  Optional<AnswerDifference> firstDifference(
      List<List<@Nullable Object>> expected, List<List<@Nullable Object>> actual) {
    int at = 0;
    while (at < expected.size() && at < actual.size() && agree(expected.get(at), actual.get(at))) {
      at++;
    }
    if (at == expected.size() && at == actual.size()) {
      return Optional.empty();
    }
    String first = columns.get(0).name();
    if (at == actual.size()) {
      String lost = show(expected.get(at).get(0));
      return Optional.of(new AnswerDifference(Kind.MISSING_ROW, at + 1, first, lost, "nothing"));
    }
    if (at == expected.size()) {
      String added = show(actual.get(at).get(0));
      return Optional.of(new AnswerDifference(Kind.EXTRA_ROW, at + 1, first, "nothing", added));
    }
    return Optional.of(inRow(at, expected, actual));
  }

  private AnswerDifference inRow(
      int at, List<List<@Nullable Object>> expected, List<List<@Nullable Object>> actual) {
    int column = firstWrongColumn(expected.get(at), actual.get(at));
    Object found = actual.get(at).get(column);
    if (column == columns.size()) {
      String key = found instanceof Misfit extra ? Display.cut(extra.key()) : "";
      return new AnswerDifference(Kind.EXTRA_KEY, at + 1, key, "nothing", show(found));
    }
    Kind kind =
        found instanceof Misfit misfit && misfit.json() == null
            ? Kind.MISSING_KEY
            : kindOf(expected.subList(at, expected.size()), actual.subList(at, actual.size()));
    String wanted = show(expected.get(at).get(column));
    return new AnswerDifference(kind, at + 1, columns.get(column).name(), wanted, show(found));
  }

  /** Names what is wrong with two lists of rows whose first rows differ. */
  private Kind kindOf(List<List<@Nullable Object>> expected, List<List<@Nullable Object>> actual) {
    boolean expectedComesLater = indexOf(expected.get(0), actual) >= 0;
    boolean actualComesLater = indexOf(actual.get(0), expected) >= 0;
    if (expectedComesLater && actualComesLater) {
      return haveSameRows(expected, actual) ? Kind.WRONG_ORDER : Kind.WRONG_VALUE;
    }
    if (expectedComesLater) {
      return Kind.EXTRA_ROW;
    }
    return actualComesLater ? Kind.MISSING_ROW : Kind.WRONG_VALUE;
  }

  private boolean haveSameRows(
      List<List<@Nullable Object>> expected, List<List<@Nullable Object>> actual) {
    List<List<@Nullable Object>> left = new ArrayList<>(actual);
    for (List<@Nullable Object> row : expected) {
      int found = indexOf(row, left);
      if (found < 0) {
        return false;
      }
      left.remove(found);
    }
    return left.isEmpty();
  }

  private int indexOf(List<@Nullable Object> row, List<List<@Nullable Object>> rows) {
    return IntStream.range(0, rows.size())
        .filter(i -> agree(row, rows.get(i)))
        .findFirst()
        .orElse(-1);
  }

  private boolean agree(List<@Nullable Object> one, List<@Nullable Object> other) {
    return firstWrongColumn(one, other) < 0;
  }

  private int firstWrongColumn(List<@Nullable Object> one, List<@Nullable Object> other) {
    for (int i = 0; i < columns.size(); i++) {
      if (!areEqual(columns.get(i).type(), one.get(i), other.get(i))) {
        return i;
      }
    }
    return one.size() == other.size() ? -1 : columns.size();
  }

  private static boolean areEqual(FieldType type, @Nullable Object one, @Nullable Object other) {
    if (type != FieldType.FLOAT) {
      return Objects.equals(one, other);
    }
    return one instanceof Double x
        && other instanceof Double y
        && Double.isFinite(x)
        && Double.isFinite(y)
        && Math.abs(x - y)
            <= Math.max(
                ABSOLUTE_TOLERANCE, RELATIVE_TOLERANCE * Math.max(Math.abs(x), Math.abs(y)));
  }
}
