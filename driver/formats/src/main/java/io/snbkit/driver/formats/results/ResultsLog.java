package io.snbkit.driver.formats.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.files.TextFiles;
import io.snbkit.files.csv.CsvFiles;
import io.snbkit.files.csv.CsvRow;
import io.snbkit.files.csv.CsvTable;
import io.snbkit.files.csv.HeaderSearch;
import io.snbkit.protocol.http.JsonCodec;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** The columns of a results log, and the one reader of its rows. */
public final class ResultsLog {
  static final String TYPE = "operation_type";
  private static final String DUE = "scheduled_start_time";
  private static final String START = "actual_start_time";
  private static final String DURATION = "execution_duration";
  static final String SIMULATED = "original_start_time";

  /** A line with an operation's name and a time is a row, and neither a title nor a header. */
  static final Pattern ROW = Pattern.compile("Ldbc\\w+\\W+[0-9]{13}\\W");

  private static final String REMEDY = "; use the log as it was written";

  /** Every time since 2001 has 13 digits in milliseconds, and a log has no earlier one. */
  public static final long EARLIEST_TIME = 1_000_000_000_000L;

  private static final long LATEST_TIME = 100 * EARLIEST_TIME;
  private static final int MAX_SPELLINGS = 1 << 16;

  /** Receives each row. The times are in milliseconds, and the duration is in the log's unit. */
  public interface Listener {
    /** A short read has no simulated time, and gives -1 for it. So does a log without any. */
    void row(OperationType type, long due, long start, long duration, long simulatedTime);
  }

  private final Path file;
  private final CsvTable table;
  private final TimeUnit unit;
  private final boolean timed;
  private final List<String> columns = new ArrayList<>(List.of(TYPE));
  private final int simulatedAt;
  private final int startAt;
  private final int dueAt;
  private final int durationAt;
  private final Map<String, OperationType> types = new HashMap<>();
  private long rows;
  private boolean hasFullSimulatedTimes;

  /**
   * Reads the header.
   *
   * @param timed whether the caller measures the run. Otherwise only the types and the simulated
   *     times must be there, and each row gives 0 for its due time, its duration and a missing
   *     start.
   */
  public ResultsLog(Path file, boolean timed) {
    this.file = file;
    this.timed = timed;
    CsvTable found = open(file, timed);
    unit =
        Arrays.stream(TimeUnit.values())
            .filter(one -> found.has(DURATION + "_" + one))
            .findFirst()
            .orElse(TimeUnit.MICROSECONDS);
    simulatedAt = select(found, SIMULATED, !timed);
    startAt = select(found, START, timed);
    dueAt = timed ? select(found, DUE, true) : -1;
    durationAt = timed ? select(found, DURATION + "_" + unit, true) : -1;
    table = found.select(columns);
  }

  private static CsvTable open(Path file, boolean timed) {
    if (!ROW.matcher(CsvFiles.firstLine(file)).find()) {
      List<String> needed = timed ? List.of(TYPE, DUE, START) : List.of(TYPE, SIMULATED);
      return new HeaderSearch(needed, ResultsLog::withUnderscores, other -> false).open(file);
    }
    String fault =
        "the header is missing, and only it tells the unit of the durations; put it back, as in "
            + header(TimeUnit.MICROSECONDS).strip();
    return CsvFiles.withHeaderAmongRows(file, TYPE)
        .orElseThrow(() -> TextFiles.atLine(file, 1, fault, null));
  }

  /**
   * Returns the column's index, or -1. The driver 0.2 puts the unit into the names of its times.
   */
  private int select(CsvTable found, String column, boolean needed) {
    String name = found.has(column + "_MILLISECONDS") ? column + "_MILLISECONDS" : column;
    if (!needed && !found.has(name)) {
      return -1;
    }
    columns.add(name);
    return columns.size() - 1;
  }

  private static List<String> withUnderscores(List<String> names) {
    return names.stream().map(name -> name.replace(' ', '_')).toList();
  }

