package io.snbkit.acid.internal.history;

import io.snbkit.acid.internal.history.Dependency.Kind;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Optional;

/**
 * Tells which edges lie on a closed walk, and finds the shortest such walk through an edge.
 *
 * <p>A walk goes from state to state. Usually a vertex is one state. Where no two anti-dependencies
 * may follow each other, each vertex has a second state, which they enter and cannot leave.
 *
 * <p>Real-time order can tie a whole history into one component of millions of edges. So this class
 * works on arrays, where a graph library would make several objects for each edge.
 */
final class Walks {
  private static final int NOWHERE = -1;

  private final Subgraph part;
  private final DependencyGraph graph;
  private final int shift;
  private final int[] component;
  private long steps;

  private Walks(Subgraph part, int shift) {
    this.part = part;
    this.shift = shift;
    graph = part.graph;
    component = new int[graph.vertices() << shift];
    findComponents();
  }

  static Walks in(Subgraph part) {
    return new Walks(part, 0);
  }

  static Walks withNoTwoAntiInARow(Subgraph part) {
    return new Walks(part, 1);
  }

  /** Tells whether a closed walk takes the edge, after another that is no anti-dependency. */
  boolean isOnCycle(int edge) {
    int start = graph.from(edge) << shift;
    return component[start] == component[after(start, edge)];
  }

  /** Returns how many edges the searches have tried so far. */
  long steps() {
    return steps;
  }

  private int after(int state, int edge) {
    int second = state & shift;
    int first = graph.to(edge) << shift;
    return switch (graph.kind(edge)) {
      case RW -> second == 1 ? NOWHERE : first + shift;
      case ONWARD -> first + second;
      default -> first;
    };
  }

  private int firstSlot(int state) {
    return part.firstSlot[state >> shift];
  }

  private int endSlot(int state) {
    return part.firstSlot[(state >> shift) + 1];
  }

  /** This is Tarjan's algorithm, with stacks of its own in place of recursion. */
  private void findComponents() {
    Arrays.fill(component, NOWHERE);
    int[] number = new int[component.length];
    int[] lowest = new int[component.length];
    IntArrayList open = new IntArrayList();
    IntArrayList path = new IntArrayList();
    IntArrayList nextSlots = new IntArrayList();
    int count = 0;
    for (int root = 0; root < component.length; root++) {
      int entered = number[root] == 0 ? root : NOWHERE;
      while (entered != NOWHERE || !path.isEmpty()) {
        if (entered != NOWHERE) {
          number[entered] = ++count;
          lowest[entered] = count;
          open.push(entered);
          path.push(entered);
          nextSlots.push(firstSlot(entered));
          entered = NOWHERE;
        }
        int state = path.topInt();
        int slot = nextSlots.popInt();
        if (slot < endSlot(state)) {
          nextSlots.push(slot + 1);
          int next = after(state, part.edges[slot]);
          if (next != NOWHERE && number[next] == 0) {
            entered = next;
          } else if (next != NOWHERE && component[next] == NOWHERE) {
            lowest[state] = Math.min(lowest[state], number[next]);
          }
          continue;
        }
        path.popInt();
        if (lowest[state] < number[state]) {
          lowest[path.topInt()] = Math.min(lowest[path.topInt()], lowest[state]);
        } else {
          while (component[state] == NOWHERE) {
            component[open.popInt()] = state;
          }
        }
      }
    }
  }

  /** Searches breadth first. One search serves for many edges, so that its arrays are made once. */
  final class Search {
    private final boolean takesAnti;
    private final int[] visit = new int[component.length];
    private final int[] previous = new int[component.length];
    private final int[] reachedBy = new int[component.length];
    private final IntArrayList transactions = new IntArrayList();
    private final IntArrayList junctions = new IntArrayList();
    private int visits;
    private int goal;

    /** {@code takesAnti} says whether the way back may have anti-dependencies. */
    Search(boolean takesAnti) {
      this.takesAnti = takesAnti;
    }

    /** Returns the edges of a shortest closed walk of at most {@code longest} dependencies. */
    Optional<IntList> through(int edge, int longest) {
      visits++;
      goal = graph.from(edge) << shift;
      transactions.clear();
      junctions.clear();
      follow(goal, edge);
      passJunctions();
      int head = 0;
      for (int length = 2; length <= longest && head < transactions.size(); length++) {
        for (int end = transactions.size(); head < end; head++) {
          leave(transactions.getInt(head));
          passJunctions();
          if (visit[goal] == visits) {
            return Optional.of(walk());
          }
        }
      }
      return Optional.empty();
    }

    /** A junction adds nothing to the length, so what lies behind it is reached at once. */
    private void passJunctions() {
      while (!junctions.isEmpty() && visit[goal] != visits) {
        leave(junctions.popInt());
      }
    }

    private void leave(int state) {
      for (int slot = firstSlot(state); slot < endSlot(state); slot++) {
        steps++;
        if (takesAnti || graph.kind(part.edges[slot]) != Kind.RW) {
          follow(state, part.edges[slot]);
        }
      }
    }

    private void follow(int state, int edge) {
      int next = after(state, edge);
      if (next != NOWHERE && visit[next] != visits && component[next] == component[goal]) {
        visit[next] = visits;
        previous[next] = state;
        reachedBy[next] = edge;
        (graph.isJunction(next >> shift) ? junctions : transactions).push(next);
      }
    }

    private IntList walk() {
      IntList edges = new IntArrayList();
      int state = goal;
      do {
        edges.add(reachedBy[state]);
        state = previous[state];
      } while (state != goal);
      Collections.reverse(edges);
      return edges;
    }
  }
}
