package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Edges;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.embedded.internal.store.UndatedEdges;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.limits.AnswerMemoryBudget;
import io.snbkit.sdk.operation.TrustedPaths;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** IC14 counts the shortest paths before it lists any, and scores each person's replies once. */
final class TrustedPathsQuery {
  private static final int MAX_PATHS = 1_000_000;

  /** A person on a shortest path, with the edges that lead on towards the end. */
  private final class PathNode {
    final int person;
    // The id is boxed once, for all the paths that pass here.
    final Long id;
    final List<PathEdge> edges = new ArrayList<>(1);
    long paths;
    private @Nullable Int2IntOpenHashMap halvesByRecipient;

    PathNode(int person) {
      this.person = person;
      id = graph.persons().id(person);
    }

    int halvesTo(PathNode recipient) {
      if (halvesByRecipient == null) {
        halvesByRecipient = scoreReplies(person);
      }
      return halvesByRecipient.get(recipient.person);
    }
  }

  /** Weights are counted in halves, so that they add up exactly. */
  private record PathEdge(PathNode next, long halves) {}

  private record Visit(PathNode node, int position, long halves) {}

  private final Snapshot graph;
  private final VertexSet onPaths = ScratchArrays.spareSet();

  private TrustedPathsQuery(Snapshot graph, List<IntSet> layers) {
    this.graph = graph;
    layers.forEach(layer -> layer.forEach((IntConsumer) onPaths::add));
  }

  static List<TrustedPaths.Row> run(Snapshot graph, TrustedPaths read) {
    PathSearch search = new PathSearch(graph, read.person1Id(), read.person2Id());
    if (search.length() < 0) {
      return List.of();
    }
    List<IntSet> layers = search.layers();
    TrustedPathsQuery query = new TrustedPathsQuery(graph, layers);
    PathNode start = query.link(layers);
    try (AnswerMemoryBudget budget = new AnswerMemoryBudget()) {
      List<TrustedPaths.Row> rows = query.list(start, search.length(), budget);
      rows.sort(Comparator.comparingDouble(TrustedPaths.Row::pathWeight).reversed());
      return List.copyOf(rows);
    }
  }

  /** Links the layers from the last one back, and returns the only node of the first layer. */
  private PathNode link(List<IntSet> layers) {
    Int2ObjectMap<PathNode> later = new Int2ObjectOpenHashMap<>();
    for (int position = layers.size() - 1; position >= 0; position--) {
      Int2ObjectMap<PathNode> nodes = new Int2ObjectOpenHashMap<>();
      long paths = 0;
      for (int person : layers.get(position).toIntArray()) {
        PathNode node = node(person, later);
        nodes.put(person, node);
        paths += node.paths;
        // The start leads to every node, so the count of paths never falls on the way back.
        if (paths > MAX_PATHS) {
          throw new InvalidArgumentException(
              "more than %s shortest paths join these persons, which is the limit of IC14; IC13 gives their length"
                  .formatted(MAX_PATHS));
        }
      }
      later = nodes;
    }
    return later.values().iterator().next();
  }

  private PathNode node(int person, Int2ObjectMap<PathNode> later) {
    PathNode node = new PathNode(person);
    if (later.isEmpty()) {
      node.paths = 1;
      return node;
    }
    for (Edges.Cursor friend = graph.friends(person); friend.next(); ) {
      PathNode next = later.get(friend.target());
      if (next != null) {
        node.edges.add(new PathEdge(next, (long) node.halvesTo(next) + next.halvesTo(node)));
        node.paths += next.paths;
      }
    }
    return node;
  }

  private Int2IntOpenHashMap scoreReplies(int replier) {
    graph.cancellation().check();
    Int2IntOpenHashMap halves = new Int2IntOpenHashMap(0);
    UndatedEdges replies = graph.graph().derived.authorsRepliedTo;
    for (UndatedEdges.Cursor reply = replies.of(replier, graph.stamp()); reply.next(); ) {
      int recipient = reply.target() / 2;
      if (onPaths.contains(recipient)) {
        halves.addTo(recipient, 1 + reply.target() % 2);
      }
    }
    return halves;
  }

  /** Lists the paths depth first. It does not recurse, since a path may pass every person. */
  private List<TrustedPaths.Row> list(PathNode start, int length, AnswerMemoryBudget budget) {
    List<TrustedPaths.Row> rows = new ArrayList<>();
    Long[] ids = new Long[length + 1];
    Deque<Visit> visits = new ArrayDeque<>(List.of(new Visit(start, 0, 0)));
    while (!visits.isEmpty()) {
      graph.cancellation().check();
      Visit visit = visits.remove();
      ids[visit.position()] = visit.node().id;
      if (visit.position() == length) {
        rows.add(budget.hold(new TrustedPaths.Row(List.of(ids), visit.halves() / 2.0)));
      }
      List<PathEdge> edges = visit.node().edges;
      for (int i = edges.size() - 1; i >= 0; i--) {
        PathEdge edge = edges.get(i);
        visits.push(new Visit(edge.next(), visit.position() + 1, visit.halves() + edge.halves()));
      }
    }
    return rows;
  }
}
