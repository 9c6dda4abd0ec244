package io.snbkit.driver.formats.results;

import io.snbkit.files.CompressedFiles;
import io.snbkit.files.Folders;
import io.snbkit.files.OtherWorkloads;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The files that are left of a run. People often keep only its log or its summary, under a name of
 * their own, so those two are also known by their content.
 *
 * @param files names the other files, of which any may be missing
 * @param log the measurement's log
 * @param summary the measurement's results.json
 */
public record FoundRun(RunFiles files, Optional<Path> log, Optional<Path> summary) {
  private static final Pattern SUMMARY_NAME =
      Pattern.compile(
          "(.*?)(" + ResultFiles.WARMUP + ")?" + Pattern.quote(ResultFiles.RESULTS),
          Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
  private static final Pattern SIGN_OF_A_LOG =
      Pattern.compile("(?i)\\b" + ResultsLog.TYPE + "\\b|" + ResultsLog.ROW);
  private static final Pattern SIGN_OF_A_SUMMARY =
      Pattern.compile("\"" + ResultsJson.METRICS + "\"\\s*:\\s*\\[");
  private static final int OPENING_CHARACTERS = 4096;
  private static final int FILES_NAMED = 3;
  private static final String REMEDY =
      "name the driver's results_dir, the --out of 'snbkit bench', or a run's log or results.json";

  public static FoundRun of(RunFiles files) {
    ResultFiles measured = files.measured();
    return new FoundRun(
        files, measured.existing(ResultFiles.LOG), measured.existing(ResultFiles.RESULTS));
  }

  /**
   * Finds a run by its folder, by the folder above that, by its log or by its summary.
   *
   * @param other a run that is not meant, unless it is the only one there
   */
  public static FoundRun find(Path given, Optional<FoundRun> other) {
    if (!Files.exists(given)) {
      throw new InvalidArgumentException(given + " does not exist; " + REMEDY);
    }
    boolean folder = Files.isDirectory(given);
    List<FoundRun> runs = new ArrayList<>(at(given));
    if (runs.size() > 1) {
      other.ifPresent(unmeant -> runs.removeIf(unmeant::isSame));
    }
    if (runs.isEmpty()) {
      OtherWorkloads.refuseIfForeignOrArchive(given);
      throw new InvalidArgumentException(
          (folder ? whatIsIn(given) : whatIs(given)) + "; " + REMEDY);
    }
    if (runs.size() > 1) {
      String names =
          runs.stream().map(run -> run.mainFile().toString()).collect(Collectors.joining(", "));
      throw new InvalidArgumentException(
          "%s holds several runs; name the file of one: %s".formatted(given, names));
    }
    return runs.get(0);
  }

  /** Lists the runs that an existing path may mean. */
  public static List<FoundRun> at(Path given) {
    if (!Files.isDirectory(given)) {
      return ofFile(given).stream().toList();
    }
    List<FoundRun> runs = new ArrayList<>(in(given));
    if (runs.stream().allMatch(run -> run.log.isEmpty())) {
      Folders.searchable(given).map(FoundRun::in).forEach(runs::addAll);
    }
    return runs;
  }

  private static List<FoundRun> in(Path folder) {
    List<Path> files = CompressedFiles.in(folder).stream().filter(Files::isRegularFile).toList();
    // Beside a run's log, a file with a name of the user's own is taken for a copy or an excerpt.
    boolean hasLog = files.stream().anyMatch(file -> RunFiles.ofLog(file).isPresent());
    return files.stream()
        .filter(
            file ->
                hasLog
                    ? RunFiles.ofLog(file).isPresent()
                        || Folders.plainName(file).endsWith("-" + ResultFiles.RESULTS)
                    : Folders.plainName(file).matches("(?s).*\\.(json|csv|tsv|txt)"))
        .flatMap(file -> ofReadableFile(file).stream())
        .collect(Collectors.toMap(FoundRun::files, run -> run, FoundRun::and, LinkedHashMap::new))
        .values()
        .stream()
        .toList();
  }

  /** Joins a log and a summary of one name. */
  private FoundRun and(FoundRun other) {
    return new FoundRun(files, log.or(other::log), summary.or(other::summary));
  }

  private static Optional<FoundRun> ofReadableFile(Path file) {
    try {
      return ofFile(file);
    } catch (InvalidArgumentException e) {
      // If the folder has no run, the refusal says what is wrong with this file.
      return Optional.empty();
    }
  }

  private static Optional<FoundRun> ofFile(Path file) {
    Optional<RunFiles> ofLog = RunFiles.ofLog(file);
    if (ofLog.isPresent() || !Files.isRegularFile(file)) {
      return ofLog.map(FoundRun::of);
    }
    Path folder = Objects.requireNonNullElse(file.getParent(), Path.of("."));
    String name = CompressedFiles.plainName(file);
    RunFiles renamed = new RunFiles(folder, name.replaceFirst("\\.\\p{Alpha}+$", "") + "-");
    String opening = opening(file);
    if (!isJson(opening)) {
      return SIGN_OF_A_LOG.matcher(opening).find()
          ? Optional.of(new FoundRun(renamed, Optional.of(file), of(renamed).summary))
          : Optional.empty();
    }
    // A damaged summary stays a candidate, so that no other run is silently taken in its place.
    if (!SIGN_OF_A_SUMMARY.matcher(opening).find() && !new ResultsJson(file).isSummary()) {
      return Optional.empty();
    }
    Matcher usual = SUMMARY_NAME.matcher(name);
    return Optional.of(
        usual.matches()
            ? of(new RunFiles(folder, usual.group(1)))
            : new FoundRun(renamed, Optional.empty(), Optional.of(file)));
  }

  private static boolean isJson(String opening) {
    return opening.startsWith("{")
        || opening.startsWith("[")
        || SIGN_OF_A_SUMMARY.matcher(opening).find();
  }

  private static String opening(Path file) {
    char[] text = new char[OPENING_CHARACTERS];
    try (BufferedReader in = TextFiles.open(file)) {
      return new String(text, 0, Math.max(0, in.read(text))).strip();
    } catch (IOException e) {
      throw TextFiles.unreadable(file, e);
    }
  }

  private static String whatIsIn(Path folder) {
    return "%s holds no NAME-%s and no %s of a run"
            .formatted(folder, ResultFiles.LOG, ResultFiles.RESULTS)
        + CompressedFiles.in(folder).stream()
            .filter(file -> Folders.plainName(file).endsWith(".json") && Files.isRegularFile(file))
            .limit(FILES_NAMED)
            .map(file -> "; " + whatIs(file))
            .collect(Collectors.joining());
  }

  private static String whatIs(Path file) {
    try {
      String opening = Files.isRegularFile(file) ? opening(file) : "no regular file";
      return opening.isEmpty() || isJson(opening)
          ? file + " is " + new ResultsJson(file).kind()
          : file + " is neither a run's log nor its " + ResultFiles.RESULTS;
    } catch (InvalidArgumentException e) {
      return String.valueOf(e.getMessage());
    }
  }

  /** Lists the logs and the summaries that are there, with the measurement's first. */
  public List<Path> inputs() {
    ResultFiles warmup = files.warmup();
    return Stream.of(
            log, summary, warmup.existing(ResultFiles.LOG), warmup.existing(ResultFiles.RESULTS))
        .flatMap(Optional::stream)
        .toList();
  }

  private Path mainFile() {
    return inputs().get(0);
  }

  public boolean isSame(FoundRun other) {
    return mainFile()
        .toAbsolutePath()
        .normalize()
        .equals(other.mainFile().toAbsolutePath().normalize());
  }
}
