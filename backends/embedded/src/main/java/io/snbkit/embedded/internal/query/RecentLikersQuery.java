package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Edges;
import io.snbkit.embedded.internal.store.Messages;
import io.snbkit.embedded.internal.store.Persons;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.embedded.internal.store.Vertices;
import io.snbkit.sdk.operation.RecentLikers;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.function.BinaryOperator;

/** IC7 finds the persons who most recently liked one of a person's messages. */
final class RecentLikersQuery {
  private static final long MINUTE = Duration.ofMinutes(1).toMillis();

  private record Like(int liker, int message, long date) {}

  private RecentLikersQuery() {}

  static List<RecentLikers.Row> run(Snapshot graph, RecentLikers read) {
    int author = graph.person(read.personId());
    if (author == Vertices.NONE) {
      return List.of();
    }
    Persons persons = graph.persons();
    Messages messages = graph.messages();
    Comparator<Like> newestFirst = Comparator.comparingLong(Like::date).reversed();
    BinaryOperator<Like> latest =
        BinaryOperator.minBy(newestFirst.thenComparingLong(like -> messages.id(like.message())));
    Int2ObjectMap<Like> byLiker = new Int2ObjectOpenHashMap<>();
    graph.forEachMessage(
        author,
        message -> {
          for (Edges.Cursor like = messages.likers.of(message, graph.stamp()); like.next(); ) {
            byLiker.merge(like.target(), new Like(like.target(), message, like.date()), latest);
          }
        });
    TopRows<Like> top =
        new TopRows<>(
            read.limit(), newestFirst.thenComparingLong(like -> persons.id(like.liker())));
    byLiker.values().forEach(top::offer);
    FriendLookup friends = new FriendLookup(graph, author);
    return top.rows(
        like ->
            new RecentLikers.Row(
                persons.id(like.liker()),
                persons.firstName.get(like.liker()),
                persons.lastName.get(like.liker()),
                Instant.ofEpochMilli(like.date()),
                messages.id(like.message()),
                messages.text(like.message()),
                (int)
                    Math.floorDiv(like.date() - messages.creationDate.get(like.message()), MINUTE),
                !friends.isFriend(like.liker())));
  }
}
