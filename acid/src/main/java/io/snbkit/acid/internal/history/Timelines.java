package io.snbkit.acid.internal.history;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.snbkit.acid.HistoryTimeline;
import io.snbkit.acid.HistoryTimeline.Counts;
import io.snbkit.acid.HistoryTimeline.Injection;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;

/** Condenses a history of any length into a timeline that is small enough for a result. */
public final class Timelines {
  private static final int MOST_INTERVALS = 150;
  private static final long SHORTEST_MICROS = 10_000;
  // The least transactions in an average interval, below which a curve shows only noise.
  private static final int LEAST_COUNT = 20;
  private static final String UNNAMED = "n1";

  private Timelines() {}

  /** Returns nothing for a history without transactions, or without a clock. */
  public static Optional<HistoryTimeline> of(History history) {
    List<RecordedTransaction> load =
        history.transactions().stream().filter(one -> !one.last()).toList();
    if (history.jepsen() || load.isEmpty()) {
      return Optional.empty();
    }
    long end =
        LongStream.concat(
                load.stream().mapToLong(RecordedTransaction::end),
                history.faults().stream().mapToLong(RecordedFault::end))
            .reduce(0, Math::max);
    int most = Math.min(MOST_INTERVALS, Math.max(LEAST_COUNT, load.size() / LEAST_COUNT));
    long interval = roundInterval(end / most);
    int intervals = (int) (end / interval) + 1;
    Map<String, int[][]> counts = new LinkedHashMap<>();
    history.nodes().forEach(node -> counts.put(node, new int[3][intervals]));
    for (RecordedTransaction one : load) {
      int[][] own =
          counts.computeIfAbsent(
              requireNonNullElse(one.node(), UNNAMED), node -> new int[3][intervals]);
      own[row(one)][(int) (Math.max(0, one.end()) / interval)]++;
    }
    List<Counts> nodes =
        counts.entrySet().stream().map(node -> counts(node.getKey(), node.getValue())).toList();
    return Optional.of(new HistoryTimeline(micros(interval), nodes, faults(history)));
  }

  /** Returns the next longer time of the series 10 ms, 20 ms, 50 ms, 100 ms and so on. */
  private static long roundInterval(long least) {
    for (long power = SHORTEST_MICROS; ; power *= 10) {
      for (int multiple : new int[] {1, 2, 5}) {
        if (multiple * power > least) {
          return multiple * power;
        }
      }
    }
  }

  private static int row(RecordedTransaction one) {
    return switch (one.ending()) {
      case COMMITTED -> 0;
      case ABORTED -> Boolean.TRUE.equals(one.failed()) ? 2 : 1;
      case UNKNOWN -> 2;
    };
  }

  private static Counts counts(String node, int[][] rows) {
    List<List<Integer>> lists =
        Arrays.stream(rows).map(row -> Arrays.stream(row).boxed().toList()).toList();
    return new Counts(node, lists.get(0), lists.get(1), lists.get(2));
  }

  /** A fault of several nodes at once has a record for each of them, and they are joined here. */
  private static List<Injection> faults(History history) {
    return history.faults().stream()
        .collect(groupingBy(one -> List.of(one.kind(), one.start()), LinkedHashMap::new, toList()))
        .values()
        .stream()
        .map(Timelines::joined)
        .toList();
  }

  private static Injection joined(List<RecordedFault> records) {
    RecordedFault first = records.get(0);
    return new Injection(
        first.kind(),
        records.stream().map(RecordedFault::node).toList(),
        micros(first.start()),
        micros(first.end()),
        requireNonNullElse(first.effect(), ""),
        requireNonNullElse(first.doubt(), ""));
  }

  private static Duration micros(long time) {
    return Duration.of(time, ChronoUnit.MICROS);
  }
}
