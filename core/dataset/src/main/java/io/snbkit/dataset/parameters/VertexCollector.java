package io.snbkit.dataset.parameters;

import io.snbkit.dataset.Vertex;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/** Keeps a graph's vertices until all have come. Of a message it keeps the id, kind and day. */
final class VertexCollector {
  private final List<Vertex> others = new ArrayList<>();
  private long[] messageIds = new long[16];
  private int[] days = new int[16];
  private final BitSet isPost = new BitSet();
  private int messages;

  /** The numbers of the messages, and their columns with the days and kinds filled in. */
  record Messages(VertexNumbers numbers, MessageColumns columns) {}

  void add(Vertex vertex) {
    if (vertex instanceof Vertex.Post post) {
      isPost.set(messages);
      addMessage(post.id(), post.creationDate());
    } else if (vertex instanceof Vertex.Comment comment) {
      addMessage(comment.id(), comment.creationDate());
    } else if (!(vertex instanceof Vertex.Forum)) {
      others.add(vertex);
    }
  }

  private void addMessage(long id, Instant created) {
    if (messages == days.length) {
      messageIds = Arrays.copyOf(messageIds, messages + messages / 4);
      days = Arrays.copyOf(days, messageIds.length);
    }
    messageIds[messages] = id;
    days[messages++] = Days.of(created.toEpochMilli());
  }

  /** Lists the vertices of a kind other than forums and messages, in the order of their ids. */
  <V extends Vertex> List<V> all(Class<V> kind) {
    return others.stream()
        .filter(kind::isInstance)
        .map(kind::cast)
        .sorted(Comparator.comparingLong(Vertex::id))
        .toList();
  }

  VertexNumbers numbers(String name, Class<? extends Vertex> kind) {
    return new VertexNumbers(
        name, others.stream().filter(kind::isInstance).mapToLong(Vertex::id).toArray());
  }

  Messages messages() {
    VertexNumbers numbers = new VertexNumbers("message", Arrays.copyOf(messageIds, messages));
    MessageColumns columns = new MessageColumns(messages);
    for (int row = 0; row < messages; row++) {
      int message = numbers.of(messageIds[row]);
      columns.day[message] = days[row];
      columns.isPost.set(message, isPost.get(row));
    }
    return new Messages(numbers, columns);
  }
}
