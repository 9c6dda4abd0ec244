package io.snbkit.embedded.internal.store;

import io.snbkit.sdk.AlreadyExistsException;
import io.snbkit.sdk.NotFoundException;
import java.util.List;
import java.util.stream.Stream;

/** The vertices of one kind, numbered from 0 in the order of their creation. */
public abstract class Vertices {
  /** In place of a vertex number: there is no such vertex. */
  public static final int NONE = -1;

  /** The commit stamp of everything that was bulk loaded. */
  public static final int LOADED = 0;

  static final int[] NO_INTS = {};

  private final String kind;
  private final LongColumn ids = new LongColumn();
  // Only of the vertices that updates have added, which follow the loaded ones.
  private final IntColumn stamps = new IntColumn();
  private final IdIndex index = new IdIndex(ids);
  private int count;
  private int loaded;
  private int fromImage;

  Vertices(String kind) {
    this.kind = kind;
  }

  public final long id(int vertex) {
    return ids.get(vertex);
  }

  /** The vertex that has this id as of {@code stamp}, or {@link #NONE}. */
  public final int find(long id, int stamp) {
    int vertex = index.find(id);
    return vertex < loaded || stamps.get(vertex - loaded) <= stamp ? vertex : NONE;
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
    if (stamp == LOADED) {
      loaded = count;
    } else {
      stamps.set(vertex - loaded, stamp);
    }
    index.add(vertex);
    return vertex;
  }

  /** How many came from an {@link Image}, and so were checked and linked when that was made. */
  public final int fromImage() {
    return fromImage;
  }

  /** All but the ids, in the order in which an image has them. */
  abstract List<Column> columns();

  final List<Column> storedColumns() {
    Column idColumn =
        new Column() {
          @Override
          public void save(ChunkWriter out, int rows) {
            ids.save(out, rows);
          }

          @Override
          public void restore(ChunkReader in, int rows) {
            ids.restore(in, rows);
            index.rebuild(rows);
            count = rows;
            loaded = rows;
            fromImage = rows;
          }
        };
    return Stream.concat(Stream.of(idColumn), columns().stream()).toList();
  }

  /** Follows once every column is restored. */
  void restored() {}
}
