package io.snbkit.embedded.internal.store;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Places, organisations, tags or tag classes, which only the load adds. Each has a name. */
public final class NamedVertices extends Vertices {
  public final TextColumn name = new TextColumn();

  /** The parent is the enclosing place, an organisation's place, a tag's class or a superclass. */
  public final IntColumn parent = new IntColumn();

  private final IntColumn isSearchable = new IntColumn();
  private final Map<String, int[]> byName = new HashMap<>();

  NamedVertices(String kind) {
    super(kind);
  }

  /** {@link #named} finds the vertex only if it is {@code searchable}. */
  public void add(long id, String vertexName, boolean searchable) {
    requireAbsent(id);
    int vertex = addId(id, LOADED);
    name.add(vertex, vertexName);
    parent.set(vertex, NONE);
    isSearchable.set(vertex, searchable ? 1 : 0);
    index(vertex);
  }

  private void index(int vertex) {
    if (isSearchable.get(vertex) == 1) {
      String vertexName = name.get(vertex);
      byName.put(vertexName, IntSets.with(named(vertexName), vertex));
    }
  }

  @Override
  void restored() {
    IntStream.range(0, count()).forEach(this::index);
  }

  /** Returns the vertices with this name. There may be several, since names need not be unique. */
  public int[] named(String vertexName) {
    return byName.getOrDefault(vertexName, NO_INTS);
  }

  @Override
  List<Column> columns() {
    return List.of(name, parent, isSearchable);
  }
}
