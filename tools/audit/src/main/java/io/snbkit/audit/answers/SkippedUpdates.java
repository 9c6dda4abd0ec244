package io.snbkit.audit.answers;

import static java.util.function.Predicate.not;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.updates.UpdateAdvice;
import io.snbkit.journal.format.RunStart;
import io.snbkit.journal.format.SentUpdate;
import io.snbkit.sdk.operation.Update;
import java.time.Instant;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the updates that a backend held before a run which skipped the start of the streams. */
final class SkippedUpdates {
  private final Set<Update> earliestSent = new HashSet<>();
  private Instant earliest = Instant.MAX;

  /** Hears of each update of the run. */
  void note(SentUpdate sent) {
    Instant date = sent.update().creationDate();
    if (date.isBefore(earliest)) {
      earliest = date;
      earliestSent.clear();
    }
    if (date.equals(earliest)) {
      earliestSent.add(sent.update());
    }
  }

  /**
   * Streams the rows before the run's first. The caller closes the result.
   *
   * @throws CannotJudge if it is not known which updates the backend held
   */
  Stream<Update> of(RunStart start, Dataset dataset, UpdateAdvice advice) {
    if (!start.skips()) {
      if (start.holdsUpdates()) {
        throw new CannotJudge(
            "the backend held updates before the run; " + remedy(dataset, advice));
      }
      return Stream.empty();
    }
    if (earliestSent.isEmpty()) {
      if (start.holdsUpdates()) {
        throw new CannotJudge("the run sent no update, so nothing shows which ones it skipped");
      }
      return Stream.empty();
    }
    if (!start.holdsUpdates()) {
      try (Stream<Update> rows = before(start, dataset)) {
        if (rows.findAny().isPresent()) {
          throw new CannotJudge("the backend does not show the updates that the run skipped");
        }
      }
    }
    return before(start, dataset);
  }

  private static String remedy(Dataset dataset, UpdateAdvice advice) {
    try (Stream<ScheduledUpdate> rows = dataset.updates()) {
      return rows.findFirst()
          .map(row -> advice.forHeld(row.update()))
          .orElseGet(advice::forEarlierUpdates);
    }
  }

  private Stream<Update> before(RunStart start, Dataset dataset) {
    return dataset
        .updates()
        .map(ScheduledUpdate::update)
        .takeWhile(update -> !update.creationDate().isAfter(earliest))
        .filter(update -> !start.without().contains(update.type()))
        .filter(not(earliestSent::contains));
  }
}
