package io.snbkit.workload.internal;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.internal.DatasetFolder;
import io.snbkit.dataset.internal.Folders;
import io.snbkit.dataset.internal.OtherWorkloads;
import io.snbkit.dataset.internal.PackedFiles;
import io.snbkit.dataset.internal.ParameterFiles;
import io.snbkit.dataset.internal.UpdateStreams;
import io.snbkit.dataset.internal.check.DatasetCheck;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** What the driver's properties ask for, in the runner's terms. */
public final class DriverRun {
  private static final String PERSONS = "_person.csv";
  private static final String FORUMS = "_forum.csv";

  private DriverRun() {}

  /** The keys that say where a data set is, and how fast its updates come. */
  public static DriverProperties locating(Dataset dataset) {
    Path streams = UpdateStreams.folder(dataset);
    DriverProperties keys =
        DriverProperties.NONE
            .with(DriverKeys.UPDATES_DIR, streams.toAbsolutePath().normalize())
            .with(
                DriverKeys.PARAMETERS_DIR,
                DatasetFolder.find(dataset.folder()).parameters().toAbsolutePath().normalize());
    OptionalLong interleave = Mix.interleaveIn(streams);
    return interleave.isPresent() ? keys.with(DriverKeys.INTERLEAVE, interleave.getAsLong()) : keys;
  }

  /**
   * All 29 operations, with the mix of the scale factor nearest to the data set. The mode is left
   * out, since a default would hide that a file was written for another job.
   */
  public static DriverProperties defaults(Dataset dataset) {
    Settings usual = new Settings();
    DriverProperties keys =
        DriverProperties.NONE
            .with(DriverKeys.WORKLOAD, DriverKeys.WORKLOAD_CLASS)
            .with(DriverKeys.NAME, "LDBC-SNB")
            .with(DriverKeys.TIME_UNIT, TimeUnit.MICROSECONDS)
            .with(DriverKeys.THREADS, usual.readers)
            .with(DriverKeys.DISSIPATION, usual.dissipation);
    for (OperationType type : OperationType.values()) {
      keys = keys.with(DriverKeys.enable(type), true);
    }
    OptionalLong interleave = Mix.interleaveIn(UpdateStreams.folder(dataset));
    return interleave.isPresent()
        ? keys.with(DriverKeys.SCALE_FACTOR, ScaleFactor.nearest(interleave.getAsLong()).label)
        : keys;
  }

  /** With the driver's defaults where it has any. */
  public static Settings settings(DriverProperties keys) {
    Settings settings = new Settings();
    keys.whole(DriverKeys.OPERATIONS)
        .ifPresent(count -> settings.operations = OptionalLong.of(count));
    settings.warmup = keys.whole(DriverKeys.WARMUP).orElse(0L);
    settings.skip = keys.whole(DriverKeys.SKIP).orElse(0L);
    if (!keys.isOn(DriverKeys.FLAT_OUT)) {
      settings.timeCompressionRatio = OptionalDouble.of(keys.decimal(DriverKeys.RATIO).orElse(1.0));
    }
    settings.readers = keys.whole(DriverKeys.THREADS).orElse(1L).intValue();
    settings.scaleFactor = keys.text(DriverKeys.SCALE_FACTOR).map(ScaleFactor::parse);
    keys.whole(DriverKeys.INTERLEAVE)
        .or(() -> settings.scaleFactor.map(factor -> (long) factor.updateInterleave))
        .ifPresent(millis -> settings.updateInterleave = OptionalLong.of(millis));
    keys.decimal(DriverKeys.DISSIPATION).ifPresent(step -> settings.dissipation = step);
    settings.enabled =
        Arrays.stream(OperationType.values())
            .filter(type -> keys.isOn(DriverKeys.enable(type)))
            .collect(Collectors.toUnmodifiableSet());
    settings.frequencies = new EnumMap<>(OperationType.class);
    for (OperationType type : OperationType.Kind.COMPLEX_READ.types()) {
      keys.whole(DriverKeys.frequency(type)).ifPresent(own -> settings.frequencies.put(type, own));
    }
    return settings;
  }

