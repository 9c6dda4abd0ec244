package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Edges;
import io.snbkit.embedded.internal.store.Messages;
import io.snbkit.embedded.internal.store.Persons;
import io.snbkit.embedded.internal.store.Snapshot;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;

/** Finds the newest messages by reading date-ordered edges only as far as can matter. */
final class Timelines {
  /** The constructor of a row of IC2 or IC9, whose rows have the same fields. */
  interface MessageRow<R> {
    R of(long author, String firstName, String lastName, long message, String text, Instant date);
  }

  private Timelines() {}

  static <R> List<R> rows(Snapshot graph, TopRows<ScoredVertex> newest, MessageRow<R> row) {
    Persons persons = graph.persons();
    Messages messages = graph.messages();
    return newest.rows(
        message -> {
          int author = messages.creator.get(message.vertex());
          return row.of(
              persons.id(author),
              persons.firstName.get(author),
              persons.lastName.get(author),
              messages.id(message.vertex()),
              messages.text(message.vertex()),
              message.date());
        });
  }

  /** Finds the newest posts and comments of {@code authors} that are not after {@code latest}. */
  static TopRows<ScoredVertex> newest(
      Snapshot graph, int[] authors, long latest, int limit, Comparator<ScoredVertex> order) {
    TopRows<ScoredVertex> top = new TopRows<>(limit, order);
    for (int author : authors) {
      graph.cancellation().check();
      offer(graph.persons().posts.upTo(author, graph.stamp(), latest), top);
      offer(graph.persons().comments.upTo(author, graph.stamp(), latest), top);
    }
    return top;
  }

  /** Offers edges down to and including the last kept date, whose edges may still win a tie. */
  static void offer(Edges.Cursor edge, TopRows<ScoredVertex> top) {
    while (edge.next() && !(top.isFull() && edge.date() < top.last().score())) {
      top.offer(new ScoredVertex(edge.target(), edge.date()));
    }
  }

  /** Returns the last millisecond before {@code end}. */
  static long before(Instant end) {
    return Math.max(end.toEpochMilli(), Long.MIN_VALUE + 1) - 1;
  }

  /** Returns the last millisecond of an interval that includes its start and excludes its end. */
  static long lastOf(Instant start, int days) {
    long span = Duration.ofDays(days).toMillis();
    return start.toEpochMilli() > Long.MAX_VALUE - span
        ? Long.MAX_VALUE
        : before(start.plusMillis(span));
  }
}