  /** Returns the first line of a log as the driver writes it, with its line break. */
  public static String header(TimeUnit unit) {
    return String.join("|", TYPE, DUE, START, DURATION + "_" + unit, "result_code", SIMULATED)
        + "\n";
  }

  /** Returns the first line of a custom mix's log, each of whose rows ends with the mix's id. */
  public static String markedHeader(TimeUnit unit) {
    return header(unit).strip() + "|" + MixMark.FIELD + "\n";
  }

  /** Returns the mark, if this is the log of a custom mix. */
  public Optional<MixMark> mark() {
    int column = LogStrays.position(table.writtenHeader(), MixMark.FIELD);
    if (column < 0) {
      return Optional.empty();
    }
    String id =
        table.firstRow().filter(row -> column < row.size()).map(row -> row.get(column)).orElse("");
    return Optional.of(MixMark.read(id, ""));
  }

  TimeUnit unit() {
    return unit;
  }

  /** Passes every operation on, and returns what else the log held. */
  public Phase.Source read(Listener listener) {
    LogStrays strays = new LogStrays();
    table.forEachOfLog(strays, row -> accept(row, listener));
    requireWholeIfWarmup(file, rows);
    return strays.source();
  }

  private void accept(CsvRow row, Listener listener) {
    OperationType type = type(row.text(0));
    long due = timed ? clockTime(row.millis(dueAt), DUE) : 0;
    long start = startAt < 0 ? 0 : clockTime(row.millis(startAt), START);
    long duration = timed ? plausible(row.longValue(durationAt), DURATION) : 0;
    long simulated = simulatedAt < 0 ? -1 : row.millis(simulatedAt);
    // In a run without update streams, the reads may count their simulated time from 0.
    if (simulatedAt >= 0
        && simulated < EARLIEST_TIME
        && (type.kind() == OperationType.Kind.UPDATE || (simulated > 0 && hasFullSimulatedTimes))) {
      throw new InvalidArgumentException(SIMULATED + " is cut short" + REMEDY);
    }
    hasFullSimulatedTimes |= simulated >= EARLIEST_TIME;
    listener.row(type, due, start, duration, simulated);
    rows++;
  }

  private long clockTime(long millis, String column) {
    if (timed && plausible(millis, column) < EARLIEST_TIME) {
      throw new InvalidArgumentException(
          "%s is %s, which as milliseconds is before 2001, so it may be seconds%s"
              .formatted(column, millis, REMEDY));
    }
    return millis;
  }

  private static long plausible(long value, String column) {
    if (value < 0 || value > LATEST_TIME) {
      throw new InvalidArgumentException(
          "%s is %s, which no run can have written%s".formatted(column, value, REMEDY));
    }
    return value;
  }

  private OperationType type(String name) {
    OperationType type = types.get(name);
    if (type == null) {
      if (name.strip().equalsIgnoreCase(TYPE)) {
        throw new InvalidArgumentException(
            "a log with other columns or another unit of time begins here; give each log alone");
      }
      type = OperationNames.parse(name);
      if (types.size() < MAX_SPELLINGS) {
        types.put(name, type);
      }
    }
    return type;
  }

  /** A crash can cut the measurement's log short, but the warm-up had ended before it. */
  static void requireWholeIfWarmup(Path log, long rows) {
    Optional<Path> summary =
        RunFiles.ofLog(log)
            .filter(run -> RunFiles.isWarmupLog(log))
            .flatMap(run -> run.warmup().existing(ResultFiles.RESULTS));
    long counted =
        summary
            .map(json -> JsonCodec.treeOrMissing(TextFiles.read(json).getBytes(UTF_8)))
            .map(json -> json.path("total_count").asLong())
            .orElse(0L);
    if (rows < counted) {
      throw new InvalidArgumentException(
          "%s has %s operations, and %s counts %s%s"
              .formatted(log, rows, summary.orElseThrow(), counted, REMEDY));
    }
  }
}
