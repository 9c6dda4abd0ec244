package io.snbkit.dataset.streams;

import io.snbkit.files.CompressedFiles;
import io.snbkit.sdk.text.Figures;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** The update streams in one folder. Together they hold every update of a data set once. */
public record StreamSet(Path folder, List<Path> files) {
  /** Person streams come first, so that at equal times a person precedes what refers to them. */
  public static StreamSet in(Path folder) {
    List<Path> all = Files.isDirectory(folder) ? CompressedFiles.in(folder) : List.of();
    Predicate<Path> isStream =
        all.stream().anyMatch(StreamNames::isStreamOfDataset)
            ? StreamNames::isStreamOfDataset
            : StreamNames::isMergedStream;
    return new StreamSet(
        folder,
        all.stream()
            .filter(isStream)
            .sorted(Comparator.comparing(file -> !UpdateStreams.holdsPersons(file)))
            .toList());
  }

  public boolean isEmpty() {
    return files.isEmpty();
  }

  /** A partition has a forum stream and a person stream, but either may have been left out. */
  public int partitions() {
    int persons = (int) files.stream().filter(UpdateStreams::holdsPersons).count();
    return Math.max(persons, files.size() - persons);
  }

  public int writeThreads() {
    return writeThreads(files);
  }

  /** Counts the write threads for these streams. The driver starts none for an empty file. */
  public static int writeThreads(List<Path> streams) {
    return (int) streams.stream().filter(file -> file.toFile().length() > 0).count();
  }

  /** Gives the folder and its partitions, for a message. */
  public String describe() {
    return "%s (%s)".formatted(folder, Figures.counted(partitions(), "partition"));
  }

  /** Also gives the number of threads that play the streams. */
  public String describe(int writers) {
    return "%s (%s, %s)"
        .formatted(
            folder,
            Figures.counted(partitions(), "partition"),
            Figures.counted(writers, "write thread"));
  }
}
