package io.snbkit.validation;

import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.Update;
import java.util.Optional;
import java.util.function.BiPredicate;

/** An operation with the answers of both sides. */
record Exchange(long line, Operation<?> operation, Answer expected, Answer actual) {
  /** Tries both ways round, since a file or a backend may be the side that departs. */
  boolean eitherWay(BiPredicate<Answer, Answer> standardAndDeparting) {
    return standardAndDeparting.test(expected, actual)
        || standardAndDeparting.test(actual, expected);
  }

  /** For a fact of the graph, which either side may tell. */
  <R> Optional<R> ask(Operation<R> read) {
    return expected.ask(read).or(() -> actual.ask(read));
  }

  Optional<Difference> difference() {
    if (hasRows(expected) && hasRows(actual)) {
      Optional<Difference> inRows = Comparison.of(operation.type(), expected.rows(), actual.rows());
      // Where a list is due, "not found" is not the same as an empty one.
      if (inRows.isPresent() || expected.answered() == actual.answered()) {
        return inRows;
      }
    }
    return Optional.of(
        hasRows(expected) && !actual.answered()
            ? new Difference(Difference.Kind.ERROR, 1, "result", expected.result(), actual.error())
            : new Difference(
                Difference.Kind.EXPECTED_SIDE_ERROR,
                1,
                "result",
                expected.error(),
                actual.result()));
  }

  /** For a read, "not found" is an answer without rows. */
  boolean hasRows(Answer answer) {
    return answer.answered()
        || (answer.failedWith(ErrorCode.NOT_FOUND) && !(operation instanceof Update));
  }
}
