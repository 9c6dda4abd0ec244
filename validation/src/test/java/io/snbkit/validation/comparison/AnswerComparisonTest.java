package io.snbkit.validation.comparison;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.sdk.operation.ExpertSearch;
import io.snbkit.sdk.operation.NewTopics;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.RecentLikers;
import io.snbkit.sdk.operation.TrustedPaths;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.spi.RecordSchema;
import io.snbkit.testkit.Examples;
import io.snbkit.validation.Difference;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class AnswerComparisonTest {
  /** "a1 b2" stands for the rows (a, 1) and (b, 2). */
  private static List<NewTopics.Row> topics(String rows) {
    return Arrays.stream(rows.split(" "))
        .filter(row -> !row.isEmpty())
        .map(row -> new NewTopics.Row(row.substring(0, 1), row.charAt(1) - '0'))
        .toList();
  }

  private static TrustedPaths.Row path(double weight, long... ids) {
    return new TrustedPaths.Row(Arrays.stream(ids).boxed().toList(), weight);
  }

  private static List<ExpertSearch.Row> expert(String... tags) {
    return List.of(new ExpertSearch.Row(1, "", "", List.of(tags), 1));
  }

  private static List<RecentLikers.Row> liker(int minutes) {
    return List.of(new RecentLikers.Row(1, "", "", Instant.EPOCH, 1, "", minutes, true));
  }

  @ParameterizedTest
  @CsvSource({
    "a1 b2 c3, a1 b9 c3, VALUE, 2, postCount",
    "a1 b2 c3, a1 c3 b2, ORDER_ONLY, 2, tagName",
    "a1 b2 c3, a1 b2, MISSING_ROW, 3, tagName",
    "a1 b2 c3, a1 c3 d4, MISSING_ROW, 2, tagName",
    "a1, '', MISSING_ROW, 1, tagName",
    "a1 b2, a1 b2 c3, EXTRA_ROW, 3, tagName",
    "a1 b2 c3, x1 a1 b2, EXTRA_ROW, 1, tagName",
    "a1 a1 b2, a1 b2 b2, MISSING_ROW, 2, tagName"
  })
  void namesTheFirstDifferenceAndItsKind(
      String expected, String actual, Difference.Kind kind, int row, String field) {
    assertThat(AnswerComparison.of(OperationType.IC4, topics(expected), topics(actual)))
        .get()
        .extracting(Difference::kind, Difference::row, Difference::field)
        .containsExactly(kind, row, field);
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.MATCH_NONE, names = "IU.*")
  void aChangeInAnyFieldIsFound(OperationType type) {
    RecordSchema shape = OperationSchema.of(type).row();
    Object row = OperationSchema.rows(Examples.result(type)).get(0);
    assertThat(AnswerComparison.of(type, Examples.result(type), Examples.result(type))).isEmpty();
    for (RecordField changed : shape.fields()) {
      Object other =
          shape.create(
              shape.fields().stream()
                  .map(field -> field == changed ? alter(field, field.get(row)) : field.get(row))
                  .toArray());
      assertThat(AnswerComparison.of(type, List.of(row), List.of(other)))
          .get()
          .extracting(Difference::field)
          .isEqualTo(changed.name());
    }
  }

  private static Object alter(RecordField field, Object value) {
    return field.isList()
        ? ((List<?>) value).subList(0, 1)
        : switch (field.kind()) {
          case LONG -> (Long) value + 1;
          case INT -> (Integer) value + 2;
          case DOUBLE -> Math.nextUp((Double) value);
          case BOOLEAN -> !(Boolean) value;
          case DATE -> ((Instant) value).plusMillis(1);
          default -> value + " ";
        };
  }

  @Test
  void listsInRowsAreComparedBySizeAndSet() {
    assertThat(
            AnswerComparison.of(OperationType.IC12, expert("a", "a", "b"), expert("b", "b", "a")))
        .isEmpty();
    assertThat(AnswerComparison.of(OperationType.IC12, expert("a", "b"), expert("a", "b", "b")))
        .isPresent();
    assertThat(AnswerComparison.of(OperationType.IC12, expert(), expert(""))).isPresent();
  }

  @Test
  void latencyMayBeOneMinuteOff() {
    assertThat(
            IntStream.rangeClosed(3, 7)
                .filter(
                    minutes ->
                        AnswerComparison.of(OperationType.IC7, liker(5), liker(minutes)).isEmpty()))
        .containsExactly(4, 5, 6);
  }

  @Test
  void onlyPathsOfEqualWeightMayChangePlaces() {
    List<TrustedPaths.Row> expected = List.of(path(2, 1, 5, 9), path(2, 1, 6, 9), path(0, 1, 7, 9));
    assertThat(
            AnswerComparison.of(
                OperationType.IC14,
                expected,
                List.of(path(2, 1, 6, 9), path(2, 1, 5, 9), path(0, 1, 7, 9))))
        .isEmpty();
    assertThat(
            AnswerComparison.of(
                OperationType.IC14,
                expected,
                List.of(path(0, 1, 7, 9), path(2, 1, 5, 9), path(2, 1, 6, 9))))
        .get()
        .extracting(Difference::kind)
        .isEqualTo(Difference.Kind.ORDER_ONLY);
    assertThat(
            AnswerComparison.of(
                OperationType.IC14,
                expected,
                List.of(path(2, 1, 6, 9), path(2, 1, 5, 9), path(-0.0, 1, 7, 9))))
        .contains(new Difference(Difference.Kind.VALUE, 3, "pathWeight", 0.0, -0.0));
    assertThat(
            AnswerComparison.of(OperationType.IC14, List.of(path(1, 1, 2)), List.of(path(1, 2, 1))))
        .isPresent();
  }
}
