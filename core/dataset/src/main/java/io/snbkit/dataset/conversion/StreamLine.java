package io.snbkit.dataset.conversion;

import io.snbkit.dataset.Progress;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.streams.UpdateStreams;
import io.snbkit.dataset.updates.UpdateDependencies;
import io.snbkit.sdk.concurrent.Futures;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/**
 * A row of an update stream on its way to another file. Its times are in milliseconds.
 *
 * @param text the rest of the row, as the LDBC driver reads it
 */
record StreamLine(long time, long dependencyTime, UpdateDependencies dependencies, String text) {
  private static final int LINES_PER_REPORT = 4096;

  /** Gives lines to an action, in the same order each time. */
  interface Source {
    /** Returns false if the action has stopped it by returning false. */
    boolean forEachWhile(Predicate<StreamLine> action);
  }

  /** Merges the files by time. Each file's lines keep their order. */
  static Source merged(List<Path> files) {
    return action -> {
      try (UpdateStreams streams = new UpdateStreams(files)) {
        for (UpdateStreams.Row row = streams.next(); row != null; row = streams.next()) {
          ScheduledUpdate scheduled = row.scheduled();
          if (!action.test(
              new StreamLine(
                  scheduled.dueTime().toEpochMilli(),
                  scheduled.dependencyTime().toEpochMilli(),
                  UpdateDependencies.of(scheduled.update()),
                  streams.text()))) {
            return false;
          }
        }
        return true;
      }
    };
  }

  /** Reads the files one after another, so that only one is open. */
  static Source concatenated(List<Path> files) {
    return action -> files.stream().allMatch(file -> merged(List.of(file)).forEachWhile(action));
  }

  /** Counts the source's lines aloud, and stops at an interrupt. */
  static Source reporting(Source source, String step, Progress progress) {
    return action -> {
      long[] count = {0};
      boolean whole =
          source.forEachWhile(
              line -> {
                if (count[0]++ % LINES_PER_REPORT == 0) {
                  Futures.requireNotInterrupted();
                  progress.update(step, count[0], Progress.UNKNOWN);
                }
                return action.test(line);
              });
      progress.update(step, count[0], count[0]);
      return whole;
    };
  }

  /** Only a new person needs nothing. */
  boolean addsPerson() {
    return dependencies.needs().isEmpty();
  }

  StreamLine withTimes(long newTime, long newDependencyTime) {
    return new StreamLine(newTime, newDependencyTime, dependencies, text);
  }
}
