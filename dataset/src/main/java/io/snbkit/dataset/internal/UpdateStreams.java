package io.snbkit.dataset.internal;

import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Merges update streams by time, holding one row of each in memory. */
public final class UpdateStreams implements AutoCloseable {
  /** A row, and the index of its file. */
  public record Row(ScheduledUpdate scheduled, int stream) {}

  public static final Comparator<Row> IN_TIME =
      Comparator.comparing((Row row) -> row.scheduled().dueTime()).thenComparingInt(Row::stream);

  private final List<UpdateStreamFile> streams = new ArrayList<>();
  private final Queue<Row> heads = new PriorityQueue<>(IN_TIME);
  private @Nullable Row current;

  /** At equal times, the earlier of {@code files} goes first. */
  public UpdateStreams(List<Path> files) {
    try {
      for (Path file : files) {
        streams.add(new UpdateStreamFile(file));
        advance(streams.size() - 1);
      }
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  public static List<Path> files(Dataset dataset) {
    return DatasetFolder.find(dataset.folder()).updateStreams();
  }

  public static Stream<ScheduledUpdate> merged(List<Path> files) {
    UpdateStreams merge = new UpdateStreams(files);
    return Stream.generate(merge::next)
        .takeWhile(Objects::nonNull)
        .map(Row::scheduled)
        .onClose(merge::close);
  }

  /** The next row, or null at the end. */
  public @Nullable Row next() {
    if (current != null) {
      advance(current.stream());
    }
    current = heads.poll();
    return current;
  }

  /** Refuses the row that {@link #next} has just returned, with its file and line. */
  public InvalidArgumentException refusal(String problem) {
    return streams
        .get(requireNonNull(current).stream())
        .locate(new InvalidArgumentException(problem));
  }

  private void advance(int stream) {
    ScheduledUpdate next = streams.get(stream).next();
    if (next != null) {
      heads.add(new Row(next, stream));
    }
  }

  @Override
  public void close() {
    streams.forEach(UpdateStreamFile::close);
  }
}