  /** Reads the parameter files, and the first row of each stream. */
  public static Mix mix(DriverProperties keys) {
    Settings settings = settings(keys);
    if (settings.scaleFactor.isEmpty()) {
      throw missing(DriverKeys.SCALE_FACTOR);
    }
    if (settings.enabled.isEmpty()) {
      throw new InvalidArgumentException(
          "no operation is enabled; add -P properties/workload.properties, or give --data");
    }
    Path parameters =
        keys.path(DriverKeys.PARAMETERS_DIR).orElseThrow(() -> missing(DriverKeys.PARAMETERS_DIR));
    return Mix.of(
        type -> ParameterFiles.read(parameters, type),
        streams(keys),
        settings.updateInterleave.orElseThrow(),
        settings);
  }

  /**
   * As {@link #mix}, but refuses any wrong value, a mode that is in doubt, enabled updates that
   * have no streams, and a mix with nothing to run.
   */
  public static Mix checkedMix(DriverProperties keys) {
    DriverKeys.all().forEach(keys::text);
    keys.requireExactCase();
    DriverMode.requireStatedForPlanning(keys);
    Mix mix = mix(keys);
    if (mix.streams().isEmpty() && isAnyOn(keys, OperationType.Kind.UPDATE)) {
      keys.path(DriverKeys.UPDATES_DIR).ifPresent(OtherWorkloads::refuseIfForeignOrPacked);
      throw new InvalidArgumentException(
          "updates are enabled, but %s names no folder with *%s or *%s; name that of the unpacked update streams"
              .formatted(keys.locate(DriverKeys.UPDATES_DIR), FORUMS, PERSONS));
    }
    MixDepartures.requireScheduledOperation(mix);
    return mix;
  }

  /** The check of a backend against whichever of the data set's files the properties lead to. */
  public static DatasetCheck datasetCheck(DriverProperties keys) {
    Optional<Path> streams = keys.path(DriverKeys.UPDATES_DIR).filter(Files::isDirectory);
    Optional<Path> parameters = keys.path(DriverKeys.PARAMETERS_DIR).filter(Files::isDirectory);
    return new DatasetCheck(
        streams.isPresent()
            ? DatasetFolder.owning(streams.get(), DatasetFolder::streamFolder)
            : parameters.flatMap(folder -> DatasetFolder.owning(folder, DatasetFolder::parameters)),
        streams.map(folder -> streams(folder, List.of(PERSONS, FORUMS))).orElse(List.of()),
        parameters);
  }

  /** An estimate: Datagen has counted the updates, and the mix says how many reads go with each. */
  public static Optional<Long> operationsUntilUpdatesEnd(DriverProperties keys, Mix mix) {
    return keys.path(DriverKeys.UPDATES_DIR).filter(folder -> !mix.streams().isEmpty()).stream()
        .flatMapToLong(folder -> Mix.updateCountIn(folder).stream())
        .mapToObj(updates -> Math.round(updates * mix.operationsPerUpdate()))
        .findFirst();
  }

  public static boolean isAnyOn(DriverProperties keys, OperationType.Kind kind) {
    return kind.types().stream().map(DriverKeys::enable).anyMatch(keys::isOn);
  }

  private static InvalidArgumentException missing(String key) {
    return new InvalidArgumentException(key + " is not set; set it in a property file or with -p");
  }

  /**
   * The files that the driver plays once they are unpacked, each on a thread of its own. Those of
   * persons come first.
   */
  public static List<Path> streams(DriverProperties keys) {
    List<String> endings =
        OperationType.Kind.UPDATE.types().stream()
            .filter(type -> keys.isOn(DriverKeys.enable(type)))
            .map(type -> type == OperationType.IU1 ? PERSONS : FORUMS)
            .distinct()
            .toList();
    Optional<Path> folder = keys.path(DriverKeys.UPDATES_DIR);
    if (folder.isEmpty() || endings.isEmpty()) {
      return List.of();
    }
    return streams(folder.get(), endings);
  }

  private static List<Path> streams(Path folder, List<String> endings) {
    PackedFiles.refuseIfArchive(folder);
    List<Path> files = PackedFiles.in(folder);
    return endings.stream()
        .flatMap(ending -> files.stream().filter(file -> Folders.plainName(file).endsWith(ending)))
        .toList();
  }
}
