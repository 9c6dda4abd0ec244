package io.snbkit.validation.comparison;

import io.snbkit.sdk.operation.MessageReplies;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.TrustedPaths;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordField;
import io.snbkit.validation.Difference;
import io.snbkit.validation.internal.answers.Rows;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Compares answers by the rules of the LDBC driver 1.2.0, and explains a difference. */
public record AnswerComparison(List<RecordField> fields, List<?> expected, List<?> actual) {
  public static Optional<Difference> of(OperationType type, Object expected, Object actual) {
    List<?> expectedRows = OperationSchema.rows(expected);
    List<?> actualRows = OperationSchema.rows(actual);
    if (type == OperationType.IC14) {
      if (samePaths(expectedRows, actualRows)) {
        return Optional.empty();
      }
      actualRows = withTiesAsIn(expectedRows, actualRows);
    }
    List<RecordField> fields = OperationSchema.of(type).row().fields();
    return new AnswerComparison(fields, expectedRows, actualRows).firstDifference();
  }

  /** Sorts IS7's rows of one date and author, whose order the specification leaves open. */
  public static List<?> withReplyTiesSorted(List<?> rows) {
    List<MessageReplies.Row> replies = rows.stream().map(MessageReplies.Row.class::cast).toList();
    return Rows.runs(replies, row -> List.of(row.commentCreationDate(), row.replyAuthorId()))
        .stream()
        .flatMap(tie -> tie.stream().sorted(Comparator.comparing(MessageReplies.Row::commentId)))
        .toList();
  }

  private static boolean samePaths(List<?> expected, List<?> actual) {
    return sameSizeAndSet(expected, actual)
        && IntStream.range(0, expected.size())
            .allMatch(i -> weight(expected.get(i)).equals(weight(actual.get(i))));
  }

  /** Reorders each run of equal weights, so that a free order is not taken for the difference. */
  private static List<?> withTiesAsIn(List<?> expected, List<?> actual) {
    Map<Object, Integer> position = new HashMap<>();
    expected.forEach(row -> position.putIfAbsent(path(row), position.size()));
    Comparator<Object> asExpected =
        Comparator.comparing(row -> position.getOrDefault(path(row), Integer.MAX_VALUE));
    return Rows.runs(actual, AnswerComparison::weight).stream()
        .flatMap(tie -> tie.stream().sorted(asExpected))
        .toList();
  }

  private static List<Long> path(Object row) {
    return ((TrustedPaths.Row) row).personIdsInPath();
  }

  private static Double weight(Object row) {
    return ((TrustedPaths.Row) row).pathWeight();
  }

  private Optional<Difference> firstDifference() {
    for (int row = 0; row < Math.max(expected.size(), actual.size()); row++) {
      Object wanted = row < expected.size() ? expected.get(row) : null;
      Object given = row < actual.size() ? actual.get(row) : null;
      RecordField field =
          wanted == null || given == null ? fields.get(0) : differingField(wanted, given);
      if (field != null) {
        Object wantedValue = wanted == null ? null : field.get(wanted);
        Object givenValue = given == null ? null : field.get(given);
        return Optional.of(
            new Difference(kind(row), row + 1, field.name(), wantedValue, givenValue));
      }
    }
    return Optional.empty();
  }

  /** Under a limit, a missing or extra row leaves the count as it is and shifts the later rows. */
  private Difference.Kind kind(int row) {
    if (expected.size() != actual.size()) {
      return expected.size() > actual.size()
          ? Difference.Kind.MISSING_ROW
          : Difference.Kind.EXTRA_ROW;
    }
    List<Object> unmatched = new ArrayList<>(actual);
    for (Object wanted : expected) {
      int match = indexOf(wanted, unmatched);
      if (match >= 0) {
        unmatched.remove(match);
      }
    }
    if (unmatched.isEmpty()) {
      return Difference.Kind.ORDER_ONLY;
    }
    boolean expectedRowCame = indexOf(expected.get(row), actual.subList(row, actual.size())) >= 0;
    boolean actualRowBelongs =
        indexOf(actual.get(row), expected.subList(row, expected.size())) >= 0;
    if (expectedRowCame == actualRowBelongs) {
      return Difference.Kind.VALUE;
    }
    return actualRowBelongs ? Difference.Kind.MISSING_ROW : Difference.Kind.EXTRA_ROW;
  }

  private int indexOf(Object row, List<?> rows) {
    return IntStream.range(0, rows.size())
        .filter(i -> differingField(row, rows.get(i)) == null)
        .findFirst()
        .orElse(-1);
  }

  private @Nullable RecordField differingField(Object wanted, Object given) {
    for (RecordField field : fields) {
      if (!same(field, field.get(wanted), field.get(given))) {
        return field;
      }
    }
    return null;
  }

  /** Compares two values of one field. */
  public static boolean same(RecordField field, Object wanted, Object given) {
    if (field.name().equals("minutesLatency")) {
      // A leap second may or may not be counted.
      return Math.abs((long) (Integer) wanted - (Integer) given) <= 1;
    }
    boolean unordered = field.isList() && !field.name().equals("personIdsInPath");
    return unordered
        ? sameSizeAndSet((List<?>) wanted, (List<?>) given)
        : Objects.equals(wanted, given);
  }

  private static boolean sameSizeAndSet(List<?> wanted, List<?> given) {
    return wanted.size() == given.size() && new HashSet<>(wanted).equals(new HashSet<>(given));
  }
}
