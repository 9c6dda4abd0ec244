package io.snbkit.dataset.streams;

import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.layout.StreamChoice;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Merges update streams as {@link TimeMerge} does, in the order in which they are listed. */
public final class UpdateStreams implements AutoCloseable {
  /** An update, and the index of its stream. */
  public record Row(ScheduledUpdate scheduled, int stream) {}

  private final List<Path> paths;
  private final List<UpdateStreamFile> files = new ArrayList<>();
  private final TimeMerge<ScheduledUpdate> merge =
      new TimeMerge<>(Comparator.comparing(ScheduledUpdate::dueTime));
  private @Nullable Row current;

  public UpdateStreams(List<Path> paths) {
    this(paths, UpdateStreamFile::inTimeOrder);
  }

  /** Reads one file as it is, for a caller that sorts its rows. */
  public static UpdateStreams inAnyOrder(Path path) {
    return new UpdateStreams(List.of(path), UpdateStreamFile::inAnyOrder);
  }

  private UpdateStreams(List<Path> paths, Function<Path, UpdateStreamFile> open) {
    this.paths = paths;
    try {
      for (Path path : paths) {
        UpdateStreamFile file = open.apply(path);
        files.add(file);
        merge.add(file::next);
      }
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  /** Merges sources that are not files. Each source gives null at its end, as the result does. */
  public static Supplier<@Nullable ScheduledUpdate> merge(
      List<Supplier<@Nullable ScheduledUpdate>> sources) {
    UpdateStreams all = new UpdateStreams(List.of());
    sources.forEach(all.merge::add);
    return all::nextUpdate;
  }

  public static Stream<ScheduledUpdate> merged(List<Path> files) {
    UpdateStreams all = new UpdateStreams(files);
    return Stream.generate(all::next)
        .takeWhile(Objects::nonNull)
        .map(Row::scheduled)
        .onClose(all::close);
  }

  public static List<Path> files(Dataset dataset) {
    return StreamSet.in(folder(dataset)).files();
  }

  /** Returns the folder of the streams and their properties. */
  public static Path folder(Dataset dataset) {
    return dataset.givenUpdates().orElseGet(() -> StreamChoice.of(dataset).chosen().folder());
  }

  public static boolean holdsPersons(Path stream) {
    return StreamNames.hasEnding(stream, StreamNames.PERSON_ENDING);
  }

  /** Returns the next row, or null at the end. Its stream stays at that row until the next call. */
  public @Nullable Row next() {
    Row previous = current;
    TimeMerge.Head<ScheduledUpdate> head = merge.next();
    current = head == null ? null : new Row(head.element(), head.source());
    if (previous != null && current != null && isCopy(previous, current)) {
      throw refusal(copyIn(paths.get(previous.stream())));
    }
    return current;
  }

  /** Says what is wrong with a row that this other stream has too. */
  public static String copyIn(Path other) {
    return "%s has the same update, so a merged stream or a copy lies beside its parts; keep either the merged file or the parts"
        .formatted(other.getFileName());
  }

  private boolean isCopy(Row previous, Row row) {
    return !paths.isEmpty()
        && previous.stream() != row.stream()
        && previous.scheduled().equals(row.scheduled());
  }

  private @Nullable ScheduledUpdate nextUpdate() {
    Row row = next();
    return row == null ? null : row.scheduled();
  }

  /** Spells the row that {@link #next} has just returned, without its two times. */
  public String text() {
    Row row = requireNonNull(current);
    return files.get(row.stream()).text(row.scheduled().update());
  }

  /** Refuses the row that {@link #next} has just returned, with its file and line. */
  public InvalidArgumentException refusal(String problem) {
    return files
        .get(requireNonNull(current).stream())
        .locate(new InvalidArgumentException(problem));
  }

  @Override
  public void close() {
    files.forEach(UpdateStreamFile::close);
  }
}
