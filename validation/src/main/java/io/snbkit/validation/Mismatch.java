package io.snbkit.validation;

import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Describes a line that the backend got wrong.
 *
 * @param line the line of the file or, in a comparison, the operation's number, counted from 1
 * @param knownDifferences the differences that explain the whole mismatch; only IC12 can have two
 * @param failedUpdate the earlier update whose failure explains the mismatch
 * @param edgeCase what the line tests, if it is one of the edge-case set's
 * @param onlyConcurrently whether the answer was right alone, and wrong only among other reads
 */
public record Mismatch(
    long line,
    Operation<?> operation,
    Difference difference,
    List<KnownDifference> knownDifferences,
    Optional<FailedUpdate> failedUpdate,
    Optional<String> edgeCase,
    boolean onlyConcurrently) {
  /**
   * Names an update that failed for a reason of its own.
   *
   * @param certain true if the line lacks just what was never written, and false if its counts or
   *     paths only fit such a loss
   */
  public record FailedUpdate(long line, OperationType type, boolean certain) {}

  public Mismatch {
    knownDifferences = List.copyOf(knownDifferences);
  }

  /** Describes a mismatch that follows from no failed update, on a line that is no edge case. */
  public Mismatch(
      long line,
      Operation<?> operation,
      Difference difference,
      List<KnownDifference> knownDifferences) {
    this(line, operation, difference, knownDifferences, Optional.empty(), Optional.empty(), false);
  }

  Mismatch with(Difference other) {
    return new Mismatch(
        line, operation, other, knownDifferences, failedUpdate, edgeCase, onlyConcurrently);
  }

  /** Gives the mismatch the names that the whole run has left standing. */
  Mismatch named(List<KnownDifference> fitting) {
    List<KnownDifference> known = new ArrayList<>(fitting);
    if (failedUpdate.isPresent()) {
      // A lost person or friendship looks like lost lists, and is the better explanation.
      known.remove(KnownDifference.IU1_LOST_LISTS);
    }
    return new Mismatch(line, operation, difference, known, failedUpdate, edgeCase, false);
  }
}
