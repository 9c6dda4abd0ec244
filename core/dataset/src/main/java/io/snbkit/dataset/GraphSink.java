package io.snbkit.dataset;

import io.snbkit.sdk.SnbException;

/**
 * Receives a graph in the same form whatever its layout: first every vertex, then the rest.
 *
 * <p>All calls come from the thread that reads, in the order of the files. To refuse an element,
 * throw an {@link SnbException}; the reader adds the file and the line.
 */
public interface GraphSink {
  void vertex(Vertex vertex);

  /** {@code value} is a year, a date in epoch milliseconds, or 0; {@link Relation} says which. */
  void edge(Relation relation, long sourceId, long targetId, long value);

  void email(long personId, String address);

  void language(long personId, String language);
}
