package io.snbkit.bi.catalogue;

/** The type of a parameter, of a column of an answer, or of a column of a data set's file. */
public enum FieldType {
  /** An id, as a {@code Long}. */
  ID,
  /** Any other whole number. It is an {@code Integer}, but a {@code Long} in an answer. */
  INT,
  /** A {@code Double}. */
  FLOAT,
  /** A {@code Boolean}. */
  BOOL,
  /** A {@code String}. */
  STRING,
  /** A list of strings, which a file joins with semicolons. */
  STRING_LIST,
  /** A day, as the {@code Instant} of its midnight in UTC. */
  DATE,
  /** An {@code Instant} in whole milliseconds. */
  DATETIME
}
