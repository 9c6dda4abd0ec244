package io.snbkit.report.internal;

import com.fasterxml.jackson.databind.JsonNode;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.internal.TextFiles;
import io.snbkit.dataset.internal.UpdateStreams;
import io.snbkit.journal.internal.ResultSubject;
import io.snbkit.journal.internal.SubjectFile;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.internal.Display;
import io.snbkit.workload.internal.DriverKeys;
import io.snbkit.workload.internal.DriverProperties;
import io.snbkit.workload.internal.DriverRun;
import io.snbkit.workload.internal.Mix;
import io.snbkit.workload.internal.ResultFiles;
import io.snbkit.workload.internal.ScaleFactor;
import io.snbkit.workload.internal.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * One run, as its result files show it.
 *
 * @param configuration empty after an abort, since the driver writes it last
 * @param summaryTotal the count in {@code results.json}
 * @param writers the write threads, which for the driver only its stream files can tell
 * @param ownInterleave the data set's update interleave, if the data set is at hand
 * @param subject what was measured, if this very run has recorded it
 */
public record Run(
    String name,
    Optional<DriverProperties> configuration,
    Phase measured,
    Optional<Phase> warmup,
    OptionalLong summaryTotal,
    Optional<Long> writers,
    OptionalLong ownInterleave,
    Optional<ResultSubject> subject) {
  /** Without {@code dataset}, the streams are looked for where the configuration says. */
  public static Run read(RunFiles files, Optional<Dataset> dataset, Progress progress) {
    Optional<DriverProperties> configuration =
        files
            .measured()
            .existing(ResultFiles.CONFIGURATION)
            .or(() -> files.warmup().existing(ResultFiles.CONFIGURATION))
            .map(
                file ->
                    DriverProperties.of(
                        TextFiles.asMap(TextFiles.properties(file)), file.toString()));
    // A wrong value shows now, and not after a long log.
    configuration.ifPresent(DriverRun::settings);
    // The driver leaves the warm-up's files of an earlier run in place.
    boolean warmsUp = configuration.flatMap(keys -> keys.whole(DriverKeys.WARMUP)).orElse(1L) > 0;
    OptionalLong summaryTotal =
        files
            .measured()
            .existing(ResultFiles.RESULTS)
            .map(Run::summaryTotal)
            .orElse(OptionalLong.empty());
    Optional<Path> streams =
        dataset
            .map(UpdateStreams::folder)
            .or(
                () ->
                    configuration
                        .flatMap(keys -> keys.path(DriverKeys.UPDATES_DIR))
                        .filter(Files::isDirectory));
    Optional<Long> writers = configuration.flatMap(keys -> writers(keys, streams));
    OptionalLong ownInterleave = streams.map(Mix::interleaveIn).orElse(OptionalLong.empty());
    Phase measured =
        files
            .measured()
            .existing(ResultFiles.LOG)
            .map(log -> LogReader.read(log, progress))
            .orElseGet(LogReader::nothing);
    return new Run(
        files.measured().prefix().replaceFirst("-$", ""),
        configuration,
        measured,
        files
            .warmup()
            .existing(ResultFiles.LOG)
            .filter(log -> warmsUp)
            .map(log -> LogReader.read(log, progress)),
        summaryTotal,
        writers,
        ownInterleave,
        subject(files).filter(subject -> SubjectFile.spans(subject, measured.start())));
  }

  private static Optional<ResultSubject> subject(RunFiles files) {
    try {
      return SubjectFile.read(files.measured().file(SubjectFile.SUFFIX));
    } catch (InvalidArgumentException e) {
      // Evidence looks at this file too, and withholds the verdict if it cannot be read.
      return Optional.empty();
    }
  }

  private static Optional<Long> writers(DriverProperties keys, Optional<Path> streams) {
    return keys.whole(DriverKeys.WRITERS)
        .or(
            () ->
                streams
                    .map(folder -> DriverRun.streams(keys.with(DriverKeys.UPDATES_DIR, folder)))
                    .map(files -> (long) files.size()));
  }

  private static OptionalLong summaryTotal(Path file) {
    JsonNode total = Evidence.parse(file).path("total_count");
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

  public Optional<Settings> settings() {
    return configuration.map(DriverRun::settings);
  }

  public Optional<ScaleFactor> scaleFactor() {
    return settings().flatMap(settings -> settings.scaleFactor);
  }

  public boolean isRehearsal() {
    return configuration
        .map(keys -> keys.isOn(DriverKeys.REHEARSAL))
        .orElse(name.equals(ResultFiles.NAME));
  }

  public boolean isScheduled() {
    return settings()
        .map(settings -> settings.timeCompressionRatio.isPresent())
        .orElse(!measured.early());
  }

  public Optional<Double> ratio() {
    return settings()
        .flatMap(settings -> settings.timeCompressionRatio.stream().boxed().findFirst());
  }

  public Optional<Long> configuredOperations() {
    return configuration.flatMap(keys -> keys.whole(DriverKeys.OPERATIONS));
  }

  public Optional<Long> readers() {
    return settings().map(settings -> (long) settings.readers);
  }

  /** Who made the run, in a sentence. */
  public String origin() {
    if (isRehearsal()) {
      return "This run was a rehearsal by snbkit's own runner, and not the official LDBC driver's.";
    }
    return configuration.isPresent()
        ? "By its result files, this run was the official LDBC driver's."
        : "The log has the official LDBC driver's format, but no configuration file says who wrote"
            + " it.";
  }
}
