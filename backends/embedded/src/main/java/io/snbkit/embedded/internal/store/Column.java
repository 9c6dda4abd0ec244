package io.snbkit.embedded.internal.store;

/** Something that is kept for each vertex of a kind, and goes into an {@link Image} whole. */
interface Column {
  void save(ChunkWriter out, int rows);

  /** Into an empty column that nobody reads yet. */
  void restore(ChunkReader in, int rows);
}
