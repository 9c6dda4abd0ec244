package io.snbkit.driver.formats.properties;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.identity.DatasetCheck;
import io.snbkit.dataset.layout.DatasetFolder;
import io.snbkit.dataset.layout.ParameterFiles;
import io.snbkit.dataset.layout.StreamChoice;
import io.snbkit.dataset.streams.StreamSet;
import io.snbkit.driver.formats.mix.Mix;
import io.snbkit.driver.formats.mix.MixDepartures;
import io.snbkit.driver.formats.mix.RunSettings;
import io.snbkit.driver.formats.mix.ScaleFactor;
import io.snbkit.files.Folders;
import io.snbkit.files.OtherWorkloads;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Translates between the driver's properties and the runner's settings, mix and data set. */
public final class DriverRun {

  // The driver's default of two seconds costs much CPU, as workload.properties explains.
  private static final int STATUS_SECONDS = 30;

  private DriverRun() {}

  /**
   * Returns keys for all 29 operations, with the mix of the scale factor nearest to this pace. The
   * mode is left out, since a default would hide that a file was written for another job.
   */
  static DriverProperties defaults(OptionalLong interleave) {
    RunSettings usual = new RunSettings();
    DriverProperties keys =
        DriverProperties.NONE
            .with(DriverKeys.WORKLOAD, DriverKeys.WORKLOAD_CLASS)
            .with(DriverKeys.NAME, "LDBC-SNB")
            .with(DriverKeys.TIME_UNIT, TimeUnit.MICROSECONDS)
            .with(DriverKeys.STATUS, STATUS_SECONDS)
            .with(DriverKeys.THREADS, usual.readers)
            .with(DriverKeys.DISSIPATION, usual.dissipation);
    for (OperationType type : OperationType.values()) {
      keys = keys.with(DriverKeys.enable(type), true);
    }
    return interleave.isPresent()
        ? keys.with(DriverKeys.SCALE_FACTOR, ScaleFactor.nearest(interleave.getAsLong()).label)
        : keys;
  }

  /** Reads the settings, with the driver's defaults where it has any. */
  public static RunSettings settings(DriverProperties keys) {
    RunSettings settings = new RunSettings();
    keys.whole(DriverKeys.OPERATIONS)
        .ifPresent(count -> settings.operations = OptionalLong.of(count));
    settings.warmup = keys.whole(DriverKeys.WARMUP).orElse(0L);
    settings.skip = keys.whole(DriverKeys.SKIP).orElse(0L);
    if (!keys.isOn(DriverKeys.UNTHROTTLED)) {
      settings.timeCompressionRatio = OptionalDouble.of(keys.decimal(DriverKeys.RATIO).orElse(1.0));
    }
    settings.readers = keys.whole(DriverKeys.THREADS).orElse(1L).intValue();
    settings.scaleFactor = keys.text(DriverKeys.SCALE_FACTOR).map(ScaleFactor::parse);
    keys.whole(DriverKeys.INTERLEAVE)
        .or(() -> settings.scaleFactor.map(factor -> (long) factor.updateInterleave))
        .ifPresent(millis -> settings.updateInterleave = OptionalLong.of(millis));
    keys.decimal(DriverKeys.DISSIPATION).ifPresent(step -> settings.dissipation = step);
    settings.enabled = keys.enabled();
    settings.frequencies = new EnumMap<>(OperationType.class);
    for (OperationType type : OperationType.Kind.COMPLEX_READ.types()) {
      keys.whole(DriverKeys.frequency(type)).ifPresent(own -> settings.frequencies.put(type, own));
    }
    return settings;
  }

  /**
   * Adds the frequencies that the driver takes in the keys' mode. To create a validation file, it
   * takes 1 for each one that is not set, whatever the scale factor.
   */
  public static DriverProperties withFrequenciesOfMode(DriverProperties keys) {
    DriverProperties all = keys;
    for (OperationType type : OperationType.Kind.COMPLEX_READ.types()) {
      String key = DriverKeys.frequency(type);
      if (keys.mode().equals(DriverKeys.CREATION) && keys.text(key).isEmpty()) {
        all = all.with(key, 1);
      }
    }
    return all;
  }

