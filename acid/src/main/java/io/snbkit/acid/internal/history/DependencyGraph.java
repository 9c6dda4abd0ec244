package io.snbkit.acid.internal.history;

import io.snbkit.acid.internal.history.Dependency.Kind;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Holds the dependencies of a history as numbered edges, in a few bytes each.
 *
 * <p>The first vertices are the transactions, and the rest are junctions. Where each of many
 * transactions precedes each of many others, the edges meet in a junction, so that their number is
 * a sum and not a product. A path from a transaction through junctions to the next transaction
 * stands for one dependency, and must never lead back to where it began.
 */
final class DependencyGraph {
  private final int transactions;
  private int vertices;
  private final IntList sources = new IntArrayList();
  private final IntList targets = new IntArrayList();
  private final List<Kind> kinds = new ArrayList<>();
  private final List<@Nullable Append> appends = new ArrayList<>();

  DependencyGraph(int transactions) {
    this.transactions = transactions;
    vertices = transactions;
  }

  DependencyGraph copy() {
    DependencyGraph copy = new DependencyGraph(transactions);
    copy.vertices = vertices;
    copy.sources.addAll(sources);
    copy.targets.addAll(targets);
    copy.kinds.addAll(kinds);
    copy.appends.addAll(appends);
    return copy;
  }

  int addJunction() {
    return vertices++;
  }

  /** Adds an edge, unless a transaction would depend on itself. */
  void add(int from, int to, Kind kind, @Nullable Append append) {
    if (from != to) {
      sources.add(from);
      targets.add(to);
      kinds.add(kind);
      appends.add(append);
    }
  }

  int vertices() {
    return vertices;
  }

  int edges() {
    return sources.size();
  }

  boolean isJunction(int vertex) {
    return vertex >= transactions;
  }

  int from(int edge) {
    return sources.getInt(edge);
  }

  int to(int edge) {
    return targets.getInt(edge);
  }

  Kind kind(int edge) {
    return kinds.get(edge);
  }

  /** Returns the dependencies along a path that begins and ends at a transaction. */
  List<Dependency> along(IntList path) {
    List<Dependency> dependencies = new ArrayList<>();
    int first = 0;
    for (int position = 0; position < path.size(); position++) {
      int last = path.getInt(position);
      if (!isJunction(to(last))) {
        int entry = path.getInt(first);
        dependencies.add(new Dependency(from(entry), to(last), kind(entry), appends.get(last)));
        first = position + 1;
      }
    }
    return dependencies;
  }
}
