package io.snbkit.bi.validation;

import io.snbkit.bi.catalogue.RowCount;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The row counts of a state that differ from the expected ones.
 *
 * @param state a day, or {@code snapshot}
 * @param counts in the order of {@link RowCount}, which has the vertices first
 * @param cause what the counts and the day's files tell of the reason
 */
public record WrongCounts(String state, List<Count> counts, String cause) {
  /** One wrong count. */
  public record Count(RowCount what, long expected, long actual) {
    long excess() {
      return actual - expected;
    }

    @Override
    public String toString() {
      return "%s: expected %s, actual %s (%s too %s)"
          .formatted(
              what.label(), expected, actual, Math.abs(excess()), excess() > 0 ? "many" : "few");
    }
  }

  String heading() {
    return "the row counts are first wrong " + BiMismatch.when(state);
  }

  @Override
  public String toString() {
    return counts.stream()
        .map(Count::toString)
        .collect(Collectors.joining("\n  ", heading() + "\n  ", "\n  " + cause));
  }
}
