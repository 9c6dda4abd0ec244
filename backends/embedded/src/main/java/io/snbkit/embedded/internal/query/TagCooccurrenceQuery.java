package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Edges;
import io.snbkit.embedded.internal.store.IntSets;
import io.snbkit.embedded.internal.store.NamedVertices;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.sdk.operation.TagCooccurrence;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Arrays;
import java.util.List;

/** IC6. */
final class TagCooccurrenceQuery {
  private TagCooccurrenceQuery() {}

  static List<TagCooccurrence.Row> run(Snapshot graph, TagCooccurrence read) {
    NamedVertices tags = graph.graph().tags;
    int[] given = tags.named(read.tagName());
    Int2IntOpenHashMap postsByTag = new Int2IntOpenHashMap();
    for (int person : Circle.withinTwoHops(graph, read.personId())) {
      for (Edges.Cursor post = graph.posts(person); post.next(); ) {
        int[] onPost = graph.messages().tags.get(post.target());
        if (IntSets.overlap(onPost, given)) {
          for (int tag : onPost) {
            postsByTag.addTo(tag, 1);
          }
        }
      }
    }
    Arrays.stream(given).forEach(postsByTag::remove);
    return Scored.top(postsByTag, read.limit(), Scored.highestFirst(tags.name::compare))
        .rows(tag -> new TagCooccurrence.Row(tags.name.get(tag.vertex()), tag.count()));
  }
}
