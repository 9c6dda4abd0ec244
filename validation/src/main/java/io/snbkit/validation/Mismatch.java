package io.snbkit.validation;

import io.snbkit.sdk.operation.Operation;
import java.util.List;

/**
 * A line that the backend got wrong.
 *
 * @param line of the validation file or, in a comparison, the operation's number; from 1
 * @param knownDifferences those that explain the whole mismatch: none, one, or both of IC12
 */
public record Mismatch(
    long line,
    Operation<?> operation,
    Difference difference,
    List<KnownDifference> knownDifferences) {
  public Mismatch {
    knownDifferences = List.copyOf(knownDifferences);
  }
}
