package io.snbkit.validation.internal.causes;

import io.snbkit.dataset.updates.VertexKey;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.RecentLikers;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.validation.Mismatch.FailedUpdate;
import io.snbkit.validation.comparison.AnswerComparison;
import io.snbkit.validation.internal.answers.AnswerPair;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Recognises an answer that lacks the rows of lost writes, and is right in every other way. */
record MissingRows(LostWrites lost, AnswerPair pair) {
  private static final Set<OperationType> ROWS_OF_FRIENDS =
      Set.of(OperationType.IS3, OperationType.IC2, OperationType.IC12);

  Optional<FailedUpdate> cause() {
    if (lost.all().isEmpty()) {
      return Optional.empty();
    }
    Optional<FailedUpdate> start = firstLost(LostWrites.namedBy(pair.operation()));
    if (start.isPresent() && pair.actual().isEmpty()) {
      return start;
    }
    List<Object> kept = new ArrayList<>();
    List<Object> gone = new ArrayList<>();
    List<Object> actual = new ArrayList<>(pair.actual().rows());
    for (Object row : pair.expected().rows()) {
      (lossIn(row).isPresent() && !actual.contains(row) ? gone : kept).add(row);
    }
    actual.removeIf(row -> gone.stream().anyMatch(latest -> isEarlierLike(row, latest)));
    // Under the limit, later rows move up, and nothing says what those should be.
    boolean mayMoveUp = pair.expected().rows().size() == limit();
    boolean fits =
        !gone.isEmpty()
            && actual.size() >= kept.size()
            && actual.size() <= kept.size() + (mayMoveUp ? gone.size() : 0)
            && AnswerComparison.of(pair.operation().type(), kept, actual.subList(0, kept.size()))
                .isEmpty();
    return fits ? lossIn(gone.get(0)) : Optional.empty();
  }

  private int limit() {
    return OperationSchema.of(pair.operation().type())
        .parameter(OperationSchema.LIMIT)
        .map(field -> (Integer) field.get(pair.operation()))
        .orElse(Integer.MAX_VALUE);
  }

  /** IC7 shows a liker's earlier like in place of the latest one. */
  private static boolean isEarlierLike(Object row, Object latest) {
    return row instanceof RecentLikers.Row like
        && latest instanceof RecentLikers.Row later
        && like.personId() == later.personId()
        && like.messageId() != later.messageId()
        && !like.likeCreationDate().isAfter(later.likeCreationDate());
  }

  private Optional<FailedUpdate> lossIn(Object row) {
    List<VertexKey> named = LostWrites.namedBy(row);
    return firstLost(named).or(() -> lostEdge(named));
  }

  private Optional<FailedUpdate> lostEdge(List<VertexKey> named) {
    OperationType type = pair.operation().type();
    if (type == OperationType.IC7) {
      return lost.edge(named.get(0), named.get(1));
    }
    return ROWS_OF_FRIENDS.contains(type)
        ? lost.edge(LostWrites.namedBy(pair.operation()).get(0), named.get(0))
        : Optional.empty();
  }

  private Optional<FailedUpdate> firstLost(List<VertexKey> keys) {
    return keys.stream().flatMap(key -> lost.vertex(key).stream()).findFirst();
  }
}
