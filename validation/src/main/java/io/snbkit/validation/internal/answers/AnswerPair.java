package io.snbkit.validation.internal.answers;

import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.operation.MessageReplies;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.Update;
import io.snbkit.validation.Difference;
import io.snbkit.validation.Difference.Kind;
import io.snbkit.validation.comparison.AnswerComparison;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;

/** Holds an operation with the answers of both sides. */
public record AnswerPair(long line, Operation<?> operation, Answer expected, Answer actual) {
  /** Tries both ways round, since a file or a backend may be the side that departs. */
  public boolean eitherWay(BiPredicate<Answer, Answer> standardAndDeparting) {
    return standardAndDeparting.test(expected, actual)
        || standardAndDeparting.test(actual, expected);
  }

  /** Returns the same line with another answer of the backend that is judged. */
  public AnswerPair with(Answer again) {
    return new AnswerPair(line, operation, expected, again);
  }

  /** Asks for a fact of the graph, which either side may tell. */
  public <R> Optional<R> ask(Operation<R> read) {
    return expected.ask(read).or(() -> actual.ask(read));
  }

  /** Returns the pair in a form in which any order of IS7's ties is the same. */
  public AnswerPair withReplyTiesSorted() {
    return operation instanceof MessageReplies
        ? new AnswerPair(line, operation, sortReplyTies(expected), sortReplyTies(actual))
        : this;
  }

  private static Answer sortReplyTies(Answer answer) {
    List<?> sorted = AnswerComparison.withReplyTiesSorted(answer.rows());
    return answer.answered() ? new Answer(sorted, null, answer.source()) : answer;
  }

  public Optional<Difference> difference() {
    if (hasRows(expected) && hasRows(actual)) {
      Optional<Difference> inRows =
          AnswerComparison.of(operation.type(), expected.rows(), actual.rows());
      // Where a list is due, "not found" is not the same as an empty one.
      if (inRows.isPresent() || expected.answered() == actual.answered()) {
        return inRows;
      }
    }
    return Optional.of(
        hasRows(expected) && !actual.answered()
            ? new Difference(Kind.ERROR, 1, "result", expected.result(), actual.error())
            : new Difference(
                Kind.EXPECTED_SIDE_ERROR, 1, "result", expected.error(), actual.result()));
  }

  /** For a read, "not found" is an answer without rows. */
  public boolean hasRows(Answer answer) {
    return answer.answered()
        || (answer.failedWith(ErrorCode.NOT_FOUND) && !(operation instanceof Update));
  }
}
