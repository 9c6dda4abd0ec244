package io.snbkit.embedded.internal.query;

import io.snbkit.sdk.limits.AnswerMemoryBudget;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Function;

/** Keeps the first {@code limit} candidates of an order, so that only they need their text read. */
final class TopRows<T> {
  private final int limit;
  private final Comparator<T> order;
  private final PriorityQueue<T> lastFirst;

  TopRows(int limit, Comparator<T> order) {
    this.limit = limit;
    this.order = order;
    lastFirst = new PriorityQueue<>(order.reversed());
  }

  void offer(T candidate) {
    if (!isFull()) {
      lastFirst.add(candidate);
    } else if (order.compare(candidate, last()) < 0) {
      lastFirst.remove();
      lastFirst.add(candidate);
    }
  }

  boolean isFull() {
    return lastFirst.size() == limit;
  }

  T last() {
    return lastFirst.element();
  }

  <R> List<R> rows(Function<T, R> toRow) {
    List<T> kept = new ArrayList<>(lastFirst);
    kept.sort(order);
    List<R> rows = new ArrayList<>(kept.size());
    try (AnswerMemoryBudget budget = new AnswerMemoryBudget()) {
      for (T candidate : kept) {
        rows.add(budget.hold(toRow.apply(candidate)));
      }
    }
    return List.copyOf(rows);
  }
}
