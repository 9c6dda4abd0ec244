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
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;

/** IC12. */
final class ExpertSearchQuery {
  private record Expert(int person, int replies, IntSet tags) {}

  private ExpertSearchQuery() {}

  static List<ExpertSearch.Row> run(Snapshot graph, ExpertSearch read, Semantics semantics) {
    Persons persons = graph.persons();
    NamedVertices tags = graph.graph().tags;
    BitSet classes = classesBelow(graph.graph().tagClasses, read.tagClassName());
    int[] namesakes = semantics.ic12MatchesTagName() ? tags.named(read.tagClassName()) : new int[0];
    IntPredicate qualifies =
        tag -> classes.get(tags.parent.get(tag)) || IntSets.contains(namesakes, tag);
    Top<Expert> top =
        new Top<>(
            read.limit(),
            Comparator.comparingInt(Expert::replies)
                .reversed()
                .thenComparingLong(expert -> persons.id(expert.person())));
    for (int friend : Circle.friends(graph, read.personId())) {
      Expert expert = assess(graph, friend, qualifies);
      if (expert.replies() > 0) {
        top.offer(expert);
      }
    }
    return top.rows(
        expert ->
            new ExpertSearch.Row(
                persons.id(expert.person()),
                persons.firstName.get(expert.person()),
                persons.lastName.get(expert.person()),
                expert.tags().intStream().sorted().mapToObj(tags.name::get).distinct().toList(),
                expert.replies()));
  }

  private static Expert assess(Snapshot graph, int person, IntPredicate qualifies) {
    Messages messages = graph.messages();
    IntSet tags = new IntOpenHashSet();
    int replies = 0;
    for (Edges.Cursor comment = graph.comments(person); comment.next(); ) {
      int parent = messages.parent.get(comment.target());
      if (messages.isPost(parent)) {
        boolean counts = false;
        for (int tag : messages.tags.get(parent)) {
          if (qualifies.test(tag)) {
            tags.add(tag);
            counts = true;
          }
        }
        replies += counts ? 1 : 0;
      }
    }
    return new Expert(person, replies, tags);
  }

  /** The named class and its descendants at any depth. */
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
