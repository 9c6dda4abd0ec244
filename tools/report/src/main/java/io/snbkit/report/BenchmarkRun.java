package io.snbkit.report;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.driver.formats.mix.Mix;
import io.snbkit.driver.formats.mix.RunSettings;
import io.snbkit.driver.formats.mix.ScaleFactor;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.driver.formats.properties.DriverRun;
import io.snbkit.driver.formats.properties.PlayedStreams;
import io.snbkit.driver.formats.results.FoundRun;
import io.snbkit.driver.formats.results.LogReader;
import io.snbkit.driver.formats.results.MixMark;
import io.snbkit.driver.formats.results.Phase;
import io.snbkit.driver.formats.results.ResultFiles;
import io.snbkit.driver.formats.results.ResultsJson;
import io.snbkit.driver.formats.results.RunFiles;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.results.subject.SubjectFile;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;

/**
 * One run, as its result files show it.
 *
 * @param hasMeasurement whether the measurement has left a log or a summary, even an empty one
 * @param configuration empty after an abort, since the driver writes it last
 * @param summary what the driver's summaries count
 * @param writers the write threads, which for the driver only its stream files can tell
 * @param datasetInterleave the data set's update interleave, if the data set is at hand
 * @param subject what was measured, if this very run has recorded it
 * @param customMix the mix that ran in place of the benchmark's, if any of the files says so
 */
public record BenchmarkRun(
    String name,
    Optional<DriverProperties> configuration,
    boolean hasMeasurement,
    Phase measured,
    Optional<Phase> warmup,
    ResultsJson.Counts summary,
    Optional<Long> writers,
    OptionalLong datasetInterleave,
    Optional<ResultSubject> subject,
    Optional<MixMark> customMix) {
  /** Reads a run. Without {@code dataset}, the configuration says where the streams are. */
  public static BenchmarkRun read(FoundRun found, Optional<Dataset> dataset, Progress progress) {
    RunFiles files = found.files();
    ResultFiles main = files.measured();
    Optional<DriverProperties> configuration =
        main.configuration().or(files.warmup()::configuration);
    // The settings are checked first, since a long log takes minutes to read.
    configuration.ifPresent(DriverRun::settings);
    // The driver leaves the warm-up's files of an earlier run in place.
    boolean warmsUp = configuration.flatMap(keys -> keys.whole(DriverKeys.WARMUP)).orElse(1L) > 0;
    Optional<Path> schedule =
        main.existing(ResultFiles.SCHEDULE).filter(any -> found.log().isEmpty());
    ResultsJson.Counts summary =
        found
            .summary()
            .map(file -> new ResultsJson(file).counts(schedule))
            .orElse(ResultsJson.Counts.ABSENT);
    Optional<Path> streams =
        dataset.isPresent()
            ? DriverRun.playedFrom(configuration.orElse(DriverProperties.NONE), dataset.get())
            : configuration.flatMap(BenchmarkRun::streamsIn);
    Optional<Long> writers = configuration.flatMap(keys -> writers(keys, streams));
    OptionalLong datasetInterleave = streams.map(Mix::interleaveIn).orElse(OptionalLong.empty());
    Optional<Phase> measured = phase(found.log(), found.summary(), progress);
    Phase shown = measured.orElseGet(LogReader::nothing);
    ResultFiles warmup = files.warmup();
    return new BenchmarkRun(
        files.name().isEmpty() ? "Results" : files.name(),
        configuration,
        measured.isPresent(),
        shown,
        warmsUp
            ? phase(
                warmup.existing(ResultFiles.LOG), warmup.existing(ResultFiles.RESULTS), progress)
            : Optional.empty(),
        summary,
        writers,
        datasetInterleave,
        subject(files).filter(subject -> subject.spans(shown.start())),
        MixMark.of(found, configuration));
  }

  private static Optional<Phase> phase(
      Optional<Path> log, Optional<Path> summary, Progress progress) {
    return log.map(file -> LogReader.read(file, progress))
        .or(() -> summary.map(file -> new ResultsJson(file).phase()));
  }

  private static Optional<Path> streamsIn(DriverProperties keys) {
    return keys.path(DriverKeys.UPDATES_DIR).filter(Files::isDirectory);
  }

  private static Optional<ResultSubject> subject(RunFiles files) {
    try {
      return SubjectFile.read(files.subjectFile());
    } catch (InvalidArgumentException e) {
      // SuppliedResults reads this file too, and withholds the verdict if it is damaged.
      return Optional.empty();
    }
  }

  private static Optional<Long> writers(DriverProperties keys, Optional<Path> streams) {
    Function<Path, Long> files =
        folder ->
            (long)
                PlayedStreams.writeThreads(
                    DriverRun.streams(keys.with(DriverKeys.UPDATES_DIR, folder)));
    return keys.whole(DriverKeys.WRITERS).or(() -> streams.map(files));
  }

  /** Gives a run without operations the subject that the other results are credited to. */
  public BenchmarkRun orAbout(ResultSubject system) {
    return measured.total() > 0
        ? this
        : new BenchmarkRun(
            name,
            configuration,
            hasMeasurement,
            measured,
            warmup,
            summary,
            writers,
            datasetInterleave,
            Optional.of(system),
            customMix);
  }

  Optional<RunSettings> settings() {
    return configuration.map(DriverRun::settings);
  }

  Optional<ScaleFactor> scaleFactor() {
    return settings().flatMap(settings -> settings.scaleFactor);
  }

  /** Names the mix, in words that can follow "has". */
  String mixName() {
    return customMix
        .map(mark -> "a custom mix, " + mark.description())
        .orElse("the benchmark's mix");
  }

  boolean isRehearsal() {
    return customMix.isPresent()
        || configuration
            .map(keys -> keys.isOn(DriverKeys.REHEARSAL))
            .orElse(name.equals(ResultFiles.NAME));
  }

  /** Tells whether the files show who made the run. */
  boolean hasKnownOrigin() {
    return configuration.isPresent() || isRehearsal();
  }

  boolean hasLog() {
    return hasMeasurement && measured.hasLog();
  }

  /** Tells whether the run had a schedule, and a log shows how it kept to it. */
  boolean hasDelays() {
    return isScheduled() && hasLog();
  }

  /** Without a log, the driver's validation.json may still count the operations over 1 s late. */
  OptionalLong driverLate() {
    return hasLog() ? OptionalLong.of(measured.driverLate()) : summary.driverLate();
  }

  /** A run counts as scheduled unless its settings or its log show otherwise. */
  boolean isScheduled() {
    return settings()
        .map(settings -> settings.timeCompressionRatio.isPresent())
        .orElse(!measured.early());
  }

  Optional<Double> ratio() {
    return settings()
        .filter(settings -> customMix.isEmpty())
        .flatMap(settings -> settings.timeCompressionRatio.stream().boxed().findFirst());
  }

  Optional<Long> configuredOperations() {
    return configuration.flatMap(keys -> keys.whole(DriverKeys.OPERATIONS));
  }

  Optional<Long> readers() {
    return settings().map(settings -> (long) settings.readers);
  }

  /** Says in a sentence who made the run. */
  String origin() {
    if (customMix.isPresent()) {
      return "snbkit's own runner sent the mix %s. %s"
          .formatted(customMix.get().description(), MixMark.NOTICE);
    }
    if (isRehearsal()) {
      return "This run was a rehearsal by snbkit's own runner, and not the official LDBC driver's.";
    }
    return configuration.isPresent()
        ? "By its result files, this run was the official LDBC driver's."
        : "The results have the official LDBC driver's format, but no configuration file says who"
            + " wrote them.";
  }
}
