package io.snbkit.dataset.internal;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Merges update streams by time, holding one row of each in memory. */
public final class UpdateStreams implements AutoCloseable {
  /** A row, and the index of its file. */
  public record Row(ScheduledUpdate scheduled, int stream) {}

  private final List<UpdateStreamFile> streams = new ArrayList<>();
  private final UpdateMerge merge;

  /** At equal times, the earlier of {@code files} goes first. */
  public UpdateStreams(List<Path> files) {
    try {
      List<Supplier<@Nullable ScheduledUpdate>> sources = new ArrayList<>();
      for (Path file : files) {
        UpdateStreamFile stream = new UpdateStreamFile(file);
        streams.add(stream);
        sources.add(stream::next);
      }
      merge = new UpdateMerge(sources);
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  public static List<Path> files(Dataset dataset) {
    return DatasetFolder.find(dataset.folder()).updateStreams();
  }

  /** Whether a stream is one of persons and not of forums, in whatever form it is stored. */
  public static boolean holdsPersons(Path stream) {
    return Folders.plainName(stream).endsWith("_person.csv");
  }

  /** The folder of the streams and their properties. */
  public static Path folder(Dataset dataset) {
    return DatasetFolder.find(dataset.folder()).streamFolder();
  }

  public static Stream<ScheduledUpdate> merged(List<Path> files) {
    UpdateStreams all = new UpdateStreams(files);
    return Stream.generate(all::next)
        .takeWhile(Objects::nonNull)
        .map(Row::scheduled)
        .onClose(all::close);
  }

  /** The next row, or null at the end. */
  public @Nullable Row next() {
    return merge.next();
  }

  /** Refuses the row that {@link #next} has just returned, with its file and line. */
  public InvalidArgumentException refusal(String problem) {
    return streams.get(merge.currentSource()).locate(new InvalidArgumentException(problem));
  }

  @Override
  public void close() {
    streams.forEach(UpdateStreamFile::close);
  }
}
