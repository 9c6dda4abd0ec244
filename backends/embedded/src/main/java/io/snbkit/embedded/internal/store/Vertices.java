package io.snbkit.embedded.internal.store;

import io.snbkit.sdk.AlreadyExistsException;
import io.snbkit.sdk.NotFoundException;
import java.util.List;
import java.util.stream.Stream;

/** The vertices of one kind, numbered from 0 in the order of their creation. */
public abstract class Vertices {
  /** This stands in place of a vertex number if there is no such vertex. */
  public static final int NONE = -1;

  /** Everything that was bulk loaded has this commit stamp. */
  public static final int LOADED = 0;

  static final int[] NO_INTS = {};

  private final String kind;
  private final LongColumn ids = new LongColumn();
  // Only the vertices that updates have added have a stamp here. They follow the loaded ones.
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

  /** Returns the vertex that has this id as of {@code stamp}, or {@link #NONE}. */
  public final int find(long id, int stamp) {
    int vertex = index.find(id);
    return vertex < loaded || stamps.get(vertex - loaded) <= stamp ? vertex : NONE;
  }

  /** Finds a vertex as {@link #find} does, but throws for an unknown id. */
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

  /** Refuses an id that any vertex has, committed or not. Only the writer may call this. */
  public final void requireAbsent(long id) {
    if (index.find(id) != NONE) {
      throw new AlreadyExistsException("a %s with the id %s already exists".formatted(kind, id));
    }
  }

  /** Only the writer may ask for the count, unless no update adds vertices of this kind. */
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

  /** Counts the vertices from a {@link GraphImage}, which were checked and linked before it. */
  public final int fromImage() {
    return fromImage;
  }

  /** Returns every column but the ids, in the order in which an image stores them. */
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

  /** Runs once every column has been restored. */
  void restored() {}
}
