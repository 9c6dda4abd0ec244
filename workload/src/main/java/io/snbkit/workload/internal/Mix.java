package io.snbkit.workload.internal;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.internal.TextFiles;
import io.snbkit.dataset.internal.UpdateStreams;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.internal.Display;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Which operations run on a data set, and how often.
 *
 * @param origin the simulated time of the first update, from which the reads are counted
 */
public record Mix(
    ScaleFactor scaleFactor,
    long updateInterleave,
    double dissipation,
    Set<OperationType> enabled,
    Map<OperationType, List<Operation<?>>> parameters,
    List<Path> streams,
    long origin) {
  static final String PREFIX = "ldbc.snb.interactive.";
  private static final String STREAM_PROPERTIES = "updateStream.properties";

  public static Mix of(Dataset dataset, Settings settings) {
    Map<OperationType, List<Operation<?>>> parameters = new EnumMap<>(OperationType.class);
    for (OperationType type : OperationType.Kind.COMPLEX_READ.types()) {
      if (settings.enabled.contains(type)) {
        parameters.put(type, dataset.parameters(type));
      }
    }
    List<Path> streams = UpdateStreams.files(dataset);
    long origin;
    try (Stream<ScheduledUpdate> updates = UpdateStreams.merged(streams)) {
      origin = updates.findFirst().map(first -> first.dueTime().toEpochMilli()).orElse(0L);
    }
    long interleave = settings.updateInterleave.orElseGet(() -> interleave(dataset, settings));
    return new Mix(
        settings.scaleFactor.orElseGet(() -> ScaleFactor.nearest(interleave)),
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
    Path file = dataset.folder().resolve(STREAM_PROPERTIES);
    if (!Files.exists(file)) {
      return settings.scaleFactor.orElseThrow(
              () ->
                  new InvalidArgumentException(
                      file
                          + " is missing, and it sets the pace of the reads; restore it, or give"
                          + " the scale factor"))
          .updateInterleave;
    }
    String key = PREFIX + "update_interleave";
    String value = TextFiles.properties(file).getProperty(key, "").strip();
    if (!value.matches("0*[1-9][0-9]{0,9}")) {
      throw new InvalidArgumentException(
          "%s: %s is %s; give the milliseconds between two updates, 1 or more"
              .formatted(file, key, Display.value(value)));
    }
    return Long.parseLong(value);
  }

  /** The simulated milliseconds between two reads of this type. */
  long interleave(OperationType complexRead) {
    return scaleFactor.frequency(complexRead) * updateInterleave;
  }
}
