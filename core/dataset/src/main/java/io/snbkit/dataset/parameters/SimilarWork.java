package io.snbkit.dataset.parameters;

import io.snbkit.dataset.random.SeededRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

/**
 * Finds the items whose factors lie closest together around a typical value. Factors are compared
 * by their ratios, so that 10 is as far from 20 as 1,000 is from 2,000.
 */
final class SimilarWork<T> {
  private static final int CENTRES = 24;

  /** A person's next row must be this much nearer than another person's, which is about 20%. */
  private static final double REPEATED_PERSON = 0.2;

  /** A name or a date that fills a fifth of the rows costs half as much as a repeated person. */
  private static final double SHARE_OF_A_VALUE = 0.5;

  private static final class Point<T> {
    final T item;
    final int person;
    final Object value;
    final double[] logarithms;

    Point(T item, int person, Object value, long[] factors) {
      this.item = item;
      this.person = person;
      this.value = value;
      logarithms = Arrays.stream(factors).asDoubleStream().map(StrictMath::log1p).toArray();
    }

    double distanceTo(Point<T> other) {
      double sum = 0;
      for (int i = 0; i < logarithms.length; i++) {
        double difference = logarithms[i] - other.logarithms[i];
        sum += difference * difference;
      }
      return Math.sqrt(sum / logarithms.length);
    }
  }

  /** The position breaks ties, so that the result does not depend on the queue's inner order. */
  private record Entry(int position, double cost) implements Comparable<Entry> {
    @Override
    public int compareTo(Entry other) {
      int byCost = Double.compare(cost, other.cost);
      return byCost != 0 ? byCost : Integer.compare(position, other.position);
    }
  }

  private record Window<T>(Point<T> centre, List<T> items, double squaredCosts) {}

  private final List<Point<T>> points = new ArrayList<>();

  /** The first factor decides what is typical. */
  void add(T item, int person, Object value, long[] factors) {
    points.add(new Point<>(item, person, value, factors));
  }

  /** Returns the tightest window of at most this size. */
  List<T> window(int size, SeededRandom random) {
    return points.isEmpty() ? List.of() : tightest(size, random).items;
  }

  /** Returns all items, by their distance from the centre of the tightest window of this size. */
  List<T> nearestFirst(int size, SeededRandom random) {
    if (points.isEmpty()) {
      return List.of();
    }
    return points.stream()
        .sorted(Comparator.comparingDouble(tightest(size, random).centre::distanceTo))
        .map(point -> point.item)
        .toList();
  }

  /**
   * Tries centres from the median to the upper quartile. Without that bound the tightest window
   * would be the many items that do next to no work.
   */
  private Window<T> tightest(int size, SeededRandom random) {
    List<Point<T>> typical =
        points.stream()
            .sorted(Comparator.comparingDouble(point -> point.logarithms[0]))
            .toList()
            .subList(points.size() / 2, points.size() * 3 / 4 + 1);
    return random.distinct(CENTRES, () -> random.any(typical)).stream()
        .map(centre -> around(centre, size))
        .min(Comparator.comparingDouble(Window::squaredCosts))
        .orElseThrow();
  }

  private Window<T> around(Point<T> centre, int size) {
    List<Entry> entries = new ArrayList<>();
    points.forEach(point -> entries.add(new Entry(entries.size(), point.distanceTo(centre))));
    PriorityQueue<Entry> nearest = new PriorityQueue<>(entries);
    PriorityQueue<Entry> kept = new PriorityQueue<>(Comparator.reverseOrder());
    Map<Integer, Integer> persons = new HashMap<>();
    Map<Object, Integer> values = new HashMap<>();
    // An item costs at least its distance, so the search ends at the dearest of those kept.
    while (!nearest.isEmpty()
        && (kept.size() < size || nearest.element().cost < kept.element().cost)) {
      Entry next = nearest.remove();
      Point<T> point = points.get(next.position);
      int nearerOfPerson = persons.merge(point.person, 1, Integer::sum) - 1;
      int nearerOfValue = values.merge(point.value, 1, Integer::sum) - 1;
      double repeats = REPEATED_PERSON * nearerOfPerson + SHARE_OF_A_VALUE * nearerOfValue / size;
      kept.add(new Entry(next.position, next.cost + repeats));
      if (kept.size() > size) {
        kept.remove();
      }
    }
    List<Entry> chosen = kept.stream().sorted().toList();
    return new Window<>(
        centre,
        chosen.stream().map(entry -> points.get(entry.position).item).toList(),
        chosen.stream().mapToDouble(entry -> entry.cost * entry.cost).sum());
  }
}
