package io.snbkit.driver.formats.mix;

import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.streams.StreamNames;
import io.snbkit.dataset.streams.UpdateStreams;
import io.snbkit.files.CompressedFiles;
import io.snbkit.files.TextFiles;
import io.snbkit.files.csv.TextValues;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.Display;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Properties;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Which operations run on a data set, and how often.
 *
 * @param frequencies how many updates there are to one complex read of each type
 * @param origin the simulated time of the first update, from which the reads are counted
 */
public record Mix(
    ScaleFactor scaleFactor,
    Map<OperationType, Long> frequencies,
    long updateInterleave,
    double dissipation,
    Set<OperationType> enabled,
    Map<OperationType, List<Operation<?>>> parameters,
    List<Path> streams,
    long origin) {

  public static Mix of(Dataset dataset, RunSettings settings) {
    return of(
        dataset::parameters,
        UpdateStreams.files(dataset),
        settings.updateInterleave.orElseGet(() -> interleave(dataset, settings)),
        settings);
  }

  public static Mix of(
      Function<OperationType, List<Operation<?>>> readParameters,
      List<Path> streams,
      long interleave,
      RunSettings settings) {
    ScaleFactor scaleFactor = settings.scaleFactor.orElseGet(() -> ScaleFactor.nearest(interleave));
    Map<OperationType, List<Operation<?>>> parameters = new EnumMap<>(OperationType.class);
    Map<OperationType, Long> frequencies = new EnumMap<>(OperationType.class);
    for (OperationType type : OperationType.Kind.COMPLEX_READ.types()) {
      frequencies.put(type, settings.frequency(type, scaleFactor));
      if (settings.enabled.contains(type)) {
        parameters.put(type, readParameters.apply(type));
      }
    }
    long origin;
    try (Stream<ScheduledUpdate> updates = UpdateStreams.merged(streams)) {
      origin = updates.findFirst().map(first -> first.dueTime().toEpochMilli()).orElse(0L);
    }
    return new Mix(
        scaleFactor,
        frequencies,
        interleave,
        settings.dissipation,
        settings.enabled,
        parameters,
        settings.enabled.stream().anyMatch(type -> type.kind() == OperationType.Kind.UPDATE)
            ? streams
            : List.of(),
        origin);
  }

  private static long interleave(Dataset dataset, RunSettings settings) {
    Path folder = UpdateStreams.folder(dataset);
    OptionalLong written = firstInterleave(Stream.of(folder, dataset.folder()));
    if (written.isEmpty() && settings.scaleFactor.isEmpty()) {
      throw new InvalidArgumentException(
          "%s is missing, and it sets the pace of the reads; restore it, or give the scale factor"
              .formatted(folder.resolve(StreamNames.PROPERTIES)));
    }
    return written.orElseGet(() -> settings.scaleFactor.orElseThrow().updateInterleave);
  }

  /** Streams that were copied without their properties have the pace of the graph's own. */
  public static OptionalLong firstInterleave(Stream<Path> streamsThenGraph) {
    return streamsThenGraph.flatMapToLong(folder -> interleaveIn(folder).stream()).findFirst();
  }

  /** Reads the update interleave that Datagen wrote beside the streams, if that file is there. */
  public static OptionalLong interleaveIn(Path folder) {
    Path file = CompressedFiles.find(folder.resolve(StreamNames.PROPERTIES)).orElse(null);
    if (file == null) {
      return OptionalLong.empty();
    }
    String text = TextFiles.read(file);
    Properties written = TextFiles.properties(file, text);
    List<String> lines = List.of(text.split("\\R", -1));
    String value = written.getProperty(StreamNames.INTERLEAVE_KEY, "").strip();
    // Datagen writes the interleave after this key and before the count.
    if (written.containsKey(StreamNames.LAST_TIME_KEY)
        && !written.containsKey(StreamNames.COUNT_KEY)
        && lines.get(lines.size() - 1).contains(StreamNames.INTERLEAVE_KEY)) {
      throw TextFiles.atLine(
          file,
          lines.size(),
          TextValues.mayBeCut(StreamNames.INTERLEAVE_KEY, value).getMessage(),
          null);
    }
    if (!value.matches("0*[1-9][0-9]{0,9}")) {
      throw new InvalidArgumentException(
          "%s: %s is %s; give the milliseconds between two updates, 1 or more"
              .formatted(file, StreamNames.INTERLEAVE_KEY, Display.value(value)));
    }
    return OptionalLong.of(Long.parseLong(value));
  }

  /** Reads the number of updates that Datagen wrote beside the streams, if it is there. */
  public static OptionalLong updateCountIn(Path folder) {
    return CompressedFiles.find(folder.resolve(StreamNames.PROPERTIES)).stream()
        .map(file -> TextFiles.properties(file).getProperty(StreamNames.COUNT_KEY, ""))
        .map(String::strip)
        .filter(count -> count.matches("[0-9]{1,15}"))
        .mapToLong(Long::parseLong)
        .findFirst();
  }

  /** Returns the mean number of operations in one update interleave: an update and its reads. */
  public double operationsPerUpdate() {
    double chain = 1 + ShortReadChains.meanLength(enabled, dissipation);
    return (streams.isEmpty() ? 0 : 1)
        + parameters.keySet().stream()
            .mapToDouble(type -> chain * updateInterleave / interleave(type))
            .sum();
  }

  /** Returns the simulated milliseconds between two reads of this type. */
  public long interleave(OperationType complexRead) {
    return requireNonNull(frequencies.get(complexRead)) * updateInterleave;
  }
}
