package io.snbkit.audit.answers;

import io.snbkit.embedded.history.GraphHistory;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.validation.Difference;
import io.snbkit.validation.comparison.AnswerComparison;
import java.util.List;
import java.util.Optional;

/** The reference engine's answers to one read, in any state and under one semantics. */
record ExpectedRows(GraphHistory history, Operation<?> read, Semantics semantics) {
  List<?> at(int state) {
    return history.rows(read, state, semantics);
  }

  /** Compares as validation does, except that it allows any order that the specification does. */
  Optional<Difference> difference(List<?> expected, List<?> actual) {
    return AnswerComparison.of(
        read.type(),
        expected,
        read.type() == OperationType.IS7 ? AnswerComparison.withReplyTiesSorted(actual) : actual);
  }

  boolean same(List<?> expected, List<?> actual) {
    return expected.equals(actual) || difference(expected, actual).isEmpty();
  }
}
