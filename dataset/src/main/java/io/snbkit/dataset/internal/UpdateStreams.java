package io.snbkit.dataset.internal;

import io.snbkit.dataset.ScheduledUpdate;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.Stream;

/** Merges update streams by time, holding one row of each in memory. */
public final class UpdateStreams {
  private record Head(ScheduledUpdate update, int stream) {}

  private final List<UpdateStreamFile> streams = new ArrayList<>();
  private final Queue<Head> heads =
      new PriorityQueue<>(
          Comparator.comparing((Head head) -> head.update().dueTime())
              .thenComparingInt(Head::stream));

  private UpdateStreams() {}

  /** At equal times, the earlier of {@code files} goes first. */
  public static Stream<ScheduledUpdate> merged(List<Path> files) {
    UpdateStreams merge = new UpdateStreams();
    try {
      for (Path file : files) {
        merge.streams.add(new UpdateStreamFile(file));
        merge.advance(merge.streams.size() - 1);
      }
    } catch (RuntimeException e) {
      merge.close();
      throw e;
    }
    return Stream.iterate(
            merge.heads,
            heads -> !heads.isEmpty(),
            heads -> {
              merge.advance(heads.remove().stream());
              return heads;
            })
        .map(heads -> heads.element().update())
        .onClose(merge::close);
  }

  private void advance(int stream) {
    ScheduledUpdate next = streams.get(stream).next();
    if (next != null) {
      heads.add(new Head(next, stream));
    }
  }

  private void close() {
    streams.forEach(UpdateStreamFile::close);
  }
}
