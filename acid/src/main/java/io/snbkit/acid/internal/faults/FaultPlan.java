package io.snbkit.acid.internal.faults;

import static java.util.Objects.requireNonNull;

import io.snbkit.acid.Fault;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/**
 * Lists the faults of a history in their order. It depends on nothing but the seed and the
 * settings. Its times add up to the history's duration, and leave out what commands and recoveries
 * take.
 *
 * @param kinds how many kinds there are; that many faults at the start hold each kind once
 */
public record FaultPlan(List<Entry> entries, int kinds, Duration lastCalm) {
  private static final int MOST_FAULTS = 10_000;
  private static final int MOST_SHOWN = 12;

  /** Plans one fault, and the calm before it. */
  public record Entry(Duration calm, Fault kind, List<String> nodes, Duration length) {
    /** Returns a text such as "kill of n2". */
    @Override
    public String toString() {
      return kind + " of " + String.join(" + ", nodes);
    }
  }

  /**
   * Deals the kinds in rounds. Each goes to the target that has had it least often, and then to the
   * one that has had the fewest faults, so that chance spares none.
   *
   * @param targets for each kind, the nodes or the groups of nodes that it may strike
   */
  static FaultPlan of(
      Map<Fault, List<List<String>>> targets, long seed, Duration duration, Duration interval) {
    // The first numbers of a Random hardly differ between small seeds.
    Random random = new Random(new SplittableRandom(seed).nextLong());
    long fitting = Math.min(MOST_FAULTS, duration.dividedBy(interval) / 2);
    int count = (int) Math.max(targets.size(), fitting);
    double[] weights = random.doubles(2L * count + 1, 0.5, 1.5).toArray();
    double scale = duration.toNanos() / DoubleStream.of(weights).sum();
    Iterator<Duration> times =
        DoubleStream.of(weights).mapToObj(one -> Duration.ofNanos((long) (one * scale))).iterator();
    List<Entry> entries = new ArrayList<>();
    Map<List<Object>, Integer> strikes = new HashMap<>();
    while (entries.size() < count) {
      List<Fault> round = shuffled(targets.keySet().stream().sorted().toList(), random);
      for (Fault kind : round.subList(0, Math.min(round.size(), count - entries.size()))) {
        List<String> victims =
            Collections.min(
                shuffled(requireNonNull(targets.get(kind)), random),
                Comparator.comparing(
                        (List<String> one) -> strikes.getOrDefault(List.of(one, kind), 0))
                    .thenComparing(one -> strikes.getOrDefault(List.of(one), 0)));
        strikes.merge(List.of(victims, kind), 1, Integer::sum);
        strikes.merge(List.of(victims), 1, Integer::sum);
        entries.add(new Entry(times.next(), kind, victims, times.next()));
      }
    }
    return new FaultPlan(List.copyOf(entries), targets.size(), times.next());
  }

  private static <T> List<T> shuffled(List<T> values, Random random) {
    List<T> copy = new ArrayList<>(values);
    Collections.shuffle(copy, random);
    return copy;
  }

  /** Names the first faults in their order. */
  @Override
  public String toString() {
    String first =
        entries.stream().limit(MOST_SHOWN).map(Entry::toString).collect(Collectors.joining(", "));
    int more = entries.size() - MOST_SHOWN;
    return more > 0 ? "%s, and %s more".formatted(first, more) : first;
  }
}
