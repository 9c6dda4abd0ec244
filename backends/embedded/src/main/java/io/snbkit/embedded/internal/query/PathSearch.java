package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Edges;
import io.snbkit.embedded.internal.store.Snapshot;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/** Searches from both ends, always widening the smaller ring, until the two sides meet. */
final class PathSearch {
  private final List<int[]> fromStart = new ArrayList<>();
  private final List<int[]> fromEnd = new ArrayList<>();
  private final Snapshot graph;
  private int[] meeting;

  PathSearch(Snapshot graph, long startId, long endId) {
    this.graph = graph;
    Neighbourhood start = new Neighbourhood(graph, graph.person(startId));
    Neighbourhood end = new Neighbourhood(graph, graph.person(endId), ScratchArrays.spareSet());
    fromStart.add(start.ring());
    fromEnd.add(end.ring());
    meeting = reached(start.ring(), end);
    while (meeting.length == 0 && start.ring().length > 0 && end.ring().length > 0) {
      boolean widenStart = start.ring().length <= end.ring().length;
      int[] ring = (widenStart ? start : end).nextRing();
      (widenStart ? fromStart : fromEnd).add(ring);
      meeting = reached(ring, widenStart ? end : start);
    }
  }

  private static int[] reached(int[] ring, Neighbourhood otherSide) {
    return Arrays.stream(ring).filter(otherSide::hasReached).toArray();
  }

  /** Returns the number of friendships on a shortest path, or -1 if there is no path. */
  int length() {
    return meeting.length == 0 ? -1 : fromStart.size() + fromEnd.size() - 2;
  }

  /** Returns, for each position from start to end, the persons who are there on a shortest path. */
  List<IntSet> layers() {
    Deque<IntSet> layers = new ArrayDeque<>();
    layers.add(new IntOpenHashSet(meeting));
    for (int distance = fromStart.size() - 2; distance >= 0; distance--) {
      layers.addFirst(friendsAmong(layers.getFirst(), fromStart.get(distance)));
    }
    for (int distance = fromEnd.size() - 2; distance >= 0; distance--) {
      layers.addLast(friendsAmong(layers.getLast(), fromEnd.get(distance)));
    }
    return List.copyOf(layers);
  }

  private IntSet friendsAmong(IntSet layer, int[] ring) {
    VertexSet candidates = ScratchArrays.spareSet();
    for (int person : ring) {
      candidates.add(person);
    }
    IntSet found = new IntOpenHashSet();
    for (int person : layer.toIntArray()) {
      for (Edges.Cursor friend = graph.friends(person); friend.next(); ) {
        if (candidates.contains(friend.target())) {
          found.add(friend.target());
        }
      }
    }
    return found;
  }
}
