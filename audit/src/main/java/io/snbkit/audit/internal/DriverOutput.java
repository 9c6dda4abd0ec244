package io.snbkit.audit.internal;

import io.snbkit.dataset.Progress;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.internal.Display;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.validation.ValidationResult;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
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
  static final String SILENT_END =
      "the driver ended without an error or a result: its mode checks nothing, or its logging is"
          + " turned down";

  /** What the driver, or a connector through it, can say. */
  private enum Sign {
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
    BACKEND_FAULT("io.snbkit.sdk.InternalException"),
    BACKEND_LOST("io.snbkit.sdk.(Unavailable|OutcomeUnknown|Unauthenticated)Exception");

    private final Pattern pattern;

    Sign(String regex) {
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

  /** The exit codes after SIGINT and SIGTERM. A terminal's Ctrl-C reaches the driver too. */
  private static final Set<Integer> STOPPED = Set.of(130, 143);

  private static final ValidationResult.Coverage UNCHECKED =
      new ValidationResult.Coverage(0, 0, 0, 0);

  private final Progress progress;
  private final Runnable onStart;
  private final Map<OperationType, ValidationResult.Coverage> coverage =
      new EnumMap<>(OperationType.class);

  /** The first line that showed each sign. */
  private final Map<Sign, String> seen = new EnumMap<>(Sign.class);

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
    Arrays.stream(Sign.values())
        .filter(sign -> sign.pattern.matcher(line).find())
        .forEach(sign -> seen.putIfAbsent(sign, line));
    if (Sign.DB_REACHED.pattern.matcher(line).find()) {
      onStart.run();
    }
    if (EXCEPTION.matcher(line).matches()) {
      innermostCause = line;
    }
    Matcher counts = VALIDATED_TYPE.matcher(line);
    if (counts.matches()) {
      long lines = Long.parseLong(counts.group(2));
      long wrong = lines - Long.parseLong(counts.group(1));
      type(counts.group(3))
          .ifPresent(type -> coverage.put(type, new ValidationResult.Coverage(lines, wrong, 0, 0)));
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
    type(report.group(5))
        .ifPresent(
            type ->
                coverage.merge(
                    type,
                    new ValidationResult.Coverage(lines, wrong, 0, 0),
                    (old, more) ->
                        new ValidationResult.Coverage(
                            old.checked() + lines, old.mismatched() + wrong, 0, 0)));
    progress.update("Validating", processed, number(report.group(2)));
  }

  private static Optional<OperationType> type(String driverClassName) {
    return Arrays.stream(OperationType.values())
        .filter(type -> type.driverClassName().equals(driverClassName))
        .findFirst();
  }

  /** The driver groups digits as its locale does. */
  private static long number(String grouped) {
    return Long.parseLong(grouped.replaceAll("[^0-9]", ""));
  }

  /**
   * The verdict, once the driver has ended.
   *
   * @param mask hides the secrets in a line that the reason quotes
   * @throws InvalidArgumentException if it refused its settings or its files
   */
  OfficialDriver.Outcome outcome(int exitCode, UnaryOperator<String> mask) {
    // A line is masked whole, since a cut through a secret would leave a part that nothing finds.
    seen.replaceAll((sign, line) -> mask.apply(line));
    innermostCause = innermostCause == null ? null : mask.apply(innermostCause);
    if (exitCode == 0) {
      return afterItsEnd();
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
    return incorrect > 0 || (crashed > 0 && !saw(Sign.BACKEND_LOST))
        ? failure("the run was interrupted, and lines had failed by then")
        : ended(Verdict.INCONCLUSIVE, "the run was interrupted");
  }

  private OfficialDriver.Outcome afterItsEnd() {
    if (saw(Sign.FAILED)) {
      return failure("the driver's validation failed");
    }
    if (late) {
      return failure("too many operations started late");
    }
    if (saw(Sign.NO_LINES)) {
      return ended(Verdict.INCONCLUSIVE, "the validation file has no lines");
    }
    if (saw(Sign.PASSED)) {
      return ended(Verdict.PASS, "the driver's validation passed");
    }
    if (saw(Sign.BENCHMARKED)) {
      return measured == 0
          ? ended(Verdict.INCONCLUSIVE, "the benchmark measured no operation")
          : ended(Verdict.PASS, benchmarked(measured));
    }
    return saw(Sign.CREATED)
        ? ended(Verdict.PASS, "the validation file is written")
        : ended(Verdict.INCONCLUSIVE, SILENT_END);
  }

  static String benchmarked(long operations) {
    return "the benchmark completed %s operations; a benchmark checks no answers"
        .formatted(operations);
  }

  private OfficialDriver.Outcome afterError(int exitCode) {
    if (saw(Sign.BACKEND_LOST) && !saw(Sign.BACKEND_FAULT)) {
      return ended(Verdict.INCONCLUSIVE, message(seen.get(Sign.BACKEND_LOST)));
    }
    if (saw(Sign.DB_NOT_STARTED) && saw(Sign.REFUSED_ARGUMENT)) {
      throw refusal(seen.get(Sign.REFUSED_ARGUMENT));
    }
    if (saw(Sign.BAD_INPUT)) {
      throw refusal(innermostCause == null ? seen.get(Sign.BAD_INPUT) : innermostCause);
    }
    return saw(Sign.OPERATION_FAILED) && !saw(Sign.DB_NOT_STARTED)
        ? failure("an operation failed, which ended the run")
        : ended(Verdict.INCONCLUSIVE, "the driver ended with exit code " + exitCode);
  }

  private OfficialDriver.Outcome failure(String reason) {
    String hint = "";
    if (saw(Sign.REPEATED_UPDATE)) {
      hint = "; the database already held some of the updates, so reload it";
    } else if (saw(Sign.BACKEND_LOST)) {
      hint = "; " + message(seen.get(Sign.BACKEND_LOST));
    }
    return ended(Verdict.FAIL, reason + hint);
  }

  private boolean saw(Sign sign) {
    return seen.containsKey(sign);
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
