package io.snbkit.validation.internal.causes;

import io.snbkit.dataset.updates.UpdateDependencies;
import io.snbkit.dataset.updates.VertexKey;
import io.snbkit.sdk.operation.AddPost;
import io.snbkit.sdk.operation.NewGroups;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordField;
import io.snbkit.validation.Difference;
import io.snbkit.validation.Mismatch.FailedUpdate;
import io.snbkit.validation.comparison.AnswerComparison;
import io.snbkit.validation.internal.answers.AnswerPair;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Recognises an answer whose counts, distances or choice of rows fit a lost write. Only the whole
 * graph could prove that, so the cause is never certain.
 */
record ChangedFigures(LostWrites lost, AnswerPair pair) {
  Optional<FailedUpdate> cause() {
    if (lost.all().isEmpty()
        || pair.difference().orElseThrow().kind() == Difference.Kind.ORDER_ONLY
        || !sharedRowsFitALoss()) {
      return Optional.empty();
    }
    Set<VertexKey> changed = new HashSet<>();
    Set<?> expected = new HashSet<>(pair.expected().rows());
    Set<?> actual = new HashSet<>(pair.actual().rows());
    Stream.concat(expected.stream(), actual.stream())
        .filter(row -> !expected.contains(row) || !actual.contains(row))
        .forEach(row -> changed.addAll(LostWrites.namedBy(row)));
    Set<VertexKey> involved = new HashSet<>(changed);
    involved.addAll(LostWrites.namedBy(pair.operation()));
    // The likeliest cause touches most of these vertices, and is the latest of those that do.
    Comparator<LostWrites.Loss> likelihood =
        Comparator.comparing(
            loss ->
                UpdateDependencies.of(loss.update()).needs().stream()
                    .filter(involved::contains)
                    .count());
    return lost.all().stream()
        .filter(loss -> reaches(loss.update(), changed))
        .max(likelihood.thenComparing(loss -> loss.cause().line()))
        .map(loss -> new FailedUpdate(loss.cause().line(), loss.cause().type(), false));
  }

  /** Tells whether the read depends on the update, given the vertices in the rows that differ. */
  private boolean reaches(Update update, Set<VertexKey> changed) {
    OperationType read = pair.operation().type();
    List<VertexKey> ends = UpdateDependencies.of(update).needs();
    return switch (update.type()) {
      case IU5 ->
          pair.operation() instanceof NewGroups groups
              && update.creationDate().isAfter(groups.minDate());
      case IU6 ->
          switch (read) {
            case IC3, IC10 -> changed.contains(ends.get(0));
            case IC4, IC6 -> !((AddPost) update).tagIds().isEmpty();
            default -> read == OperationType.IC5;
          };
      case IU7 ->
          switch (read) {
            case IC3, IC12, IC14 -> changed.contains(ends.get(0));
            default -> false;
          };
      case IU8 ->
          switch (read) {
            case IC1, IC3, IC5, IC6, IC9, IC10, IC11, IC13, IC14 -> true;
            case IC4, IC7 -> ends.contains(LostWrites.namedBy(pair.operation()).get(0));
            case IS7 -> !Collections.disjoint(ends, changed);
            default -> false;
          };
      default -> false;
    };
  }

  /** A row that the expected answer has too may differ only as fewer edges would make it. */
  private boolean sharedRowsFitALoss() {
    List<RecordField> fields = OperationSchema.of(pair.operation().type()).row().fields();
    Map<Object, List<Object>> expected =
        pair.expected().rows().stream()
            .collect(Collectors.groupingBy(row -> identity(row, fields)));
    return pair.actual().rows().stream()
        .allMatch(
            row -> fitsOneOf(expected.getOrDefault(identity(row, fields), List.of()), row, fields));
  }

  private static boolean fitsOneOf(
      List<Object> counterparts, Object row, List<RecordField> fields) {
    return counterparts.isEmpty()
        || counterparts.stream()
            .anyMatch(
                expected ->
                    fields.stream()
                        .allMatch(field -> mayBecome(field, field.get(expected), field.get(row))));
  }

  /** A row is known by its persons and messages, or else by its name. IC13's has neither. */
  private static Object identity(Object row, List<RecordField> fields) {
    List<VertexKey> named = LostWrites.namedBy(row);
    return named.isEmpty() && fields.size() > 1 ? String.valueOf(fields.get(0).get(row)) : named;
  }

  private static boolean mayBecome(RecordField field, Object expected, Object actual) {
    return switch (field.name()) {
      case "xCount", "yCount", "count", "postCount", "replyCount", "pathWeight" ->
          ((Number) actual).doubleValue() <= ((Number) expected).doubleValue();
      case "distanceFromPerson" -> (Integer) actual >= (Integer) expected;
      case "shortestPathLength" ->
          (Integer) expected > 0 && ((Integer) actual > (Integer) expected || actual.equals(-1));
      case "tagNames" -> ((List<?>) expected).containsAll((List<?>) actual);
      case "isNew" -> (Boolean) actual || !(Boolean) expected;
      case "isReplyAuthorKnowsOriginalMessageAuthor" -> (Boolean) expected || !(Boolean) actual;
      case "commonInterestScore" -> true;
      default -> AnswerComparison.same(field, expected, actual);
    };
  }
}
