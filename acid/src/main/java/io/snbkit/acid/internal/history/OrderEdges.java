package io.snbkit.acid.internal.history;

import io.snbkit.acid.internal.history.Dependency.Kind;
import io.snbkit.acid.internal.history.RecordedTransaction.Ending;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.List;

/**
 * Adds the dependencies of an {@link Order} to a graph, with at most four edges a transaction.
 *
 * <p>Each commit enters a junction of its own, and those junctions form a chain. A transaction
 * hangs on the junction of the last commit before it, and so follows all the earlier ones too. A
 * transaction with an unknown outcome may take effect at any later time, so it precedes nothing.
 */
final class OrderEdges {
  private static final int NONE = -1;

  private final List<RecordedTransaction> history;
  private final DependencyGraph graph;

  private OrderEdges(List<RecordedTransaction> history, DependencyGraph graph) {
    this.history = history;
    this.graph = graph;
  }

  /** Returns a graph with the order's edges too. The history is in the order of its ends. */
  static DependencyGraph addedTo(
      DependencyGraph data, List<RecordedTransaction> history, Order order) {
    if (order == Order.NONE) {
      return data;
    }
    OrderEdges edges = new OrderEdges(history, data.copy());
    if (order == Order.SESSION) {
      edges.addSessions();
    } else {
      edges.addRealTime();
      edges.addSessionsWithinATick();
    }
    return edges.graph;
  }

  private void addSessions() {
    Long2IntMap lastJunctions = new Long2IntOpenHashMap();
    for (int position = 0; position < history.size(); position++) {
      RecordedTransaction one = history.get(position);
      Long client = one.client();
      if (client != null) {
        int junction = lastJunctions.getOrDefault(client.longValue(), NONE);
        hang(position, junction);
        if (one.ending() == Ending.COMMITTED) {
          lastJunctions.put(client.longValue(), extend(junction, position, Kind.PROCESS));
        }
      }
    }
  }

  private void addRealTime() {
    int firstJunction = graph.vertices();
    LongList commitTimes = new LongArrayList();
    int junction = NONE;
    for (int position = 0; position < history.size(); position++) {
      RecordedTransaction one = history.get(position);
      int before = countBelow(commitTimes, one.start());
      hang(position, before == 0 ? NONE : firstJunction + before - 1);
      if (one.ending() == Ending.COMMITTED) {
        junction = extend(junction, position, Kind.REALTIME);
        commitTimes.add(one.end());
      }
    }
  }

  /** Equal times order nothing, unless one client knows which of the two came first. */
  private void addSessionsWithinATick() {
    Long2IntMap lastCommits = new Long2IntOpenHashMap();
    for (int position = 0; position < history.size(); position++) {
      RecordedTransaction one = history.get(position);
      Long client = one.client();
      if (client != null) {
        int last = lastCommits.getOrDefault(client.longValue(), NONE);
        if (last != NONE && history.get(last).end() == one.start()) {
          graph.add(last, position, Kind.PROCESS, null);
        }
        if (one.ending() == Ending.COMMITTED) {
          lastCommits.put(client.longValue(), position);
        }
      }
    }
  }

  private void hang(int transaction, int junction) {
    if (junction != NONE && history.get(transaction).ending() != Ending.ABORTED) {
      graph.add(junction, transaction, Kind.ONWARD, null);
    }
  }

  /** Adds a commit to the end of a chain, and returns the new end. */
  private int extend(int end, int commit, Kind kind) {
    int junction = graph.addJunction();
    graph.add(commit, junction, kind, null);
    if (end != NONE) {
      graph.add(end, junction, Kind.ONWARD, null);
    }
    return junction;
  }

  private static int countBelow(LongList sorted, long bound) {
    int low = 0;
    int high = sorted.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (sorted.getLong(middle) < bound) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
