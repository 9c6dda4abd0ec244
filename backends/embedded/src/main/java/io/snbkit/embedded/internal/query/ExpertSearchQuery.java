package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Edges;
import io.snbkit.embedded.internal.store.IntSets;
import io.snbkit.embedded.internal.store.Messages;
import io.snbkit.embedded.internal.store.NamedVertices;
import io.snbkit.embedded.internal.store.Persons;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.embedded.internal.store.Vertices;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.operation.ExpertSearch;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;

/** IC12 finds the friends who replied most often to posts with a tag of the given class. */
final class ExpertSearchQuery {
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Expert(int person, int replies, int[] tags) {}

  private ExpertSearchQuery() {}

  static List<ExpertSearch.Row> run(Snapshot graph, ExpertSearch read, Semantics semantics) {
    Persons persons = graph.persons();
    NamedVertices tags = graph.graph().tags;
    BitSet classes = classesBelow(graph.graph().tagClasses, read.tagClassName());
    int[] namesakes = semantics.ic12MatchesTagName() ? tags.named(read.tagClassName()) : new int[0];
    IntPredicate qualifies =
        tag -> classes.get(tags.parent.get(tag)) || IntSets.contains(namesakes, tag);
    TopRows<Expert> top =
        new TopRows<>(
            read.limit(),
            Comparator.comparingInt(Expert::replies)
                .reversed()
                .thenComparingLong(expert -> persons.id(expert.person())));
    for (int friend : Neighbourhood.friends(graph, read.personId())) {
      VertexSet topics = ScratchArrays.spareSet();
      int replies = countReplies(graph, friend, qualifies, topics);
      if (replies > 0) {
        top.offer(new Expert(friend, replies, topics.from(0)));
      }
    }
    return top.rows(
        expert ->
            new ExpertSearch.Row(
                persons.id(expert.person()),
                persons.firstName.get(expert.person()),
                persons.lastName.get(expert.person()),
                Arrays.stream(expert.tags()).sorted().mapToObj(tags.name::get).distinct().toList(),
                expert.replies()));
  }

  /** Counts a person's replies to posts with a qualifying tag, and collects those tags. */
  private static int countReplies(
      Snapshot graph, int person, IntPredicate qualifies, VertexSet topics) {
    Messages messages = graph.messages();
    int replies = 0;
    for (Edges.Cursor comment = graph.comments(person); comment.next(); ) {
      int parent = messages.parent.get(comment.target());
      if (messages.isPost(parent)) {
        boolean counts = false;
        for (int tag : messages.tags.get(parent)) {
          if (qualifies.test(tag)) {
            topics.add(tag);
            counts = true;
          }
        }
        replies += counts ? 1 : 0;
      }
    }
    return replies;
  }

  /** Returns the named class and its descendants at any depth. */
  private static BitSet classesBelow(NamedVertices classes, String name) {
    int[] named = classes.named(name);
    BitSet below = new BitSet();
    for (int candidate = 0; candidate < classes.count(); candidate++) {
      for (int above = candidate; above != Vertices.NONE; above = classes.parent.get(above)) {
        if (IntSets.contains(named, above)) {
          below.set(candidate);
        }
      }
    }
    return below;
  }
}
