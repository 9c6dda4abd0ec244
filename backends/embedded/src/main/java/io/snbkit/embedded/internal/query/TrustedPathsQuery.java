package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Edges;
import io.snbkit.embedded.internal.store.Messages;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.TrustedPaths;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** IC14. Paths grow layer by layer and share their beginnings; each person is scored once. */
final class TrustedPathsQuery {
  static final int MAX_PATHS = 1_000_000;

  /** The end of a path so far. Weights are counted in halves, so that they add up exactly. */
  private record Step(int person, long halves, @Nullable Step previous) {}

  private final Snapshot graph;
  private final Map<Integer, Int2IntOpenHashMap> halvesByRecipient = new HashMap<>();

  private TrustedPathsQuery(Snapshot graph) {
    this.graph = graph;
  }

  static List<TrustedPaths.Row> run(Snapshot graph, TrustedPaths read) {
    PathSearch search = new PathSearch(graph, read.person1Id(), read.person2Id());
    if (search.length() < 0) {
      return List.of();
    }
    TrustedPathsQuery query = new TrustedPathsQuery(graph);
    List<IntSet> layers = search.layers();
    List<Step> paths = List.of(new Step(graph.person(read.person1Id()), 0, null));
    for (IntSet layer : layers.subList(1, layers.size())) {
      paths = query.extend(paths, layer);
    }
    return paths.stream()
        .sorted(Comparator.comparingLong(Step::halves).reversed())
        .map(query::row)
        .toList();
  }

  private List<Step> extend(List<Step> paths, IntSet layer) {
    List<Step> longer = new ArrayList<>();
    for (Step path : paths) {
      for (Edges.Cursor friend = graph.friends(path.person()); friend.next(); ) {
        int next = friend.target();
        if (layer.contains(next)) {
          longer.add(
              new Step(
                  next,
                  path.halves() + halves(path.person(), next) + halves(next, path.person()),
                  path));
        }
      }
      // Every beginning leads to the end, so their number never falls.
      if (longer.size() > MAX_PATHS) {
        throw new InvalidArgumentException(
            "more than %s shortest paths join these persons, which is the limit of IC14"
                .formatted(MAX_PATHS));
      }
    }
    return longer;
  }

  private int halves(int replier, int recipient) {
    return halvesByRecipient.computeIfAbsent(replier, this::scoreReplies).get(recipient);
  }

  private Int2IntOpenHashMap scoreReplies(int replier) {
    Messages messages = graph.messages();
    Int2IntOpenHashMap halves = new Int2IntOpenHashMap();
    for (Edges.Cursor comment = graph.comments(replier); comment.next(); ) {
      int parent = messages.parent.get(comment.target());
      halves.addTo(messages.creator.get(parent), messages.isPost(parent) ? 2 : 1);
    }
    return halves;
  }

  private TrustedPaths.Row row(Step last) {
    Deque<Long> ids = new ArrayDeque<>();
    for (Step step = last; step != null; step = step.previous()) {
      ids.addFirst(graph.persons().id(step.person()));
    }
    return new TrustedPaths.Row(List.copyOf(ids), last.halves() / 2.0);
  }
}
