package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Edges;
import io.snbkit.embedded.internal.store.Forums;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.sdk.operation.NewGroups;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.BitSet;
import java.util.List;

/** IC5. A post counts only if its own author joined its forum after the date. */
final class NewGroupsQuery {
  private NewGroupsQuery() {}

  static List<NewGroups.Row> run(Snapshot graph, NewGroups read) {
    long minDate = read.minDate().toEpochMilli();
    Int2IntOpenHashMap postsByForum = new Int2IntOpenHashMap();
    BitSet joined = new BitSet();
    for (int person : Circle.withinTwoHops(graph, read.personId())) {
      for (Edges.Cursor forum = graph.persons().memberships.of(person, graph.stamp());
          forum.next() && forum.date() > minDate; ) {
        joined.set(forum.target());
        postsByForum.addTo(forum.target(), 0);
      }
      if (!joined.isEmpty()) {
        for (Edges.Cursor post = graph.posts(person); post.next(); ) {
          int forum = graph.messages().parent.get(post.target());
          if (joined.get(forum)) {
            postsByForum.addTo(forum, 1);
          }
        }
        joined.clear();
      }
    }
    Forums forums = graph.graph().forums;
    return Scored.top(postsByForum, read.limit(), Scored.thenById(forums))
        .rows(forum -> new NewGroups.Row(forums.title.get(forum.vertex()), forum.count()));
  }
}
