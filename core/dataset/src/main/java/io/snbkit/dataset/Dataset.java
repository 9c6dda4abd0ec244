package io.snbkit.dataset;

import io.snbkit.dataset.graph.GraphReader;
import io.snbkit.dataset.layout.DatasetFolder;
import io.snbkit.dataset.layout.ParameterFiles;
import io.snbkit.dataset.layout.StreamChoice;
import io.snbkit.dataset.streams.UpdateStreams;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * A folder of Datagen's output. Every method streams its files, and fails with an {@link
 * InvalidArgumentException} that names the file, the line and the remedy.
 */
public final class Dataset {
  private final DatasetFolder folder;
  private final Optional<Path> updates;
  private final BiConsumer<GraphSink, Progress> reader;

  private Dataset(
      DatasetFolder folder, Optional<Path> updates, BiConsumer<GraphSink, Progress> reader) {
    this.folder = folder;
    this.updates = updates;
    this.reader = reader;
  }

  /** Opens {@code social_network}, or a folder one or two levels above it. */
  public static Dataset open(Path folder) {
    DatasetFolder found = DatasetFolder.find(folder);
    return new Dataset(
        found, Optional.empty(), (sink, progress) -> new GraphReader(found).read(sink, progress));
  }

  /** Returns this data set with the update streams of that folder. */
  public Dataset withUpdates(Path streamFolder) {
    return new Dataset(
        folder, Optional.of(StreamChoice.streamsAt(folder(), streamFolder).folder()), reader);
  }

  /**
   * Returns this data set with another implementation of {@link #read}, such as one that counts.
   */
  public Dataset withReader(BiConsumer<GraphSink, Progress> graphReader) {
    return new Dataset(folder, updates, graphReader);
  }

  /** Returns the folder of the update streams, if {@link #withUpdates} has named one. */
  public Optional<Path> givenUpdates() {
    return updates;
  }

  /** Returns the folder that holds the graph's files. */
  public Path folder() {
    return folder.network();
  }

  /** Returns the layout, as the header of the person file shows it. */
  public Layout layout() {
    return new GraphReader(folder).layout();
  }

  /** Reads the graph as it is before any update. */
  public void read(GraphSink sink, Progress progress) {
    reader.accept(sink, progress);
  }

  /**
   * Streams the lines of all update streams merged by time, each file's lines in their own order.
   * The result is empty if there are no streams, and the caller must close it.
   */
  public Stream<ScheduledUpdate> updates() {
    return UpdateStreams.merged(UpdateStreams.files(this));
  }

  /**
   * Reads a complex read's substitution parameters, with the benchmark's limit. There is at least
   * one.
   */
  public List<Operation<?>> parameters(OperationType type) {
    if (type.kind() != OperationType.Kind.COMPLEX_READ) {
      throw new InvalidArgumentException(type + " has no parameter file; only IC1 to IC14 do");
    }
    return ParameterFiles.read(folder.parameters(), type);
  }
}
