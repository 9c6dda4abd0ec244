package io.snbkit.acid.internal.durability;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.streams.UpdateStreams;
import io.snbkit.driver.formats.results.ResultsLog;
import io.snbkit.driver.formats.results.RunFiles;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * The updates in the driver's results logs. A line has only a type and a simulated time, so it is
 * matched with the rows of the update streams that have the same two.
 */
final class LoggedUpdates {
  // A key holds a time in its high bits and an update type in its low bits, so keys sort by time.
  private static final int TYPE_BITS = 3;
  private static final List<OperationType> UPDATES = OperationType.Kind.UPDATE.types();

  /** The rows of one type and time, of which {@code logged} have a line. */
  record Group(List<Update> updates, int logged, boolean oneFile) {}

  private final List<Path> files;
  private final LongArrayList keys = new LongArrayList();
  private final LongSummaryStatistics starts = new LongSummaryStatistics();

  private LoggedUpdates(List<Path> files) {
    this.files = files;
  }

  /** Also reads the log of each run's warm-up, and refuses a run that has lost it. */
  static LoggedUpdates read(List<Path> given) {
    LoggedUpdates logged = new LoggedUpdates(RunFiles.withWarmupLogs(given));
    for (Path file : logged.files) {
      ResultsLog log = new ResultsLog(file, false);
      if (log.mark().isPresent()) {
        throw new InvalidArgumentException(
            file
                + " is the log of a custom mix, whose updates are not the streams'; run it with"
                + " --journal, and give that file");
      }
      log.read(logged::add);
    }
    logged.keys.unstableSort(null);
    return logged;
  }

  /** Returns the wall-clock time from the first logged operation to the last. */
  Duration span() {
    return Duration.ofMillis(starts.getCount() == 0 ? 0 : starts.getMax() - starts.getMin());
  }

  private void add(OperationType type, long due, long start, long duration, long simulatedTime) {
    starts.accept(start);
    if (type.kind() == OperationType.Kind.UPDATE) {
      keys.add(key(simulatedTime, type));
    }
  }

  private static long key(long time, OperationType type) {
    return (time << TYPE_BITS) | UPDATES.indexOf(type);
  }

  /**
   * Passes on the rows from the first logged time to the last, and then about {@code beyond} more.
   */
  void match(Dataset dataset, int beyond, Consumer<Group> sink) {
    int next = 0;
    int extra = 0;
    try (UpdateStreams streams = new UpdateStreams(UpdateStreams.files(dataset))) {
      UpdateStreams.Row row = streams.next();
      while (row != null && !keys.isEmpty() && (next < keys.size() || extra++ < beyond)) {
        long time = row.scheduled().dueTime().toEpochMilli();
        Map<Long, List<UpdateStreams.Row>> byKey = new TreeMap<>();
        for (;
            row != null && row.scheduled().dueTime().toEpochMilli() == time;
            row = streams.next()) {
          byKey
              .computeIfAbsent(key(time, row.scheduled().update().type()), key -> new ArrayList<>())
              .add(row);
        }
        for (Map.Entry<Long, List<UpdateStreams.Row>> entry : byKey.entrySet()) {
          List<UpdateStreams.Row> rows = entry.getValue();
          int first = next;
          while (next < keys.size()
              && next - first < rows.size()
              && keys.getLong(next) == entry.getKey()) {
            next++;
          }
          if (next > 0) {
            sink.accept(
                new Group(
                    rows.stream().map(one -> one.scheduled().update()).toList(),
                    next - first,
                    rows.stream().map(UpdateStreams.Row::stream).distinct().count() == 1));
          }
        }
        if (next < keys.size() && keys.getLong(next) >> TYPE_BITS <= time) {
          break;
        }
      }
    }
    if (next < keys.size()) {
      long key = keys.getLong(next);
      throw new InvalidArgumentException(
          "%s: no row of the update streams in %s is left for a logged %s at the time %s; name the data set of that run, and the logs of that run only"
              .formatted(
                  files.stream().map(Path::toString).collect(Collectors.joining(" and ")),
                  dataset.folder(),
                  UPDATES.get((int) (key & (UPDATES.size() - 1))).driverClassName(),
                  key >> TYPE_BITS));
    }
  }
}
