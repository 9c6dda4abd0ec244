package io.snbkit.report.internal;

import io.snbkit.dataset.internal.Folders;
import io.snbkit.dataset.internal.OtherWorkloads;
import io.snbkit.dataset.internal.PackedFiles;
import io.snbkit.journal.internal.ResultSubject;
import io.snbkit.journal.internal.SubjectFile;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.workload.internal.ResultFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the result files of one run, ours or the driver's. */
public record RunFiles(ResultFiles measured, ResultFiles warmup) {
  private static final Pattern LOG_ENDING =
      Pattern.compile(
          "(" + ResultFiles.WARMUP + ")?" + Pattern.quote(ResultFiles.LOG) + "$",
          Pattern.CASE_INSENSITIVE);
  private static final Pattern SUMMARY_ENDING =
      Pattern.compile("(results|validation)\\.json$", Pattern.CASE_INSENSITIVE);

  /** Takes their folder, the one above it, or the log itself. */
  public static RunFiles find(Path given) {
    if (!Files.exists(given)) {
      throw new InvalidArgumentException(
          given + " does not exist; name the folder of a run's result files");
    }
    List<RunFiles> runs = runs(Stream.of(given));
    if (runs.isEmpty() && Files.isDirectory(given)) {
      runs = runs(Folders.children(given).stream());
      if (runs.isEmpty()) {
        runs = runs(Folders.searchable(given).flatMap(one -> Folders.children(one).stream()));
      }
    }
    if (runs.isEmpty()) {
      OtherWorkloads.refuseIfForeignOrPacked(given);
      throw new InvalidArgumentException(
          "%s holds no NAME-%s; name the driver's results_dir, or the --out of 'snbkit bench'"
              .formatted(given, ResultFiles.LOG));
    }
    if (runs.size() > 1) {
      throw new InvalidArgumentException(
          "%s holds several runs; name the log of one: %s"
              .formatted(
                  given,
                  runs.stream()
                      .map(run -> run.log().toString())
                      .collect(Collectors.joining(", "))));
    }
    return runs.get(0);
  }

  private static List<RunFiles> runs(Stream<Path> files) {
    return files
        .filter(
            file ->
                LOG_ENDING.matcher(PackedFiles.plainName(file)).find() && Files.isRegularFile(file))
        .map(RunFiles::ofLog)
        .distinct()
        .toList();
  }

  private static RunFiles ofLog(Path log) {
    Path folder = Objects.requireNonNullElse(log.getParent(), Path.of("."));
    String prefix = LOG_ENDING.matcher(PackedFiles.plainName(log)).replaceFirst("");
    return new RunFiles(
        new ResultFiles(folder, prefix), new ResultFiles(folder, prefix + ResultFiles.WARMUP));
  }

  /** The files of the run of this name, which need not exist. */
  public static RunFiles named(Path folder, String name) {
    return new RunFiles(
        new ResultFiles(folder, name + "-"),
        new ResultFiles(folder, name + "-" + ResultFiles.WARMUP));
  }

  /** Writes the run's subject, unless the run never began and the logs are an earlier one's. */
  public void record(ResultSubject subject) {
    if (Stream.of(measured, warmup)
        .anyMatch(
            phase ->
                phase.file(ResultFiles.LOG).toFile().lastModified()
                    >= subject.started().toEpochMilli())) {
      SubjectFile.write(measured.file(SubjectFile.SUFFIX), subject);
    }
  }

  public Path folder() {
    return measured.folder();
  }

  public Path log() {
    return measured.existing(ResultFiles.LOG).orElse(measured.file(ResultFiles.LOG));
  }

  /** Whether this JSON file is a run's own. A user may give other results such a name too. */
  static boolean isSummaryOfARun(Path file) {
    Matcher ending = SUMMARY_ENDING.matcher(PackedFiles.plainName(file));
    return ending.find()
        && PackedFiles.find(file.resolveSibling(ending.replaceFirst(ResultFiles.LOG))).isPresent();
  }

  /** Whether the driver or the runner writes a file of this name. */
  public static boolean isResultFile(Path file) {
    return PackedFiles.plainName(file)
        .matches(
            "(?i).*-(results_log\\.csv|results\\.json|validation\\.json|configuration\\.properties)");
  }
}
