package io.snbkit.dataset.conversion;

import io.snbkit.dataset.Progress;
import io.snbkit.dataset.streams.TimeMerge;
import io.snbkit.sdk.concurrent.Futures;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gives the lines of some update streams to an action, and closes whatever it has opened. */
interface LineSource {
  int LINES_PER_REPORT = 4096;

  /** Returns false if the action has stopped it by returning false. */
  boolean forEachWhile(Predicate<StreamLine> action);

  default void forEach(Consumer<StreamLine> action) {
    forEachWhile(
        line -> {
          action.accept(line);
          return true;
        });
  }

  /** Merges by time. Each input gives null at its end, and the earlier one goes first in a tie. */
  static LineSource merged(List<? extends Supplier<@Nullable StreamLine>> inputs) {
    return action -> {
      TimeMerge<StreamLine> merge = new TimeMerge<>(Comparator.comparingLong(StreamLine::time));
      inputs.forEach(merge::add);
      for (TimeMerge.Head<StreamLine> head = merge.next(); head != null; head = merge.next()) {
        if (!action.test(head.element())) {
          return false;
        }
      }
      return true;
    };
  }

  /** Merges the files by time. Each file's lines keep their order. */
  static LineSource mergedFiles(List<Path> files) {
    return action -> {
      List<LineReader> readers = new ArrayList<>();
      try {
        files.forEach(file -> readers.add(new LineReader(file)));
        return merged(readers).forEachWhile(action);
      } finally {
        readers.forEach(LineReader::close);
      }
    };
  }

  /** Reads the files one after another, so that only one is open. */
  static LineSource concatenated(List<Path> files) {
    return action ->
        files.stream().allMatch(file -> mergedFiles(List.of(file)).forEachWhile(action));
  }

  /** Reports the count of lines as it goes, and stops at an interrupt. */
  default LineSource reporting(String step, Progress progress) {
    return action -> {
      long[] count = {0};
      boolean whole =
          forEachWhile(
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
}
