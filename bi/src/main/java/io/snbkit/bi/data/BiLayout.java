package io.snbkit.bi.data;

/** Where a data set keeps the 13 edges of which a vertex has at most one. */
public enum BiLayout {
  /** They are columns of the vertices' files, as in {@code composite-merged-fk}. */
  MERGED,
  /** They have folders of their own, as in {@code composite-projected-fk}. */
  PROJECTED
}
