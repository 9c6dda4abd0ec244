package io.snbkit.audit.calibration;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.sun.management.OperatingSystemMXBean;
import io.snbkit.results.CheckReport;
import io.snbkit.results.TestCase;
import io.snbkit.results.TextTable;
import io.snbkit.results.json.CalibrationJson;
import io.snbkit.results.json.DiskJson;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.text.Display;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Presents what a {@link Calibration} found.
 *
 * @param warm whether the compilers had come to rest before the measurement
 */
public record CalibrationReport(
    List<Score> scores,
    Path syncFolder,
    double syncsPerSecond,
    DiskJson disk,
    boolean warm,
    Duration duration) {
  private static final List<String> TAIL_PERCENTILES =
      List.of("90", "99", "99.9", "99.99", "99.999");
  private static final double MOST_STEADY_SPREAD = 1.5;
  // No flash that honours a flush is this quick, but a battery-backed cache can be.
  private static final int CREDIBLE_SYNCS_PER_SECOND = 50_000;

  /** A slow machine passes, and only a wrong answer fails. */
  Verdict verdict() {
    return scores.stream().allMatch(score -> score.wrongAnswers() == 0)
        ? Verdict.PASS
        : Verdict.FAIL;
  }

  public CheckReport check(boolean interrupted) {
    Verdict verdict = verdict().and(interrupted ? Verdict.INCONCLUSIVE : Verdict.PASS);
    List<String> doubts =
        interrupted
            ? List.of("the run was interrupted, so the figures rest on fewer calls")
            : List.of();
    List<TestCase> cases =
        scores.stream()
            .filter(score -> !score.name.equals(Contender.FLOOR))
            .map(CalibrationReport::testCase)
            .toList();
    String figures =
        String.format(
            Locale.ROOT,
            "TCP round trip %.1f µs, %.0f synced writes a second in %s, %d wrong answers",
            floor(1).p50Micros(),
            syncsPerSecond,
            syncFolder,
            scores.stream().mapToLong(Score::wrongAnswers).sum());
    return new CheckReport(
        verdict,
        duration,
        doubts,
        json(),
        TestCase.withDoubts(cases, doubts),
        "this machine, and its transports on loopback",
        CheckReport.summary(
            verdict, figures, Stream.concat(doubts.stream(), warnings().stream()).toList()));
  }

  public void print(PrintWriter out) {
    List<String> header =
        new ArrayList<>(List.of("Transport", "Threads", "Calls/s", "× floor", "p50"));
    TAIL_PERCENTILES.forEach(percentile -> header.add("p" + percentile));
    header.addAll(List.of("CPU: client", "server"));
    TextTable table = new TextTable(header);
    for (Score score : scores) {
      List<Object> row = new ArrayList<>(List.of(score.name, score.threads));
      row.add(Math.round(score.callsPerSecond()));
      row.add(TextTable.decimal(timesFloor(score), 2));
      row.add(TextTable.decimal(score.p50Micros(), 1));
      for (String percentile : TAIL_PERCENTILES) {
        row.add(whole(rounded(score.micros(Double.parseDouble(percentile)))));
      }
      row.add(TextTable.decimal(score.clientCpuMicros(), 1));
      row.add(TextTable.decimal(score.serverCpuMicros(), 1));
      table.add(row);
    }
    table.print(out);
    out.println("Times are in µs for each call. A dash means too few calls; raise --seconds.");
    if (!disk.jobs().isEmpty()) {
      printDisk(out);
    }
  }

  private void printDisk(PrintWriter out) {
    out.println(
        Display.withoutControls("The disk of %s, by %s:".formatted(disk.folder(), disk.fio())));
    TextTable table = new TextTable("Job", "KiB", "Threads", "Calls/s", "MB/s", "p50", "p99");
    for (DiskJson.Job job : disk.jobs()) {
      table.add(
          List.of(
              job.name(),
              job.blockBytes() / 1024,
              job.threads(),
              Math.round(job.callsPerSecond()),
              TextTable.decimal(job.bytesPerSecond() / 1e6, 1),
              whole(job.p50Micros()),
              whole(job.p99Micros())));
    }
    table.print(out);
  }

  private static Object whole(@Nullable Double micros) {
    return micros == null ? TextTable.NO_NUMBER : (Object) Math.round(micros);
  }

  private Score floor(int threads) {
    return scores.stream()
        .filter(score -> score.name.equals(Contender.FLOOR) && score.threads == threads)
        .findFirst()
        .orElseThrow();
  }

  /** Divides a transport's median by that of raw TCP at as many threads. */
  private double timesFloor(Score score) {
    return score.p50Micros() / floor(score.threads).p50Micros();
  }

  private List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    if (!warm) {
      warnings.add(
          "the JVMs were still compiling, so the transports look slower than they are; raise"
              + " --warmup");
    }
    if (floor(1).spreadOfMedians() > MOST_STEADY_SPREAD) {
      warnings.add(
          "the TCP round trip moved by more than half between turns; stop other work on this"
              + " machine, and trust the ranking more than the figures");
    }
    if (syncsPerSecond > CREDIBLE_SYNCS_PER_SECOND) {
      warnings.add(
          "syncs are so quick that %s may be in memory; give --sync-dir a folder on the database's disk"
              .formatted(syncFolder));
    }
    if (!disk.remark().isEmpty()) {
      warnings.add(disk.remark());
    }
    return warnings;
  }

  private CalibrationJson json() {
    Map<String, CalibrationJson.Sweep> transports = new LinkedHashMap<>();
    scores.forEach(score -> transports.computeIfAbsent(score.name, this::sweep));
    CalibrationJson.Sweep floor = transports.remove(Contender.FLOOR);
    return new CalibrationJson(
        rounded(floor(1).p50Micros()),
        rounded(syncsPerSecond),
        Runtime.getRuntime().availableProcessors(),
        Runtime.version().toString(),
        thisMachine(),
        warnings(),
        transports,
        floor,
        disk);
  }

  /** The scores come in the order of their thread counts, of which the first is 1. */
  private CalibrationJson.Sweep sweep(String name) {
    List<CalibrationJson.Calls> all =
        scores.stream().filter(score -> score.name.equals(name)).map(this::calls).toList();
    return new CalibrationJson.Sweep(all.get(0), all);
  }

  private CalibrationJson.Calls calls(Score score) {
    return new CalibrationJson.Calls(
        score.threads,
        score.calls(),
        score.wrongAnswers(),
        rounded(score.callsPerSecond()),
        rounded(timesFloor(score)),
        rounded(score.cpuMicros()),
        rounded(score.clientCpuMicros()),
        rounded(score.serverCpuMicros()),
        rounded(score.p50Micros()),
        rounded(score.micros(90)),
        rounded(score.micros(99)),
        rounded(score.micros(99.9)),
        rounded(score.micros(99.99)),
        rounded(score.micros(99.999)),
        rounded(score.maxMicros()));
  }

  private static @Nullable Double rounded(OptionalDouble value) {
    return value.isPresent() ? rounded(value.getAsDouble()) : null;
  }

  private static double rounded(double value) {
    return Math.round(value * 100) / 100.0;
  }

  private static TestCase testCase(Score score) {
    return new TestCase(
        "%s, %s threads".formatted(score.name, score.threads),
        score.wrongAnswers() == 0 ? TestCase.Status.PASSED : TestCase.Status.FAILURE,
        "%s calls, %s wrong, p50 %s µs"
            .formatted(score.calls(), score.wrongAnswers(), rounded(score.p50Micros())),
        "");
  }

  private static CalibrationJson.Machine thisMachine() {
    long memory =
        ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
    List<String> os =
        Stream.of("os.name", "os.version", "os.arch").map(System::getProperty).toList();
    return new CalibrationJson.Machine(processor().orElse(null), memory, String.join(" ", os));
  }

  /** Returns the processor's name, which only Linux tells. */
  private static Optional<String> processor() {
    try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"), ISO_8859_1)) {
      return lines
          .filter(line -> line.startsWith("model name"))
          .map(line -> line.substring(line.indexOf(':') + 1).strip())
          .findFirst();
    } catch (IOException e) {
      return Optional.empty();
    }
  }
}
