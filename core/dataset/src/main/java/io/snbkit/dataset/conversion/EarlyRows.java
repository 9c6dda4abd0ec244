package io.snbkit.dataset.conversion;

import io.snbkit.dataset.updates.VertexKey;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Holds back each row that comes before a vertex that it needs, such as a like just before its
 * message. The row then follows the one that creates the vertex, and takes that row's time.
 */
final class EarlyRows {
  private final Map<VertexKey, List<StreamLine>> waiting = new HashMap<>();
  private final Deque<StreamLine> ready = new ArrayDeque<>();
  private final Consumer<StreamLine> next;
  private long postponed;

  /** {@code lateVertices} are those that the streams create after they have referred to them. */
  EarlyRows(Set<VertexKey> lateVertices, Consumer<StreamLine> next) {
    lateVertices.forEach(vertex -> waiting.put(vertex, new ArrayList<>()));
    this.next = next;
  }

  /** Returns how many rows have got a later time. */
  long postponed() {
    return postponed;
  }

  void add(StreamLine line) {
    if (waiting.isEmpty()) {
      next.accept(line);
      return;
    }
    for (StreamLine row = line; row != null; row = ready.poll()) {
      if (!holdBack(row)) {
        postponed += row.time() < line.time() ? 1 : 0;
        next.accept(row.withTimes(line.time(), row.dependencyTime()));
        row.dependencies().creates().map(waiting::remove).ifPresent(ready::addAll);
      }
    }
  }

  private boolean holdBack(StreamLine row) {
    for (VertexKey needed : row.dependencies().needs()) {
      List<StreamLine> queue = waiting.get(needed);
      if (queue != null) {
        queue.add(row);
        // Whatever needs this row's own vertex must now wait as well.
        row.dependencies().creates().ifPresent(own -> waiting.putIfAbsent(own, new ArrayList<>()));
        return true;
      }
    }
    return false;
  }

  /** Only a cycle of replies can leave rows waiting at the end of the streams. */
  void requireNoneWaiting(Path folder) {
    long[] ids = waiting.keySet().stream().mapToLong(VertexKey::id).sorted().limit(5).toArray();
    if (ids.length > 0) {
      throw new InvalidArgumentException(
          "the streams in %s have a cycle of replies, so no order can add the comments %s; correct their parents"
              .formatted(folder, Arrays.toString(ids)));
    }
  }
}
