package io.snbkit.dataset.streams;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Merges sources that are each in time order, holding one element of each in memory. At equal
 * times, the source that was added first goes first.
 */
public final class TimeMerge<T> {
  /** An element, and the index of its source. */
  public record Head<T>(T element, int source) {}

  private final List<Supplier<@Nullable T>> sources = new ArrayList<>();
  private final Queue<Head<T>> heads;
  private @Nullable Head<T> current;

  public TimeMerge(Comparator<T> byTime) {
    heads =
        new PriorityQueue<>(
            Comparator.<Head<T>, T>comparing(Head::element, byTime).thenComparingInt(Head::source));
  }

  /** Adds a source, which gives null at its end, and reads its first element. */
  public void add(Supplier<@Nullable T> source) {
    sources.add(source);
    advance(sources.size() - 1);
  }

  private void advance(int source) {
    T next = sources.get(source).get();
    if (next != null) {
      heads.add(new Head<>(next, source));
    }
  }

  /** Returns the next element, or null at the end. Its source stays there until the next call. */
  public @Nullable Head<T> next() {
    if (current != null) {
      advance(current.source());
    }
    current = heads.poll();
    return current;
  }
}
