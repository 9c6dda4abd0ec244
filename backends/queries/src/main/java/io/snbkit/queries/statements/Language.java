package io.snbkit.queries.statements;

import java.util.Arrays;
import java.util.Optional;

/** A query language, which decides what counts as a parameter, a literal and a comment. */
public enum Language {
  /** A colon is no parameter in a cast, in a slice, after a variable or after a backslash. */
  SQL(
      "sql",
      "(?:(?<![\\w:\\\\]):|(?<![\\w$])\\$)(?<name>[A-Za-z_]\\w*(?:\\.[A-Za-z]\\w*)?)",
      "//|\"\"|\\\\\\\\|(?<=')\\\\(?='(?:[\\s,;)]|$))"),
  /** A colon starts a label, and two hyphens are an edge. */
  CYPHER("cypher|cql|gql", "\\$(?<name>[A-Za-z_]\\w*)", "--|\"\"|\\\\[\\\\'\"]");

  private final String extensions;
  private final String parameter;
  private final String plainText;

  Language(String extensions, String parameter, String plainText) {
    this.extensions = extensions;
    this.parameter = parameter;
    this.plainText = plainText;
  }

  /** Finds the language of a file's extension, which is in lower case. */
  static Optional<Language> ofExtension(String extension) {
    return Arrays.stream(values()).filter(one -> extension.matches(one.extensions)).findFirst();
  }

  /** Returns a regular expression for a parameter, whose group {@code name} is its name. */
  String parameter() {
    return parameter;
  }

  /**
   * Returns a regular expression for what Jdbi would misread as a comment, a quote or an escape.
   */
  String plainText() {
    return plainText;
  }
}
