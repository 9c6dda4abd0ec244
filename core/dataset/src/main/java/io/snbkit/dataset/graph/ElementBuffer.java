package io.snbkit.dataset.graph;

import io.snbkit.dataset.GraphSink;
import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.files.csv.ParallelReader;
import java.util.Arrays;

/** Keeps the elements of some rows until it is their turn. An edge takes no object of its own. */
final class ElementBuffer implements GraphSink, ParallelReader.Buffer<GraphSink> {
  private static final int NUMBERS = 4;

  private record ListEntry(ListTable list, String text) {}

  private Object[] elements = new Object[2048];
  // Each element has four numbers: its row, and an edge's source, target and value.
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

  @Override
  public GraphSink reset() {
    size = 0;
    rows = 0;
    written = 0;
    return this;
  }

  @Override
  public void endRow() {
    rows++;
  }

  @Override
  public void writeTo(GraphSink sink) {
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

  @Override
  public long rowsWritten() {
    return written == size ? rows : numbers[written * NUMBERS];
  }
}
