package io.snbkit.audit.internal;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.internal.Display;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Works out how a run of the official driver ended. The driver exits with 0 after a failed check
 * and with 1 after anything else that goes wrong, so only what it prints can tell.
 */
final class DriverOutput {
  /** What the driver, or a connector through it, can say. */
  private enum Sign {
    PASSED("Validation Result: PASS"),
    FAILED("Validation Result: FAIL"),
    BENCHMARKED("Workload completed successfully"),
    CREATED("Successfully generated"),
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
      Pattern.compile(" +([0-9]{1,18}) / ([0-9]{1,18}) *Ldbc\\w+");

  /** The first line that showed each sign. */
  private final Map<Sign, String> seen = new EnumMap<>(Sign.class);

  private @Nullable String innermostCause;
  private boolean late;
  private long checked;
  private long right;

  void accept(String line) {
    Arrays.stream(Sign.values())
        .filter(sign -> sign.pattern.matcher(line).find())
        .forEach(sign -> seen.putIfAbsent(sign, line));
    if (EXCEPTION.matcher(line).matches()) {
      innermostCause = line;
    }
    Matcher counts = VALIDATED_TYPE.matcher(line);
    if (counts.matches()) {
      right += Long.parseLong(counts.group(1));
      checked += Long.parseLong(counts.group(2));
    }
    if (line.contains("SCHEDULE AUDIT")) {
      // The last audit is the measured run's. A late warm-up is not scored.
      late = line.contains("FAILED");
    }
  }

  /**
   * The verdict, once the driver has ended.
   *
   * @throws InvalidArgumentException if it refused its settings or its files
   */
  OfficialDriver.Outcome outcome(int exitCode) {
    OfficialDriver.Outcome end = exitCode == 0 ? afterItsEnd() : afterError(exitCode);
    return new OfficialDriver.Outcome(end.verdict(), end.reason(), checked, checked - right);
  }

  private OfficialDriver.Outcome afterItsEnd() {
    if (saw(Sign.FAILED)) {
      return failure("the driver's validation failed");
    }
    if (late) {
      return failure("too many operations started late");
    }
    if (saw(Sign.NO_LINES)) {
      return new OfficialDriver.Outcome(Verdict.INCONCLUSIVE, "the validation file has no lines");
    }
    return new OfficialDriver.Outcome(Verdict.PASS, success());
  }

  private OfficialDriver.Outcome afterError(int exitCode) {
    if (saw(Sign.BACKEND_LOST) && !saw(Sign.BACKEND_FAULT)) {
      return new OfficialDriver.Outcome(Verdict.INCONCLUSIVE, message(seen.get(Sign.BACKEND_LOST)));
    }
    if (saw(Sign.DB_NOT_STARTED) && saw(Sign.REFUSED_ARGUMENT)) {
      throw refusal(seen.get(Sign.REFUSED_ARGUMENT));
    }
    if (saw(Sign.BAD_INPUT)) {
      throw refusal(innermostCause == null ? seen.get(Sign.BAD_INPUT) : innermostCause);
    }
    return saw(Sign.OPERATION_FAILED) && !saw(Sign.DB_NOT_STARTED)
        ? failure("an operation failed, which ended the run")
        : new OfficialDriver.Outcome(
            Verdict.INCONCLUSIVE, "the driver ended with exit code " + exitCode);
  }

  private OfficialDriver.Outcome failure(String reason) {
    String hint = "";
    if (saw(Sign.REPEATED_UPDATE)) {
      hint = "; the database already held some of the updates, so reload it";
    } else if (saw(Sign.BACKEND_LOST)) {
      hint = "; " + message(seen.get(Sign.BACKEND_LOST));
    }
    return new OfficialDriver.Outcome(Verdict.FAIL, reason + hint);
  }

  private String success() {
    if (saw(Sign.PASSED)) {
      return "the driver's validation passed";
    }
    if (saw(Sign.BENCHMARKED)) {
      return "the benchmark completed; a benchmark checks no answers";
    }
    return saw(Sign.CREATED)
        ? "the validation file is written"
        : "the driver ended without an error, in a mode that checks nothing";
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
