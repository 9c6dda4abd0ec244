package io.snbkit.embedded.internal.store;

/** A value for each vertex of one kind. A {@link GraphImage} stores the whole column. */
interface Column {
  void save(ChunkWriter out, int rows);

  /** Fills the column, which must be empty and have no reader yet. */
  void restore(ChunkReader in, int rows);
}
