package io.snbkit.driver.formats.properties;

import io.snbkit.dataset.streams.StreamNames;
import io.snbkit.dataset.streams.StreamSet;
import io.snbkit.files.CompressedFiles;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * The update streams that the LDBC driver plays, each on a thread of its own. The driver goes by
 * the ending of a name alone, and opens only the kinds of stream that hold an enabled update.
 */
public final class PlayedStreams {
  private PlayedStreams() {}

  /** Includes the streams that are compressed or named in capitals. Person streams come first. */
  public static List<Path> in(Path folder, Collection<OperationType> enabled) {
    List<String> endings = endings(enabled);
    if (endings.isEmpty()) {
      return List.of();
    }
    CompressedFiles.refuseIfArchive(folder);
    List<Path> files = CompressedFiles.in(folder);
    return endings.stream()
        .flatMap(ending -> files.stream().filter(file -> StreamNames.hasEnding(file, ending)))
        .toList();
  }

  /** Lists exactly the files that the driver itself would open. */
  public static List<Path> foundByDriver(Path folder, Collection<OperationType> enabled) {
    String[] names = Objects.requireNonNullElse(folder.toFile().list(), new String[0]);
    return endings(enabled).stream()
        .flatMap(ending -> Arrays.stream(names).filter(name -> name.endsWith(ending)).sorted())
        .map(folder::resolve)
        .toList();
  }

  public static int writeThreads(List<Path> streams) {
    return StreamSet.writeThreads(streams);
  }

  /** Refuses a stream of every kind of update, if its name has neither of the driver's endings. */
  static void refuseIfMerged(Path folder) {
    for (Path file : StreamSet.in(folder).files()) {
      if (!StreamNames.isStreamOfDataset(file)) {
        throw new InvalidArgumentException(
            "%s seems to merge the person and the forum streams, but a benchmark finds a stream by the end of its name; let 'snbkit convert --partitions 1' split it"
                .formatted(file));
      }
    }
  }

  /** Names the streams that the enabled updates need, for a message. */
  public static String patterns(Collection<OperationType> enabled) {
    return endings(enabled).stream().sorted().collect(Collectors.joining(" or *", "*", ""));
  }

  private static List<String> endings(Collection<OperationType> enabled) {
    return OperationType.Kind.UPDATE.types().stream()
        .filter(enabled::contains)
        .map(StreamNames::endingFor)
        .distinct()
        .toList();
  }
}
