package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Edges;
import io.snbkit.embedded.internal.store.Forums;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.sdk.operation.NewGroups;
import java.util.List;

/** IC5 counts a post only if its own author joined its forum after the given date. */
final class NewGroupsQuery {
  private NewGroupsQuery() {}

  static List<NewGroups.Row> run(Snapshot graph, NewGroups read) {
    long minDate = read.minDate().toEpochMilli();
    int[] joiners = Neighbourhood.withinTwoHops(graph, read.personId());
    VertexCounts posts = ScratchArrays.counts();
    count(graph, graph.graph().derived.memberPosts, joiners, minDate, posts, 1);
    // A forum without such a post matters only if too few have one.
    if (posts.size() < read.limit()) {
      count(graph, graph.persons().memberships, joiners, minDate, posts, 0);
    }
    Forums forums = graph.graph().forums;
    return posts
        .top(read.limit(), ScoredVertex.thenById(forums), forum -> true)
        .rows(forum -> new NewGroups.Row(forums.title.get(forum.vertex()), forum.count()));
  }

  private static void count(
      Snapshot graph, Edges toForums, int[] joiners, long minDate, VertexCounts posts, int each) {
    for (int person : joiners) {
      graph.cancellation().check();
      for (Edges.Cursor forum = toForums.of(person, graph.stamp());
          forum.next() && forum.date() > minDate; ) {
        posts.add(forum.target(), each);
      }
    }
  }
}
