package io.snbkit.embedded.internal.store;

import io.snbkit.sdk.AlreadyExistsException;
import io.snbkit.sdk.NotFoundException;

/** The vertices of one kind, numbered from 0 in the order of their creation. */
public abstract class Vertices {
  /** In place of a vertex number: there is no such vertex. */
  public static final int NONE = -1;

  /** The commit stamp of everything that was bulk loaded. */
  public static final int LOADED = 0;

  static final int[] NO_INTS = {};

  private final String kind;
  private final LongColumn ids = new LongColumn();
  private final IntColumn stamps = new IntColumn();
  private final IdIndex index = new IdIndex(ids);
  private int count;

  Vertices(String kind) {
    this.kind = kind;
  }

  public final long id(int vertex) {
    return ids.get(vertex);
  }

  /** The vertex that has this id as of {@code stamp}, or {@link #NONE}. */
  public final int find(long id, int stamp) {
    int vertex = index.find(id);
    return vertex != NONE && stamps.get(vertex) <= stamp ? vertex : NONE;
  }

  /** As {@link #find}, but an unknown id is an error. */
  public final int require(long id, int stamp) {
    int vertex = find(id, stamp);
    if (vertex == NONE) {
      throw notFound(kind, id);
    }
    return vertex;
  }

  static NotFoundException notFound(String kind, long id) {
    return new NotFoundException(
        "no %s has the id %s; check that it comes from this data set".formatted(kind, id));
  }

  /** For the writer only: refuses an id that any vertex has, committed or not. */
  public final void requireAbsent(long id) {
    if (index.find(id) != NONE) {
      throw new AlreadyExistsException("a %s with the id %s already exists".formatted(kind, id));
    }
  }

  /** For the writer only, unless the kind is one that no update adds to. */
  public final int count() {
    return count;
  }

  public final String describe(int vertex) {
    return kind + " " + id(vertex);
  }

  final int addId(long id, int stamp) {
    int vertex = count++;
    ids.set(vertex, id);
    stamps.set(vertex, stamp);
    index.add(vertex);
    return vertex;
  }
}
