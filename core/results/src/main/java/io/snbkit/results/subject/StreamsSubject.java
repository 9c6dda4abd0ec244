package io.snbkit.results.subject;

import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.streams.StreamSet;
import java.nio.file.Path;
import java.util.List;

/**
 * The update streams that a result is about.
 *
 * @param writeThreads how many threads the driver starts for them
 */
public record StreamsSubject(String folder, int partitions, int writeThreads) {
  static StreamsSubject of(List<Path> streams) {
    Path folder = requireNonNull(streams.get(0).toAbsolutePath().normalize().getParent());
    StreamSet set = new StreamSet(folder, streams);
    return new StreamsSubject(folder.toString(), set.partitions(), set.writeThreads());
  }
}
