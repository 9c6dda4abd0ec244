package io.snbkit.dataset.conversion;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.streams.UpdateStreams;
import io.snbkit.dataset.updates.VertexKey;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Deals a data set's updates into any number of partitions, so that the LDBC driver cannot run one
 * before something that it needs.
 *
 * <p>Sound streams are read once. A pass that finds a file out of time order, or a row before what
 * it needs, is followed by another that repairs this.
 */
public final class StreamPartitioner {
  /** This is the most that LDBC publishes. The driver gives each one 4 MB and two threads. */
  public static final int MOST_PARTITIONS = 1024;

  /** Other commands advise this one. */
  public static final String COMMAND = "'snbkit convert --data DATA --out NEW --partitions N'";

  // A process may be limited to 1,024 open files, and each one that is merged has its buffers.
  private static final int MOST_MERGED_FILES = 256;

  private final Path inputFolder;
  private final List<Path> files;
  private final Path folder;
  private final int partitions;
  private final Progress progress;
  private final Set<VertexKey> lateVertices = new HashSet<>();
  private boolean outOfOrder;
  private boolean repeatSeen;
  private @Nullable StreamLine latest;

  private StreamPartitioner(Dataset from, Path folder, int partitions, Progress progress) {
    inputFolder = UpdateStreams.folder(from);
    files = UpdateStreams.files(from);
    this.folder = folder;
    this.partitions = partitions;
    this.progress = progress;
  }

  /**
   * Refuses what {@link #write} would refuse at once, so that a caller can do so before any work.
   */
  public static void requirePossible(Dataset from, int partitions) {
    if (partitions < 1 || partitions > MOST_PARTITIONS) {
      throw new InvalidArgumentException(
          "cannot write %s partitions; give a number from 1 to %s"
              .formatted(partitions, MOST_PARTITIONS));
    }
    if (UpdateStreams.files(from).isEmpty()) {
      throw new InvalidArgumentException(
          "%s has no update streams to partition; put its updateStream_*.csv files there"
              .formatted(UpdateStreams.folder(from)));
    }
  }

  /** Writes a person stream and a forum stream for each partition, and their properties. */
  public static StreamSummary write(
      Dataset from, Path networkFolder, int partitions, Progress progress) {
    requirePossible(from, partitions);
    StreamPartitioner partitioner =
        new StreamPartitioner(from, networkFolder, partitions, progress);
    Optional<StreamSummary> written;
    do {
      written = partitioner.pass();
    } while (written.isEmpty());
    return written.get();
  }

  /** Returns nothing if it has learnt something that the next pass must take into account. */
  private Optional<StreamSummary> pass() {
    StreamOutput output = new StreamOutput(folder);
    PartitionAssigner assigner = new PartitionAssigner(output, partitions);
    EarlyRows early = new EarlyRows(lateVertices, assigner::add);
    latest = null;
    LineSource lines = source().reporting("Partitioning, updates", progress);
    if (!lines.forEachWhile(line -> addIfInOrder(line, early))) {
      outOfOrder = true;
      return Optional.empty();
    }
    if (lateVertices.addAll(assigner.forwardReferences())) {
      return Optional.empty();
    }
    early.requireNoneWaiting(inputFolder);
    StreamSummary.Repairs repairs =
        new StreamSummary.Repairs(outOfOrder, early.postponed(), assigner.changedDependencyTimes());
    return Optional.of(output.finish(inputFolder, repairs));
  }

  private LineSource source() {
    if (!outOfOrder && files.size() <= MOST_MERGED_FILES) {
      return LineSource.mergedFiles(files);
    }
    LineSource unsorted = LineSource.concatenated(files).reporting("Sorting, updates", progress);
    return new SortedLines(unsorted, folder, SortedLines.RUN_BYTES);
  }

  private boolean addIfInOrder(StreamLine line, EarlyRows early) {
    if (latest != null && line.time() < latest.time()) {
      return false;
    }
    if (latest != null && !repeatSeen && latest.isSameRow(line)) {
      repeatSeen = true;
      requireInOneFile(line);
    }
    latest = line;
    early.add(line);
    return true;
  }

  /** Other commands notice a copy of a file, but could not once its rows are dealt anew. */
  private void requireInOneFile(StreamLine repeated) {
    Predicate<Path> lacksIt =
        file ->
            LineSource.mergedFiles(List.of(file))
                .reporting("Looking for a repeated update, rows", progress)
                .forEachWhile(line -> !line.isSameRow(repeated));
    List<Path> holders = files.stream().filter(lacksIt.negate()).limit(2).toList();
    if (holders.size() > 1) {
      throw new InvalidArgumentException(
          "%s, at the time %s: %s"
              .formatted(holders.get(1), repeated.time(), UpdateStreams.copyIn(holders.get(0))));
    }
  }
}
