package io.snbkit.audit.driver;

import io.snbkit.dataset.Progress;
import io.snbkit.dataset.updates.UpdateAdvice;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.Display;
import io.snbkit.validation.ValidationResult.Coverage;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Works out how a run of the official driver ended. The driver exits with 0 after a failed check
 * and with 1 after anything else that goes wrong, so only what it prints can tell.
 */
final class DriverOutput {
  static final String LATE = "too many operations started late";
  static final String SILENT_END =
      "the driver ended without an error or a result: its mode checks nothing, or its logging is"
          + " turned down";

  /** The phrases in the driver's output that show how a run went. */
  private enum Marker {
    PASSED("Validation Result: PASS"),
    FAILED("Validation Result: FAIL"),
    BENCHMARKED("Workload completed successfully"),
    CREATED("Successfully generated"),
    DB_REACHED("Loaded DB: "),
    NO_LINES("Successfully (executed 0 operation types|generated 0 database)"),
    BAD_INPUT(
        "Error parsing parameters|Missing required parameters|Error loading [Ww]orkload|Error"
            + " encountered trying to create CSV|ValidationParamsFromCsvRows|No enum"
            + " constant|ClassNotFoundException|NoClassDefFoundError"),
    DB_NOT_STARTED("Error loading DB class"),
    OPERATION_FAILED("DbException"),
    REFUSED_ARGUMENT("io.snbkit.sdk.InvalidArgumentException"),
    REPEATED_UPDATE("io.snbkit.sdk.AlreadyExistsException"),
    /** The driver then interrupts its other calls, which look like a lost backend. */
    BACKEND_FAULT("io.snbkit.sdk.(Internal|NotFound)Exception"),
    BACKEND_LOST("io.snbkit.sdk.(Unavailable|OutcomeUnknown|Unauthenticated)Exception");

    private final Pattern pattern;

    Marker(String regex) {
      pattern = Pattern.compile(regex);
    }
  }

  private static final Pattern EXCEPTION =
      Pattern.compile("(?:Caused by: )?[\\w.$]+(?:Exception|Error): (.+)");

  private static final Pattern VALIDATED_TYPE =
      Pattern.compile(" +([0-9]{1,18}) / ([0-9]{1,18}) *(Ldbc\\w+)");
  private static final Pattern VALIDATED_LINE =
      Pattern.compile(
          "Processed ([0-9]\\S*) / ([0-9]\\S*) -- Crashed (\\S+) -- Incorrect (\\S+) -- Currently"
              + " processing (\\w+)\\.\\.\\.");
  private static final Pattern OPERATION_COUNT = Pattern.compile("Operation Count: +([0-9]\\S*)");

  /**
   * The driver exits with these codes after SIGINT and SIGTERM. A terminal's Ctrl-C reaches it too.
   */
  private static final Set<Integer> STOPPED = Set.of(130, 143);

  private static final Coverage UNCHECKED = new Coverage(0, 0, 0, 0);

  private final Progress progress;
  private final Runnable onStart;
  private final Map<OperationType, Coverage> coverage = new EnumMap<>(OperationType.class);

  /** This map holds the first line that showed each marker. */
  private final Map<Marker, String> seen = new EnumMap<>(Marker.class);

  private @Nullable String innermostCause;
  private boolean late;
  private long processed;
  private long crashed;
  private long incorrect;
  private boolean summarising;
  private long measured;

  DriverOutput(Progress progress, Runnable onStart) {
    this.progress = progress;
    this.onStart = onStart;
    Arrays.stream(OperationType.values()).forEach(type -> coverage.put(type, UNCHECKED));
  }

  /**
   * Returns whether the line is for the user, and not the driver's report of one validated line.
   */
  boolean accept(String line) {
    Matcher validated = VALIDATED_LINE.matcher(line);
    if (validated.matches()) {
      countLine(validated);
      return false;
    }
    Arrays.stream(Marker.values())
        .filter(marker -> marker.pattern.matcher(line).find())
        .forEach(marker -> seen.putIfAbsent(marker, line));
    if (Marker.DB_REACHED.pattern.matcher(line).find()) {
      onStart.run();
    }
    if (EXCEPTION.matcher(line).matches()) {
      innermostCause = line;
    }
    Matcher counts = VALIDATED_TYPE.matcher(line);
    if (counts.matches()) {
      long lines = Long.parseLong(counts.group(2));
      long wrong = lines - Long.parseLong(counts.group(1));
      DriverKeys.operation(counts.group(3))
          .ifPresent(type -> coverage.put(type, new Coverage(lines, wrong, 0, 0)));
    }
    // The dump of the settings has a count too, so only one in a phase's summary is taken.
    summarising |= line.contains("Shutting down metrics collection service");
    Matcher count = OPERATION_COUNT.matcher(line);
    if (summarising && count.find()) {
      measured = number(count.group(1));
    }
    if (line.contains("SCHEDULE AUDIT")) {
      // The last audit is the measured run's. A late warm-up is not scored.
      late = line.contains("FAILED");
    }
    return true;
  }

