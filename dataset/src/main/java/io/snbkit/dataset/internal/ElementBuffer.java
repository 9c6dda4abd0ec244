package io.snbkit.dataset.internal;

import io.snbkit.dataset.GraphSink;
import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import java.util.Arrays;

/** The elements of some rows, kept until it is their turn. An edge takes no object of its own. */
final class ElementBuffer implements GraphSink {
  private static final int NUMBERS = 4;

  private record ListEntry(ListTable list, String text) {}

  private Object[] elements = new Object[2048];
  // For each element: its row, and an edge's source, target and value.
  private long[] numbers = new long[elements.length * NUMBERS];
  private int size;
  private int rows;
  private int written;

  private void add(Object element, long source, long target, long value) {
    if (size == elements.length) {
      elements = Arrays.copyOf(elements, size * 2);
      numbers = Arrays.copyOf(numbers, size * 2 * NUMBERS);
    }
    int at = size * NUMBERS;
    elements[size++] = element;
    numbers[at] = rows;
    numbers[at + 1] = source;
    numbers[at + 2] = target;
    numbers[at + 3] = value;
  }

  @Override
  public void vertex(Vertex vertex) {
    add(vertex, 0, 0, 0);
  }

  @Override
  public void edge(Relation relation, long sourceId, long targetId, long value) {
    add(relation, sourceId, targetId, value);
  }

  @Override
  public void email(long personId, String address) {
    add(new ListEntry(ListTable.EMAIL, address), personId, 0, 0);
  }

  @Override
  public void language(long personId, String language) {
    add(new ListEntry(ListTable.LANGUAGE, language), personId, 0, 0);
  }

  void clear() {
    size = 0;
    rows = 0;
    written = 0;
  }

  void endRow() {
    rows++;
  }

  void writeTo(GraphSink sink) {
    for (; written < size; written++) {
      int at = written * NUMBERS;
      Object element = elements[written];
      if (element instanceof Relation relation) {
        sink.edge(relation, numbers[at + 1], numbers[at + 2], numbers[at + 3]);
      } else if (element instanceof ListEntry entry) {
        entry.list().send(numbers[at + 1], entry.text(), sink);
      } else {
        sink.vertex((Vertex) element);
      }
    }
  }

  /** How many rows the sink has taken whole. */
  long rowsWritten() {
    return written == size ? rows : numbers[written * NUMBERS];
  }
}
