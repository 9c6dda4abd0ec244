package io.snbkit.dataset.edgecases;

import java.util.List;
import java.util.stream.IntStream;

/** A few texts of one kind, for each of the specification's three types of text. */
interface Samples {
  /** The most characters of the specification's String. */
  int STRING = 80;

  /** The most characters of the specification's Long String. */
  int LONG_STRING = 256;

  /** The most characters of the specification's Text. */
  int TEXT = 2000;

  /** Returns the same number of distinct texts for each {@code type}, and the same on each call. */
  List<String> all(int type);

  default String get(int type, int index) {
    return all(type).get(index);
  }

  /** Returns the texts as the entries of a list, in which the files cannot hold a semicolon. */
  default String[] entries(int type) {
    return all(type).stream().map(text -> text.replace(";", "")).toArray(String[]::new);
  }

  /** Returns texts that are short enough for every type. */
  static Samples of(String... texts) {
    return type -> List.of(texts);
  }

  /** Keeps the seed from respelling these texts where they are names. */
  default Samples verbatim(GraphBuilder graph) {
    IntStream.of(STRING, LONG_STRING).forEach(type -> all(type).forEach(graph::verbatim));
    return this;
  }
}
