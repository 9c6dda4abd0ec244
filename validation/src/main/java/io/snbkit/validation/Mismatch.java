package io.snbkit.validation;

import io.snbkit.sdk.operation.Operation;
import java.util.List;

/**
 * Describes a line that the backend got wrong.
 *
 * @param line the line of the file or, in a comparison, the operation's number, counted from 1
 * @param knownDifferences the differences that explain the whole mismatch; only IC12 can have two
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
