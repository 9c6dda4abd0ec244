package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.IntSets;
import io.snbkit.embedded.internal.store.Messages;
import io.snbkit.embedded.internal.store.NamedVertices;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.embedded.internal.store.UndatedEdges;
import io.snbkit.sdk.operation.TagCooccurrence;
import java.util.Comparator;
import java.util.List;

/** IC6 starts from the posts with the tag, which are far fewer than the neighbourhood's posts. */
final class TagCooccurrenceQuery {
  private TagCooccurrenceQuery() {}

  static List<TagCooccurrence.Row> run(Snapshot graph, TagCooccurrence read) {
    NamedVertices tags = graph.graph().tags;
    int[] given = tags.named(read.tagName());
    Messages messages = graph.messages();
    TwoHops near = new TwoHops(graph, read.personId());
    VertexCounts postsByTag = ScratchArrays.counts();
    for (int tag : given) {
      for (UndatedEdges.Cursor post = graph.graph().derived.taggedPosts.of(tag, graph.stamp());
          post.next(); ) {
        if (near.contains(messages.creator.get(post.target()))) {
          int[] onPost = messages.tags.get(post.target());
          if (isFirstAmong(given, tag, onPost)) {
            for (int other : onPost) {
              postsByTag.add(other, 1);
            }
          }
        }
      }
    }
    Comparator<ScoredVertex> order = ScoredVertex.highestFirst(tags.name::compare);
    return postsByTag
        .top(read.limit(), order, tag -> !IntSets.contains(given, tag))
        .rows(tag -> new TagCooccurrence.Row(tags.name.get(tag.vertex()), tag.count()));
  }

  /** Counts a post once, although it may have two tags with the given name. */
  private static boolean isFirstAmong(int[] given, int tag, int[] onPost) {
    for (int i = 0; given[i] != tag; i++) {
      if (IntSets.contains(onPost, given[i])) {
        return false;
      }
    }
    return true;
  }
}
