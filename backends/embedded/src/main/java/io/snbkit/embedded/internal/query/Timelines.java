package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Edges;
import io.snbkit.embedded.internal.store.Snapshot;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;

/** Finds the newest messages by reading date-ordered edges only as far as can matter. */
final class Timelines {
  private Timelines() {}

  /** The newest posts and comments of {@code authors} that are dated {@code latest} or earlier. */
  static Top<Scored> newest(
      Snapshot graph, int[] authors, long latest, int limit, Comparator<Scored> order) {
    Top<Scored> top = new Top<>(limit, order);
    for (int author : authors) {
      graph.cancellation().check();
      offer(graph.persons().posts.upTo(author, graph.stamp(), latest), top);
      offer(graph.persons().comments.upTo(author, graph.stamp(), latest), top);
    }
    return top;
  }

  /** Goes on through edges of the last kept date, since one of them may win the tie. */
  static void offer(Edges.Cursor edge, Top<Scored> top) {
    while (edge.next() && !(top.isFull() && edge.date() < top.last().score())) {
      top.offer(new Scored(edge.target(), edge.date()));
    }
  }

  /** The last millisecond before {@code end}. */
  static long before(Instant end) {
    return Math.max(end.toEpochMilli(), Long.MIN_VALUE + 1) - 1;
  }

  /** The last millisecond of an interval that includes its start and excludes its end. */
  static long lastOf(Instant start, int days) {
    long span = Duration.ofDays(days).toMillis();
    return start.toEpochMilli() > Long.MAX_VALUE - span
        ? Long.MAX_VALUE
        : before(start.plusMillis(span));
  }
}