  /** The driver sums up only at its end, so a run that is cut short is counted line by line. */
  private void countLine(Matcher report) {
    long lines = number(report.group(1)) - processed;
    long wrong = number(report.group(3)) + number(report.group(4)) - crashed - incorrect;
    processed += lines;
    crashed = number(report.group(3));
    incorrect = number(report.group(4));
    DriverKeys.operation(report.group(5))
        .ifPresent(
            type -> {
              Coverage old = coverage.getOrDefault(type, UNCHECKED);
              coverage.put(
                  type, new Coverage(old.checked() + lines, old.mismatched() + wrong, 0, 0));
            });
    progress.update("Validating", processed, number(report.group(2)));
  }

  /** The driver groups digits as its locale does. */
  private static long number(String grouped) {
    return Long.parseLong(grouped.replaceAll("[^0-9]", ""));
  }

  /**
   * Returns the verdict, once the driver has ended.
   *
   * @param mask hides the secrets in a line that the reason quotes
   * @throws InvalidArgumentException if it refused its settings or its files
   */
  OfficialDriver.Outcome outcome(int exitCode, UnaryOperator<String> mask) {
    // A line is masked whole, since a cut through a secret would leave a part that nothing finds.
    seen.replaceAll((marker, line) -> mask.apply(line));
    innermostCause = innermostCause == null ? null : mask.apply(innermostCause);
    if (exitCode == 0) {
      return afterNormalEnd();
    }
    return STOPPED.contains(exitCode) || Thread.currentThread().isInterrupted()
        ? afterInterrupt()
        : afterError(exitCode);
  }

  private OfficialDriver.Outcome ended(Verdict verdict, String reason) {
    return new OfficialDriver.Outcome(verdict, reason, Collections.unmodifiableMap(coverage));
  }

  /** The same Ctrl-C may have stopped the server, so a lost connection is no mismatch here. */
  private OfficialDriver.Outcome afterInterrupt() {
    return incorrect > 0 || (crashed > 0 && !saw(Marker.BACKEND_LOST))
        ? failure("the run was interrupted, and lines had failed by then")
        : ended(Verdict.INCONCLUSIVE, "the run was interrupted");
  }

  private OfficialDriver.Outcome afterNormalEnd() {
    if (saw(Marker.FAILED)) {
      return failure("the driver's validation failed");
    }
    if (late) {
      return failure(LATE);
    }
    if (saw(Marker.NO_LINES)) {
      return ended(Verdict.INCONCLUSIVE, "the validation file has no lines");
    }
    if (saw(Marker.PASSED)) {
      return ended(Verdict.PASS, "the driver's validation passed");
    }
    if (saw(Marker.BENCHMARKED)) {
      return measured == 0
          ? ended(Verdict.INCONCLUSIVE, "the benchmark measured no operation")
          : ended(Verdict.PASS, benchmarked(measured));
    }
    return saw(Marker.CREATED)
        ? ended(Verdict.PASS, "the validation file is written")
        : ended(Verdict.INCONCLUSIVE, SILENT_END);
  }

  static String benchmarked(long operations) {
    return "the benchmark completed %s operations; its answers were not checked"
        .formatted(operations);
  }

  private OfficialDriver.Outcome afterError(int exitCode) {
    if (saw(Marker.BACKEND_LOST) && !saw(Marker.BACKEND_FAULT)) {
      return ended(Verdict.INCONCLUSIVE, message(seen.get(Marker.BACKEND_LOST)));
    }
    if (saw(Marker.DB_NOT_STARTED) && saw(Marker.REFUSED_ARGUMENT)) {
      throw refusal(seen.get(Marker.REFUSED_ARGUMENT));
    }
    if (saw(Marker.BAD_INPUT)) {
      throw refusal(innermostCause == null ? seen.get(Marker.BAD_INPUT) : innermostCause);
    }
    return saw(Marker.OPERATION_FAILED) && !saw(Marker.DB_NOT_STARTED)
        ? failure("an operation failed, which ended the run")
        : ended(Verdict.INCONCLUSIVE, "the driver ended with exit code " + exitCode);
  }

  private OfficialDriver.Outcome failure(String reason) {
    String hint = "";
    if (saw(Marker.REPEATED_UPDATE)) {
      hint =
          "; the database already held some of the updates; "
              + UpdateAdvice.WITHOUT_FILES.forEarlierUpdates();
    } else if (saw(Marker.BACKEND_FAULT)) {
      hint = "; " + message(seen.get(Marker.BACKEND_FAULT));
    } else if (saw(Marker.BACKEND_LOST)) {
      hint = "; " + message(seen.get(Marker.BACKEND_LOST));
    }
    return ended(Verdict.FAIL, reason + hint);
  }

  private boolean saw(Marker marker) {
    return seen.containsKey(marker);
  }

  private static InvalidArgumentException refusal(@Nullable String line) {
    return new InvalidArgumentException(
        "the driver refused its settings or files (%s); its own message is above"
            .formatted(message(line)));
  }

  private static String message(@Nullable String line) {
    Matcher exception = EXCEPTION.matcher(String.valueOf(line).strip());
    return Display.cut(exception.matches() ? exception.group(1) : String.valueOf(line).strip());
  }
}
