package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Edges;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.embedded.internal.store.TextColumn;
import io.snbkit.sdk.operation.NewTopics;
import java.util.Comparator;
import java.util.List;

/** IC4 finds the tags that friends put on posts in an interval, and never before it. */
final class NewTopicsQuery {
  private NewTopicsQuery() {}

  static List<NewTopics.Row> run(Snapshot graph, NewTopics read) {
    long first = read.startDate().toEpochMilli();
    long last = Timelines.lastOf(read.startDate(), read.durationDays());
    VertexCounts postsByTag = ScratchArrays.counts();
    VertexSet usedEarlier = ScratchArrays.spareSet();
    for (int friend : Neighbourhood.friends(graph, read.personId())) {
      for (Edges.Cursor post = graph.persons().posts.upTo(friend, graph.stamp(), last);
          post.next(); ) {
        for (int tag : graph.messages().tags.get(post.target())) {
          if (post.date() < first) {
            usedEarlier.add(tag);
          } else {
            postsByTag.add(tag, 1);
          }
        }
      }
    }

    TextColumn names = graph.graph().tags.name;
    Comparator<ScoredVertex> order = ScoredVertex.highestFirst(names::compare);
    return postsByTag
        .top(read.limit(), order, tag -> !usedEarlier.contains(tag))
        .rows(tag -> new NewTopics.Row(names.get(tag.vertex()), tag.count()));
  }
}
