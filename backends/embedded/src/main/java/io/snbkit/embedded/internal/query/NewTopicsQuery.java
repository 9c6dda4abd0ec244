package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Edges;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.embedded.internal.store.TextColumn;
import io.snbkit.sdk.operation.NewTopics;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.BitSet;
import java.util.List;

/** IC4. */
final class NewTopicsQuery {
  private NewTopicsQuery() {}

  static List<NewTopics.Row> run(Snapshot graph, NewTopics read) {
    long first = read.startDate().toEpochMilli();
    long last = Timelines.lastOf(read.startDate(), read.durationDays());
    Int2IntOpenHashMap postsByTag = new Int2IntOpenHashMap();
    BitSet usedEarlier = new BitSet();
    for (int friend : Circle.friends(graph, read.personId())) {
      for (Edges.Cursor post = graph.persons().posts.upTo(friend, graph.stamp(), last);
          post.next(); ) {
        for (int tag : graph.messages().tags.get(post.target())) {
          if (post.date() < first) {
            usedEarlier.set(tag);
          } else {
            postsByTag.addTo(tag, 1);
          }
        }
      }
    }
    usedEarlier.stream().forEach(postsByTag::remove);
    TextColumn names = graph.graph().tags.name;
    return Scored.top(postsByTag, read.limit(), Scored.highestFirst(names::compare))
        .rows(tag -> new NewTopics.Row(names.get(tag.vertex()), tag.count()));
  }
}
