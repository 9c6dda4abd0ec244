package io.snbkit.bi.files;

import io.snbkit.bi.catalogue.BiQuery;
import io.snbkit.bi.catalogue.Variant;
import io.snbkit.files.TextFiles;
import io.snbkit.files.csv.CsvRow;
import io.snbkit.files.csv.CsvTable;
import io.snbkit.files.csv.HeaderSearch;
import io.snbkit.files.csv.TextValues;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.text.Figures;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads and writes the three files of times from which LDBC's script computes the scores. */
public final class TimingFiles {
  public static final String TIMINGS = "timings.csv";
  public static final String LOAD = "load.csv";
  public static final String BENCHMARK = "benchmark.csv";

  private static final String TIME = "time";
  private static final List<String> COLUMNS =
      List.of("tool", "sf", "day", "batch_type", "q", "parameters", TIME);

  /** The first line of {@link #TIMINGS}, without its line break. */
  public static final String HEADER = String.join("|", COLUMNS);

  private static final String POWER = "power";
  private static final String THROUGHPUT = "throughput";
  private static final Set<String> STEPS =
      Stream.of(
              Arrays.stream(Variant.values()).map(Variant::label),
              Arrays.stream(BiQuery.values()).map(Timing::precomputation),
              Stream.of(Timing.WRITES, Timing.READS))
          .flatMap(steps -> steps)
          .collect(Collectors.toUnmodifiableSet());

  /** LDBC's script takes the logarithm of each time, so none may be written as zero. */
  private static final double LEAST_SECONDS = 1e-6;

  private TimingFiles() {}

  /** Reads the rows in the file's order, whether or not their batches are complete. */
  public static List<Timing> readTimings(Path file) {
    CsvTable table = open(file, COLUMNS);
    LocalSpelling spelling = spellingOf(table);
    List<Timing> timings = new ArrayList<>();
    table.forEach(row -> timings.add(timing(row, spelling)));
    return timings;
  }

  private static Timing timing(CsvRow row, LocalSpelling spelling) {
    String type = row.text(3).strip().toLowerCase(Locale.ROOT);
    if (!type.equals(POWER) && !type.equals(THROUGHPUT)) {
      throw TextValues.wrong("batch_type", row.text(3), "give power or throughput");
    }
    String step = row.text(4).strip().toLowerCase(Locale.ROOT);
    if (!STEPS.contains(step)) {
      throw TextValues.wrong(
          "q",
          row.text(4),
          "give a variant such as 1 or 2a, writes, reads, or a step such as q4precomputation");
    }
    return new Timing(
        row.text(0).strip(),
        spelling.number("sf", row.text(1)),
        spelling.day("day", row.text(2)),
        type.equals(POWER),
        step,
        row.text(5).strip(),
        spelling.number(TIME, row.text(6)));
  }

  /** Reads {@link #LOAD} or {@link #BENCHMARK}. */
  public static double readSeconds(Path file) {
    CsvTable table = open(file, List.of(TIME));
    LocalSpelling spelling = spellingOf(table);
    List<Double> times = new ArrayList<>();
    table.forEach(row -> times.add(spelling.number(TIME, row.text(0))));
    if (times.size() != 1) {
      throw new InvalidArgumentException(
          "%s has %s times below its header; it needs just one, in seconds"
              .formatted(file, times.size()));
    }
    return times.get(0);
  }

  private static CsvTable open(Path file, List<String> columns) {
    return new HeaderSearch(columns, TimingFiles::columnNames, other -> false).open(file).quoted();
  }

  /** Where {@code sh} is dash, the {@code echo -e} of LDBC's load scripts prints its option. */
  private static List<String> columnNames(List<String> written) {
    return written.stream()
        .map(name -> name.replaceFirst("^-e ", "").replaceFirst("(?i)^batch[ -]?t", "batch_t"))
        .toList();
  }

  private static LocalSpelling spellingOf(CsvTable table) {
    LocalSpelling spelling = new LocalSpelling();
    List<String> columns = Stream.of("sf", "day", TIME).filter(table::has).toList();
    table
        .select(columns)
        .forEach(
            row -> {
              for (int i = 0; i < columns.size(); i++) {
                spelling.learnFrom(row.text(i));
              }
            });
    return spelling;
  }

  /** Returns a row of {@link #TIMINGS}, without its line break. */
  public static String line(Timing timing) {
    return String.join(
        "|",
        timing.tool(),
        Figures.plain(timing.scaleFactor()),
        timing.day().toString(),
        timing.power() ? POWER : THROUGHPUT,
        timing.step(),
        // A pipe can stand only inside a JSON string, where its escape means the same.
        timing.parameters().replace("|", "\\u007c"),
        seconds(timing.seconds()));
  }

  /** Turns any text into a value for the column {@code tool} that no reader can take amiss. */
  public static String toolName(String text) {
    return text.replaceAll("[|\"'\\\\\\p{Cc}\\p{Z}]+", " ").replaceFirst("^[ #=+@-]+", "").strip();
  }

  /** Replaces {@link #TIMINGS} in one step. */
  public static void writeTimings(Path file, List<Timing> timings) {
    TextFiles.write(
        file,
        Stream.concat(Stream.of(HEADER), timings.stream().map(TimingFiles::line))
            .collect(Collectors.joining("\n", "", "\n")));
  }

  /** Replaces {@link #LOAD} or {@link #BENCHMARK} in one step. */
  public static void writeSeconds(Path file, double seconds) {
    TextFiles.write(file, TIME + "\n" + seconds(seconds) + "\n");
  }

  /** Returns the seconds that a file gives back for a time, so that scores agree with it. */
  public static double asWritten(Duration time) {
    return Math.max(Math.round(time.toNanos() / 1e3) / 1e6, LEAST_SECONDS);
  }

  private static String seconds(double seconds) {
    return String.format(Locale.ROOT, "%.6f", Math.max(seconds, LEAST_SECONDS));
  }
}
