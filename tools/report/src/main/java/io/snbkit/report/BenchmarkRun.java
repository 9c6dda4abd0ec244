package io.snbkit.report;

import com.fasterxml.jackson.databind.JsonNode;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.streams.UpdateStreams;
import io.snbkit.driver.formats.mix.Mix;
import io.snbkit.driver.formats.mix.RunSettings;
import io.snbkit.driver.formats.mix.ScaleFactor;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.driver.formats.properties.DriverRun;
import io.snbkit.driver.formats.results.LogReader;
import io.snbkit.driver.formats.results.Phase;
import io.snbkit.driver.formats.results.ResultFiles;
import io.snbkit.driver.formats.results.RunFiles;
import io.snbkit.results.json.JsonFiles;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.results.subject.SubjectFile;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.text.Display;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;

/**
 * One run, as its result files show it.
 *
 * @param configuration empty after an abort, since the driver writes it last
 * @param summaryTotal the count in {@code results.json}
 * @param writers the write threads, which for the driver only its stream files can tell
 * @param datasetInterleave the data set's update interleave, if the data set is at hand
 * @param subject what was measured, if this very run has recorded it
 */
public record BenchmarkRun(
    String name,
    Optional<DriverProperties> configuration,
    Phase measured,
    Optional<Phase> warmup,
    OptionalLong summaryTotal,
    Optional<Long> writers,
    OptionalLong datasetInterleave,
    Optional<ResultSubject> subject) {
  /** Reads a run. Without {@code dataset}, the configuration says where the streams are. */
  public static BenchmarkRun read(RunFiles files, Optional<Dataset> dataset, Progress progress) {
    ResultFiles main = files.measured();
    Optional<DriverProperties> configuration =
        main.configuration().or(files.warmup()::configuration);
    // The settings are checked first, since a long log takes minutes to read.
    configuration.ifPresent(DriverRun::settings);
    // The driver leaves the warm-up's files of an earlier run in place.
    boolean warmsUp = configuration.flatMap(keys -> keys.whole(DriverKeys.WARMUP)).orElse(1L) > 0;
    OptionalLong summaryTotal =
        main.existing(ResultFiles.RESULTS)
            .map(BenchmarkRun::summaryTotal)
            .orElse(OptionalLong.empty());
    Optional<Path> streams =
        dataset.map(UpdateStreams::folder).or(() -> configuration.flatMap(BenchmarkRun::streamsIn));
    Optional<Long> writers = configuration.flatMap(keys -> writers(keys, streams));
    OptionalLong datasetInterleave = streams.map(Mix::interleaveIn).orElse(OptionalLong.empty());
    Function<Path, Phase> readLog = log -> LogReader.read(log, progress);
    Phase measured = main.existing(ResultFiles.LOG).map(readLog).orElseGet(LogReader::nothing);
    return new BenchmarkRun(
        files.name(),
        configuration,
        measured,
        files.warmup().existing(ResultFiles.LOG).filter(log -> warmsUp).map(readLog),
        summaryTotal,
        writers,
        datasetInterleave,
        subject(files).filter(subject -> subject.spans(measured.start())));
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
        folder -> (long) DriverRun.streams(keys.with(DriverKeys.UPDATES_DIR, folder)).size();
    return keys.whole(DriverKeys.WRITERS).or(() -> streams.map(files));
  }

  private static OptionalLong summaryTotal(Path file) {
    JsonNode total = JsonFiles.parse(file).path("total_count");
    if (total.isMissingNode()) {
      return OptionalLong.empty();
    }
    if (!total.canConvertToExactIntegral()) {
      throw new InvalidArgumentException(
          "%s: total_count is %s, and no whole number; use the file as it was written"
              .formatted(file, Display.cut(total.toString())));
    }
    return OptionalLong.of(total.asLong());
  }

  /** Gives a run without operations the subject that the other results are credited to. */
  public BenchmarkRun orAbout(ResultSubject system) {
    return measured.total() > 0
        ? this
        : new BenchmarkRun(
            name,
            configuration,
            measured,
            warmup,
            summaryTotal,
            writers,
            datasetInterleave,
            Optional.of(system));
  }

  Optional<RunSettings> settings() {
    return configuration.map(DriverRun::settings);
  }

  Optional<ScaleFactor> scaleFactor() {
    return settings().flatMap(settings -> settings.scaleFactor);
  }

  boolean isRehearsal() {
    return configuration
        .map(keys -> keys.isOn(DriverKeys.REHEARSAL))
        .orElse(name.equals(ResultFiles.NAME));
  }

  boolean isScheduled() {
    return settings()
        .map(settings -> settings.timeCompressionRatio.isPresent())
        .orElse(!measured.early());
  }

  Optional<Double> ratio() {
    return settings()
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
    if (isRehearsal()) {
      return "This run was a rehearsal by snbkit's own runner, and not the official LDBC driver's.";
    }
    return configuration.isPresent()
        ? "By its result files, this run was the official LDBC driver's."
        : "The log has the official LDBC driver's format, but no configuration file says who wrote"
            + " it.";
  }
}