  /** Reads the parameter files, and the first row of each stream. */
  public static Mix mix(DriverProperties keys) {
    if (keys.text(DriverKeys.CUSTOM_MIX).isPresent()) {
      throw new InvalidArgumentException(
          keys.locate(DriverKeys.CUSTOM_MIX)
              + " marks the settings of a custom mix, which only 'snbkit bench --mix' runs; give"
              + " the properties of the benchmark's mix");
    }
    RunSettings settings = settings(keys);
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
   * Reads the {@link #mix}, but refuses any wrong value, a mode that is in doubt, enabled updates
   * that have no streams, and a mix with nothing to run.
   */
  public static Mix checkedMix(DriverProperties keys) {
    DriverKeys.all().forEach(keys::text);
    keys.requireExactCase();
    DriverMode.requireStatedForPlanning(keys);
    Mix mix = mix(keys);
    requireStreams(keys);
    MixDepartures.requireScheduledOperation(mix);
    return mix;
  }

  /** Refuses enabled updates that have no streams, which the driver would silently leave out. */
  public static void requireStreams(DriverProperties keys) {
    if (isAnyOn(keys, OperationType.Kind.UPDATE) && streams(keys).isEmpty()) {
      Optional<Path> folder = keys.path(DriverKeys.UPDATES_DIR);
      folder.ifPresent(
          path ->
              Folders.refuseIfNested(path, in -> !StreamSet.in(in).isEmpty(), "update streams"));
      folder.ifPresent(OtherWorkloads::refuseIfForeignOrArchive);
      folder.ifPresent(PlayedStreams::refuseIfMerged);
      throw new InvalidArgumentException(
          "%s is %s, so no update would run; name the folder of the unpacked update streams"
              .formatted(
                  keys.locate(DriverKeys.UPDATES_DIR),
                  folder
                      .map(
                          path ->
                              path + ", which holds no " + PlayedStreams.patterns(keys.enabled()))
                      .orElse("not set")));
    }
  }

  /** Returns a check of a backend against those of the data set's files that the keys lead to. */
  public static DatasetCheck datasetCheck(DriverProperties keys) {
    Optional<Path> streams = keys.path(DriverKeys.UPDATES_DIR).filter(Files::isDirectory);
    Optional<Path> parameters = keys.path(DriverKeys.PARAMETERS_DIR).filter(Files::isDirectory);
    return new DatasetCheck(
        dataset(keys),
        streams
            .map(folder -> PlayedStreams.in(folder, OperationType.Kind.UPDATE.types()))
            .orElse(List.of()),
        parameters);
  }

  /** Finds the data set around the run's streams, or else the one around its parameters. */
  public static Optional<Dataset> dataset(DriverProperties keys) {
    Optional<Path> streams = keys.path(DriverKeys.UPDATES_DIR).filter(Files::isDirectory);
    Supplier<Optional<Dataset>> nearParameters =
        () ->
            keys.path(DriverKeys.PARAMETERS_DIR)
                .filter(Files::isDirectory)
                .flatMap(DatasetFolder::owningParameters);
    if (streams.isEmpty()) {
      return nearParameters.get();
    }
    StreamSet set = StreamSet.in(streams.get());
    return DatasetFolder.owningStreams(set.folder())
        .or(
            () ->
                nearParameters
                    .get()
                    .filter(graph -> StreamChoice.fits(graph.folder(), set))
                    .map(graph -> graph.withUpdates(set.folder())));
  }

  /**
   * Finds the streams that a finished run has played, in a data set that may have moved since.
   * Returns nothing rather than a set with other partitions.
   */
  public static Optional<Path> playedFrom(DriverProperties keys, Dataset dataset) {
    StreamChoice choice = StreamChoice.of(dataset);
    Optional<Path> stated = keys.path(DriverKeys.UPDATES_DIR);
    if (dataset.givenUpdates().isPresent() || stated.isEmpty()) {
      return Optional.of(choice.chosen().folder());
    }
    if (StreamChoice.fits(dataset.folder(), StreamSet.in(stated.get()))) {
      return stated;
    }
    String name = Folders.name(stated.get());
    boolean inDoubt = choice.fitting().size() > 1 || name.contains("numpart");
    return choice.fitting().stream()
        .map(StreamSet::folder)
        .filter(folder -> Folders.name(folder).equals(name))
        .findFirst()
        .or(() -> inDoubt ? Optional.empty() : Optional.of(choice.chosen().folder()));
  }

  /** Estimates from Datagen's count of the updates, and from the reads that go with each update. */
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
    return new InvalidArgumentException(
        key + " is not set; set it in a property file or with -p" + otherRemedy(key));
  }

  /** Returns what to add to the remedy when this key or its folder is missing. */
  public static String otherRemedy(String key) {
    return key.equals(DriverKeys.PARAMETERS_DIR) ? "; " + ParameterFiles.OR_CHOOSE_THEM : "";
  }

  public static List<Path> streams(DriverProperties keys) {
    return keys.path(DriverKeys.UPDATES_DIR)
        .map(folder -> PlayedStreams.in(folder, keys.enabled()))
        .orElse(List.of());
  }

  /** Names the two lists of mismatches that a validation writes beside its input. */
  public static List<Path> mismatchLists(DriverProperties keys) {
    return keys.path(DriverKeys.VALIDATION_FILE).stream()
        .flatMap(
            file -> {
              String stem = String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
              return Stream.of("actual", "expected")
                  .map(side -> file.resolveSibling(stem + "-failed-" + side + ".json"));
            })
        .toList();
  }
}
