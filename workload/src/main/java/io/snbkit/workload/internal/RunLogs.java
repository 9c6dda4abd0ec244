package io.snbkit.workload.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.internal.Folders;
import io.snbkit.dataset.internal.PackedFiles;
import io.snbkit.dataset.internal.TextFiles;
import io.snbkit.protocol.http.internal.JsonCodec;
import io.snbkit.sdk.InvalidArgumentException;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds all the logs of a run, compressed or not and in any letter case. */
public final class RunLogs {
  private static final Pattern LOG_NAME =
      Pattern.compile(
          "(.*?)(" + ResultFiles.WARMUP + ")?" + Pattern.quote(ResultFiles.LOG),
          Pattern.CASE_INSENSITIVE);

  private RunLogs() {}

  /**
   * The given logs and those of their warm-ups, each once.
   *
   * @throws InvalidArgumentException if a run had a warm-up, and its log is nowhere
   */
  public static List<Path> withWarmups(List<Path> given) {
    Map<Path, Path> byPlainName = new LinkedHashMap<>();
    given.forEach(log -> add(log, byPlainName));
    for (Path log : given) {
      Matcher name = LOG_NAME.matcher(PackedFiles.plainName(log));
      if (name.matches() && name.group(2) == null && Files.exists(log)) {
        Path folder = requireNonNull(log.toAbsolutePath().getParent());
        ResultFiles measured = new ResultFiles(folder, name.group(1));
        ResultFiles warmup = new ResultFiles(folder, name.group(1) + ResultFiles.WARMUP);
        Optional<Path> beside = warmup.existing(ResultFiles.LOG);
        beside.ifPresent(file -> add(file, byPlainName));
        if (beside.isEmpty() && !namesWarmupElsewhere(given, warmup)) {
          requireNoWarmup(measured, warmup);
        }
      }
    }
    return List.copyOf(byPlainName.values());
  }

  /** A crash can cut the measurement's log short, but the warm-up had ended before it. */
  public static void requireWholeIfWarmup(Path log, long lines) {
    Matcher name = LOG_NAME.matcher(PackedFiles.plainName(log));
    if (!name.matches() || name.group(2) == null) {
      return;
    }
    Optional<Path> summary =
        PackedFiles.find(log.resolveSibling(name.group(1) + name.group(2) + ResultFiles.RESULTS));
    long counted = summary.map(RunLogs::totalCount).orElse(0L);
    if (lines < counted) {
      throw new InvalidArgumentException(
          "%s has %s operations, and %s counts %s; use the log as it was written"
              .formatted(log, lines, summary.orElseThrow(), counted));
    }
  }

  private static long totalCount(Path summary) {
    try (BufferedReader in = TextFiles.open(summary)) {
      return JsonCodec.treeOrMissing(in.lines().collect(Collectors.joining()).getBytes(UTF_8))
          .path("total_count")
          .asLong();
    } catch (IOException e) {
      throw TextFiles.unreadable(summary, e);
    }
  }

  private static void add(Path log, Map<Path, Path> byPlainName) {
    Path file = log.toAbsolutePath().normalize();
    byPlainName.putIfAbsent(file.resolveSibling(Folders.plainName(file)), file);
  }

  /** The warm-up's log may have been moved, or renamed to something that is no run's log. */
  private static boolean namesWarmupElsewhere(List<Path> given, ResultFiles warmup) {
    String usual = Folders.plainName(warmup.file(ResultFiles.LOG));
    return given.stream()
        .map(Folders::plainName)
        .anyMatch(
            name ->
                name.equals(usual) || (name.contains("warm") && !LOG_NAME.matcher(name).matches()));
  }

  /** The driver writes a phase's configuration last, so after a crash only the warm-up has one. */
  private static void requireNoWarmup(ResultFiles measured, ResultFiles warmup) {
    Optional<Path> evidence =
        measured
            .existing(ResultFiles.CONFIGURATION)
            .filter(RunLogs::statesWarmup)
            .or(() -> warmup.existing(ResultFiles.CONFIGURATION))
            .or(() -> warmup.existing(ResultFiles.RESULTS));
    if (evidence.isPresent()) {
      throw new InvalidArgumentException(
          "%s shows that the run had a warm-up, whose updates were acknowledged too, but %s is missing; put it back, or name it as a further log"
              .formatted(evidence.get(), warmup.file(ResultFiles.LOG)));
    }
  }

  private static boolean statesWarmup(Path configuration) {
    return DriverProperties.of(
                TextFiles.asMap(TextFiles.properties(configuration)), configuration.toString())
            .whole(DriverKeys.WARMUP)
            .orElse(0L)
        > 0;
  }
}
