package io.snbkit.workload.internal;

import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.internal.LastValue;
import io.snbkit.dataset.internal.PackedFiles;
import io.snbkit.dataset.internal.TextFiles;
import io.snbkit.dataset.internal.UpdateStreams;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.internal.Display;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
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
  public static final String STREAM_PROPERTIES = "updateStream.properties";
  private static final String UPDATE_COUNT = DriverKeys.PREFIX + "num_events";

  public static Mix of(Dataset dataset, Settings settings) {
    return of(
        dataset::parameters,
        UpdateStreams.files(dataset),
        settings.updateInterleave.orElseGet(() -> interleave(dataset, settings)),
        settings);
  }

  static Mix of(
      Function<OperationType, List<Operation<?>>> readParameters,
      List<Path> streams,
      long interleave,
      Settings settings) {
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

  private static long interleave(Dataset dataset, Settings settings) {
    return interleaveIn(UpdateStreams.folder(dataset))
        .orElseGet(
            () ->
                settings.scaleFactor.orElseThrow(
                        () ->
                            new InvalidArgumentException(
                                UpdateStreams.folder(dataset).resolve(STREAM_PROPERTIES)
                                    + " is missing, and it sets the pace of the reads; restore it,"
                                    + " or give the scale factor"))
                    .updateInterleave);
  }

  /** The update interleave that Datagen wrote beside the streams, if that file is there. */
  public static OptionalLong interleaveIn(Path folder) {
    Path file = PackedFiles.find(folder.resolve(STREAM_PROPERTIES)).orElse(null);
    if (file == null) {
      return OptionalLong.empty();
    }
    Properties written = TextFiles.properties(file);
    String value = written.getProperty(DriverKeys.INTERLEAVE, "").strip();
    // Datagen writes the interleave after this key and before the count.
    if (written.containsKey(DriverKeys.PREFIX + "max_write_event_start_time")
        && !written.containsKey(UPDATE_COUNT)) {
      LastValue.requireNotAtTheEnd(file, DriverKeys.INTERLEAVE, value);
    }
    if (!value.matches("0*[1-9][0-9]{0,9}")) {
      throw new InvalidArgumentException(
          "%s: %s is %s; give the milliseconds between two updates, 1 or more"
              .formatted(file, DriverKeys.INTERLEAVE, Display.value(value)));
    }
    return OptionalLong.of(Long.parseLong(value));
  }

  /** How many updates that file says there are, if it does. */
  public static OptionalLong updateCountIn(Path folder) {
    return PackedFiles.find(folder.resolve(STREAM_PROPERTIES)).stream()
        .map(file -> TextFiles.properties(file).getProperty(UPDATE_COUNT, ""))
        .map(String::strip)
        .filter(count -> count.matches("[0-9]{1,15}"))
        .mapToLong(Long::parseLong)
        .findFirst();
  }

  /** On average, in one update interleave: an update, and the reads that come with it. */
  public double operationsPerUpdate() {
    long shortTypes =
        OperationType.Kind.SHORT_READ.types().stream().filter(enabled::contains).count();
    double chain = 1 + shortTypes * ReadSchedule.shortReadsOfEachType(enabled, dissipation);
    return (streams.isEmpty() ? 0 : 1)
        + parameters.keySet().stream()
            .mapToDouble(type -> chain * updateInterleave / interleave(type))
            .sum();
  }

  /** The simulated milliseconds between two reads of this type. */
  public long interleave(OperationType complexRead) {
    return requireNonNull(frequencies.get(complexRead)) * updateInterleave;
  }
}
