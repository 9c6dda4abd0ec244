package io.snbkit.acid.internal.schedule;

import static java.util.Objects.requireNonNull;

import io.snbkit.acid.internal.run.Execution;
import io.snbkit.acid.internal.run.StaleReads;
import io.snbkit.acid.internal.run.Steps;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.sdk.transaction.Step;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * Records what one attempt at a schedule showed.
 *
 * @param waiting the transactions that were held up, and for how many nanoseconds
 * @param after the reads made when all had ended
 */
record ScheduleTrace(
    List<Execution> executions,
    Timing timing,
    Map<String, Long> waiting,
    Map<Step, Observation> after) {
  static final double LONGER = 1.5;

  /** Says how far the order of the steps is known. */
  enum Timing {
    /** Every step ended in its turn, or the backend confirmed that it was waiting for a lock. */
    PROVEN,
    /** A step was held up until another transaction had ended, perhaps by a lock. */
    PRESUMED,
    /** A step was late with nothing to wait for. */
    SLOW,
    /** A program ended before its pauses could have. */
    PAUSES_CUT_SHORT
  }

  ScheduleTrace with(Map<Step, Observation> finalState) {
    return new ScheduleTrace(executions, timing, waiting, finalState);
  }

  /**
   * Tells whether the same transactions were held up as in an attempt with a shorter timeout, and
   * for much longer. A lock holds a step up for as long as the test waits, and mere slowness does
   * not.
   */
  boolean waitedLongerThan(Map<String, Long> earlier) {
    return waiting.keySet().equals(earlier.keySet())
        && earlier.entrySet().stream()
            .allMatch(wait -> waiting.getOrDefault(wait.getKey(), 0L) > LONGER * wait.getValue());
  }

  private Execution of(String actor) {
    return executions.stream().filter(one -> one.name().equals(actor)).findFirst().orElseThrow();
  }

  boolean committed(String... actors) {
    return Arrays.stream(actors).allMatch(actor -> of(actor).committed());
  }

  /** Returns the values that a transaction read, or none if it did not commit. */
  List<Long> saw(String actor) {
    return committed(actor) ? of(actor).values() : List.of();
  }

  Observation after(Item item) {
    return requireNonNull(after.get(Steps.read(item)));
  }

  boolean anyEnded(Execution.Ending ending) {
    return executions.stream().anyMatch(execution -> execution.ending() == ending);
  }

  StaleReads staleReads(ScheduleItems items) {
    return new StaleReads(items.fixture(), executions, after);
  }

  /** Tells whether each transaction's outcome is known, and its reads found the test's items. */
  boolean canBeJudged(ScheduleItems items) {
    return !anyEnded(Execution.Ending.UNKNOWN) && !staleReads(items).missedFixture();
  }

  boolean missedAnItem() {
    return executions.stream()
        .filter(Execution::committed)
        .flatMap(Execution::observing)
        .anyMatch(read -> !read.seen().found());
  }

  /** Tells whether every transaction sent its commit before any of them got its answer. */
  boolean commitsOverlapped() {
    List<Execution.Event> last =
        executions.stream().map(one -> one.events().get(one.events().size() - 1)).toList();
    return last.stream()
        .allMatch(
            commit ->
                commit.step().equals(Step.COMMIT)
                    && last.stream().allMatch(other -> commit.sent() <= other.done()));
  }

  /** If no transaction is meant to commit a change, any that ran to its end counts. */
  boolean aWriterCommitted() {
    List<Execution> writers =
        executions.stream()
            .filter(one -> !one.readOnly() && one.program().steps().contains(Step.COMMIT))
            .toList();
    return writers.isEmpty()
        ? executions.stream().anyMatch(Execution::ranToItsEnd)
        : writers.stream().anyMatch(Execution::committed);
  }
}
