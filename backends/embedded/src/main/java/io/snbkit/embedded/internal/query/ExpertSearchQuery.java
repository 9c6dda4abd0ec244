package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.IntSets;
import io.snbkit.embedded.internal.store.NamedVertices;
import io.snbkit.embedded.internal.store.Persons;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.embedded.internal.store.UndatedEdges;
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
    graph.cancellation().check();
    int replies = 0;
    boolean counts = false;
    for (UndatedEdges.Cursor edge = graph.graph().derived.tagsRepliedTo.of(person, graph.stamp());
        edge.next(); ) {
      int tag = edge.target() / 2;
      if (qualifies.test(tag)) {
        topics.add(tag);
        counts = true;
      }
      // The walk goes backwards, so a reply ends with its first tag.
      if (edge.target() % 2 == 1) {
        replies += counts ? 1 : 0;
        counts = false;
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
