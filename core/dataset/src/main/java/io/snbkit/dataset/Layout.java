package io.snbkit.dataset;

/** The four ways in which Datagen lays a graph out in CSV files. */
public enum Layout {
  /** Every relation and every list has its own file. */
  BASIC,
  /** A person's emails and languages are columns of the person file. */
  COMPOSITE,
  /** To-one relations are columns of the entity files. */
  MERGE_FOREIGN,
  /** Both lists and to-one relations are columns. */
  COMPOSITE_MERGE_FOREIGN;

  /** Tells whether emails and languages are columns of the person file. */
  public boolean hasListColumns() {
    return this == COMPOSITE || this == COMPOSITE_MERGE_FOREIGN;
  }

  /** Tells whether to-one relations are columns of the entity files. */
  public boolean hasForeignKeys() {
    return this == MERGE_FOREIGN || this == COMPOSITE_MERGE_FOREIGN;
  }
}
