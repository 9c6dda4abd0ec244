package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.operation.RecentFriendMessages;
import java.util.List;

/** IC2 finds the newest messages of a person's friends, up to a date. */
final class RecentFriendMessagesQuery {
  private RecentFriendMessagesQuery() {}

  static List<RecentFriendMessages.Row> run(
      Snapshot graph, RecentFriendMessages read, Semantics semantics) {
    long latest =
        semantics.ic2IncludesMaxDate()
            ? read.maxDate().toEpochMilli()
            : Timelines.before(read.maxDate());
    int[] authors = Neighbourhood.friends(graph, read.personId());
    TopRows<ScoredVertex> newest =
        Timelines.newest(
            graph, authors, latest, read.limit(), ScoredVertex.thenById(graph.messages()));
    return Timelines.rows(graph, newest, RecentFriendMessages.Row::new);
  }
}
