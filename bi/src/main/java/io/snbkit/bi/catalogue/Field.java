package io.snbkit.bi.catalogue;

/** A parameter or a column, under the name that LDBC's files give it. */
public record Field(String name, FieldType type) {}
