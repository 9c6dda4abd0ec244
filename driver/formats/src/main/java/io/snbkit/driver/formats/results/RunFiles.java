package io.snbkit.driver.formats.results;

import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.files.CompressedFiles;
import io.snbkit.files.Folders;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.results.subject.SubjectFile;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Names and finds the result files of one run, of the LDBC driver or of snbkit's own runner. */
public record RunFiles(Path folder, String prefix) {
  private static final Pattern LOG_NAME =
      Pattern.compile(
          "(.*?)(" + ResultFiles.WARMUP + ")?" + Pattern.quote(ResultFiles.LOG),
          Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

  /** The driver joins the folder and the name as text, so a name can bring its own subfolder. */
  public static RunFiles named(Path folder, String name) {
    Path stem = Path.of(folder.toString(), name + "-");
    return new RunFiles(
        Objects.requireNonNullElse(stem.getParent(), folder), String.valueOf(stem.getFileName()));
  }

  public static RunFiles rehearsal(Path folder) {
    return named(folder, ResultFiles.NAME);
  }

  /** Names the files that the driver writes with these properties, or by its defaults. */
  public static RunFiles of(DriverProperties keys) {
    return named(
        keys.path(DriverKeys.RESULTS_DIR).orElse(Path.of("results")),
        keys.asMap().getOrDefault(DriverKeys.NAME, "LDBC"));
  }

  /** Returns the run of either phase's log, unless the file has no log's name. */
  public static Optional<RunFiles> ofLog(Path log) {
    Matcher name = LOG_NAME.matcher(CompressedFiles.plainName(log));
    return name.matches()
        ? Optional.of(
            new RunFiles(Objects.requireNonNullElse(log.getParent(), Path.of(".")), name.group(1)))
        : Optional.empty();
  }

  static boolean isWarmupLog(Path log) {
    Matcher name = LOG_NAME.matcher(CompressedFiles.plainName(log));
    return name.matches() && name.group(2) != null;
  }

  /**
   * Returns the given logs and the logs of their warm-ups, each once.
   *
   * @throws InvalidArgumentException if a run had a warm-up, and its log is nowhere
   */
  public static List<Path> withWarmupLogs(List<Path> given) {
    List<Path> logs = new ArrayList<>(given);
    for (Path log : given) {
      if (Files.exists(log) && !isWarmupLog(log)) {
        ofLog(log.toAbsolutePath()).flatMap(run -> run.warmupLog(given)).ifPresent(logs::add);
      }
    }
    Set<Path> seen = new HashSet<>();
    return logs.stream()
        .map(log -> log.toAbsolutePath().normalize())
        .filter(log -> seen.add(log.resolveSibling(Folders.plainName(log))))
        .toList();
  }

  private Optional<Path> warmupLog(List<Path> given) {
    Optional<Path> beside = warmup().existing(ResultFiles.LOG);
    Path usual = warmup().file(ResultFiles.LOG);
    // The user may have moved the warm-up's log, or renamed it to something that is no run's log.
    Predicate<Path> isThatLog =
        log ->
            Folders.plainName(log).equals(Folders.plainName(usual))
                || (Folders.plainName(log).contains("warm") && ofLog(log).isEmpty());
    if (beside.isPresent() || given.stream().anyMatch(isThatLog)) {
      return beside;
    }
    // The driver writes a phase's configuration last, so after a crash only the warm-up has one.
    Optional<Path> evidence =
        measured()
            .configuration()
            .flatMap(keys -> keys.whole(DriverKeys.WARMUP))
            .filter(count -> count > 0)
            .flatMap(count -> measured().existing(ResultFiles.CONFIGURATION))
            .or(() -> warmup().existing(ResultFiles.CONFIGURATION))
            .or(() -> warmup().existing(ResultFiles.RESULTS));
    if (evidence.isPresent()) {
      throw new InvalidArgumentException(
          "%s shows that the run had a warm-up, whose updates were acknowledged too, but %s is missing; put it back, or name it as a further log"
              .formatted(evidence.get(), usual));
    }
    return Optional.empty();
  }

  public ResultFiles measured() {
    return new ResultFiles(folder, prefix);
  }

  public ResultFiles warmup() {
    return new ResultFiles(folder, prefix + ResultFiles.WARMUP);
  }

  public String name() {
    return prefix.replaceFirst("-$", "");
  }

  public Path log() {
    return measured().existing(ResultFiles.LOG).orElse(measured().file(ResultFiles.LOG));
  }

  /** Tells whether a phase of the run has begun to write its log. */
  public boolean hasLog() {
    return Files.exists(measured().file(ResultFiles.LOG))
        || Files.exists(warmup().file(ResultFiles.LOG));
  }

  public Path subjectFile() {
    return measured().file(ResultFiles.SUBJECT);
  }

  /** Lists every file that the run can write. */
  public List<Path> all() {
    return ResultFiles.SUFFIXES.stream()
        .flatMap(suffix -> Stream.of(measured().file(suffix), warmup().file(suffix)))
        .toList();
  }

  /** Tells whether a file of this name is one of the run's, in any compression or letter case. */
  public boolean owns(String fileName) {
    String plain = Folders.plainName(Path.of(fileName));
    return all().stream().map(Folders::name).anyMatch(plain::equals);
  }

  /** Writes the run's subject, unless the run never began and the logs are an earlier run's. */
  public void record(ResultSubject subject) {
    if (Stream.of(measured(), warmup())
        .map(phase -> phase.file(ResultFiles.LOG).toFile())
        .anyMatch(log -> log.lastModified() >= subject.started().toEpochMilli())) {
      SubjectFile.write(subjectFile(), subject);
    }
  }

  /** Tells whether a JSON file is a run's own. A user may give other results such a name too. */
  public static boolean isSummaryOfARun(Path file) {
    String name = CompressedFiles.plainName(file);
    return Stream.of(ResultFiles.RESULTS, ResultFiles.SCHEDULE)
        .filter(Folders.plainName(file)::endsWith)
        .map(suffix -> name.substring(0, name.length() - suffix.length()) + ResultFiles.LOG)
        .anyMatch(log -> CompressedFiles.find(file.resolveSibling(log)).isPresent());
  }

  /** Tells whether any run could write a file of this name. */
  public static boolean isResultFile(Path file) {
    return ResultFiles.SUFFIXES.stream()
        .anyMatch(suffix -> Folders.plainName(file).endsWith("-" + suffix));
  }
}
