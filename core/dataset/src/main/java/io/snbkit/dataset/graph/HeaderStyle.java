package io.snbkit.dataset.graph;

/** Whose names the headers of a graph's files have. */
public enum HeaderStyle {
  /** The names are like {@code id} and {@code Person.id}. */
  DATAGEN,
  /** The names are those of {@code neo4j-admin import}, such as {@code id:ID(Person)}. */
  NEO4J
}
