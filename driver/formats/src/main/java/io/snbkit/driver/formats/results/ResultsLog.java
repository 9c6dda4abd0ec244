package io.snbkit.driver.formats.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.files.OtherWorkloads;
import io.snbkit.files.TextFiles;
import io.snbkit.files.csv.CsvFiles;
import io.snbkit.files.csv.CsvRow;
import io.snbkit.files.csv.CsvTable;
import io.snbkit.protocol.http.JsonCodec;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.Display;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** The columns of a results log, and the one reader of its rows. */
public final class ResultsLog {
  private static final String TYPE = "operation_type";
  private static final String DUE = "scheduled_start_time";
  private static final String START = "actual_start_time";
  private static final String DURATION = "execution_duration";
  private static final String SIMULATED = "original_start_time";
  private static final String REMEDY = "; use the log as it was written";
  // Every time since 2001 has 13 digits in milliseconds.
  private static final long EARLIEST_TIME = 1_000_000_000_000L;
  private static final long LATEST_TIME = 100 * EARLIEST_TIME;
  private static final int MAX_SPELLINGS = 1 << 16;

  /** Receives each row. The times are in milliseconds, and the duration is in the log's unit. */
  public interface Listener {
    /** A short read has no simulated time, and gives -1 for it. */
    void row(OperationType type, long due, long start, long duration, long simulatedTime);
  }

  private final Path file;
  private final CsvTable table;
  private final TimeUnit unit;
  private final boolean timed;
  private final boolean hasStart;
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
    CsvTable found =
        CsvFiles.withHeader(
            file,
            timed ? List.of(TYPE, DUE, START, SIMULATED) : List.of(TYPE, SIMULATED),
            other -> false);
    unit =
        Arrays.stream(TimeUnit.values())
            .filter(one -> found.has(DURATION + "_" + one))
            .findFirst()
            .orElse(TimeUnit.MICROSECONDS);
    hasStart = found.has(START);
    List<String> columns = List.of(TYPE, SIMULATED, START, DUE, DURATION + "_" + unit);
    table = found.select(timed ? columns : columns.subList(0, hasStart ? 3 : 2));
  }

  /** Returns the first line of a log as the driver writes it, with its line break. */
  public static String header(TimeUnit unit) {
    return String.join("|", TYPE, DUE, START, DURATION + "_" + unit, "result_code", SIMULATED)
        + "\n";
  }

  TimeUnit unit() {
    return unit;
  }

  /** Passes every row on, and returns whether a torn last line was left out. */
  public boolean read(Listener listener) {
    boolean torn = table.forEachUpToTornEnd(row -> accept(row, listener));
    requireWholeIfWarmup(file, rows);
    return torn;
  }

  private void accept(CsvRow row, Listener listener) {
    long due = timed ? clockTime(row.millis(3), DUE) : 0;
    long start = hasStart ? clockTime(row.millis(2), START) : 0;
    long duration = timed ? plausible(row.longValue(4), DURATION) : 0;
    long simulated = row.millis(1);
    OperationType type = type(row.text(0));
    // In a run without update streams, the reads may count their simulated time from 0.
    if (simulated < EARLIEST_TIME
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
      type = DriverKeys.operation(name.strip()).orElseThrow(() -> unknownType(name));
      if (types.size() < MAX_SPELLINGS) {
        types.put(name, type);
      }
    }
    return type;
  }

  private static InvalidArgumentException unknownType(String name) {
    return new InvalidArgumentException(
        OtherWorkloads.isV2Operation(name.strip())
            ? OtherWorkloads.belongsTo(Display.value(name), OtherWorkloads.V2)
            : "%s is not one of the 29 operations of Interactive v1; use a log of the driver 1.2.0, as it was written"
                .formatted(Display.value(name)));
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
