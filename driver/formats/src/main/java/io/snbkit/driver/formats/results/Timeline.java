package io.snbkit.driver.formats.results;

import io.snbkit.driver.formats.mix.Punctuality;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.Figures;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A phase's operations by the time at which they started, in a fixed memory: the intervals double
 * in length whenever there would be too many.
 */
public final class Timeline {
  private static final int MAX_INTERVALS = 200;
  private static final int OPERATIONS_PER_INTERVAL = 20;
  private static final OperationType.Kind[] KINDS = OperationType.Kind.values();

  /** An operation that waits this long has stood in a queue, and was not merely unlucky. */
  private static final long QUEUED_MILLIS = 250;

  private NavigableMap<Long, Interval> intervals = new TreeMap<>();
  private int shift;
  private long currentKey = -1;
  private Interval current = new Interval();

  /** The operations that started in one interval. */
  @SuppressWarnings("EnumOrdinal") // A map would cost as much as parsing the line.
  public static final class Interval {
    private final long[] counts = new long[KINDS.length];
    private final long[] queued = new long[KINDS.length];
    private final long[] longestDelays = new long[KINDS.length];

    private void add(OperationType.Kind kind, long delay) {
      int at = kind.ordinal();
      counts[at]++;
      queued[at] += delay >= QUEUED_MILLIS ? 1 : 0;
      longestDelays[at] = Math.max(longestDelays[at], delay);
    }

    private Interval add(Interval other) {
      for (int at = 0; at < KINDS.length; at++) {
        counts[at] += other.counts[at];
        queued[at] += other.queued[at];
        longestDelays[at] = Math.max(longestDelays[at], other.longestDelays[at]);
      }
      return this;
    }

    public long count() {
      return Arrays.stream(counts).sum();
    }

    public long count(OperationType.Kind kind) {
      return counts[kind.ordinal()];
    }

    private long queued(OperationType.Kind kind) {
      return queued[kind.ordinal()];
    }

    public long longestDelayMillis(OperationType.Kind kind) {
      return longestDelays[kind.ordinal()];
    }
  }

  void add(long startMillis, OperationType.Kind kind, long delayMillis) {
    if (startMillis >> shift != currentKey) {
      if (intervals.size() > 2 * MAX_INTERVALS) {
        coarsen();
      }
      currentKey = startMillis >> shift;
      current = intervals.computeIfAbsent(currentKey, key -> new Interval());
    }
    current.add(kind, delayMillis);
  }

  /** Fits the intervals to the number of operations. Call it after the last operation. */
  void finish(long total) {
    long most = Math.max(10, Math.min(MAX_INTERVALS, total / OPERATIONS_PER_INTERVAL));
    while (!intervals.isEmpty() && intervals.lastKey() - intervals.firstKey() >= most) {
      coarsen();
    }
  }

  private void coarsen() {
    NavigableMap<Long, Interval> wider = new TreeMap<>();
    intervals.forEach((key, interval) -> wider.merge(key >> 1, interval, Interval::add));
    intervals = wider;
    shift++;
    currentKey = -1;
  }

  public long intervalMillis() {
    return 1L << shift;
  }

  /** Returns all intervals, the empty ones included, by their start in milliseconds since 1970. */
  public NavigableMap<Long, Interval> intervals() {
    NavigableMap<Long, Interval> all = new TreeMap<>();
    if (!intervals.isEmpty()) {
      for (long key = intervals.firstKey(); key <= intervals.lastKey(); key++) {
        all.put(key << shift, intervals.getOrDefault(key, new Interval()));
      }
    }
    return all;
  }

  /**
   * Tells whether most of the last fifth of these operations stood in a queue. A longer run would
   * then have been late, however many operations of this run were on time.
   */
  public boolean fallsBehind(OperationType.Kind kind) {
    Interval end = lastFifth(kind);
    return 2 * end.queued(kind) > end.count(kind);
  }

  /** Gives the figures of each kind that {@link #fallsBehind}. */
  public String describeQueues() {
    return Arrays.stream(KINDS)
        .filter(this::fallsBehind)
        .map(kind -> describeQueue(kind, lastFifth(kind)))
        .collect(Collectors.joining(", and "));
  }

  private static String describeQueue(OperationType.Kind kind, Interval end) {
    return "%s of the last %s %s waited %s ms or more, up to %s ms"
        .formatted(
            Figures.count(end.queued(kind)),
            Figures.count(end.count(kind)),
            Figures.name(kind),
            QUEUED_MILLIS,
            Figures.count(end.longestDelayMillis(kind)));
  }

  private Interval lastFifth(OperationType.Kind kind) {
    long total = intervals.values().stream().mapToLong(one -> one.count(kind)).sum();
    Interval end = new Interval();
    for (Interval interval : intervals.descendingMap().values()) {
      if (5 * end.count(kind) < total) {
        end.add(interval);
      }
    }
    return end;
  }

  /** Tells whether no such operation was late after the first quarter of the phase. */
  public boolean isLateOnlyAtFirst(OperationType.Kind kind) {
    List<Interval> all = List.copyOf(intervals().values());
    return all.stream()
        .skip(Math.max(1, all.size() / 4))
        .noneMatch(one -> Punctuality.isLate(one.longestDelayMillis(kind)));
  }
}
