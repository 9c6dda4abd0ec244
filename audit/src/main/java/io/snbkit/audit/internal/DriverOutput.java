package io.snbkit.audit.internal;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.internal.Display;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Works out how a run of the official driver ended. The driver exits with 0 after a failed check
 * and with 1 after anything else that goes wrong, so only what it prints can tell.
 */
final class DriverOutput {
  private static final String PASS = "Validation Result: PASS";
  private static final String FAIL = "Validation Result: FAIL";
  private static final String NO_DB = "Error loading DB class";
  private static final String DB_ERROR = "DbException";
  private static final String BENCHMARKED = "Workload completed successfully";
  private static final String CREATED = "Successfully generated";
  private static final String NO_WRONG_ANSWER = "Incorrect results for 0 operations";
  private static final Pattern NOTHING_DONE =
      Pattern.compile("Successfully (executed 0 operation types|generated 0 database)");
  private static final Pattern BAD_INPUT =
      Pattern.compile(
          "Error parsing parameters|Missing required parameters|Error loading"
              + " (Workload|workload)|Error encountered trying to create CSV|Error"
              + " (reading|creating) validation parameters|ValidationParamsFromCsvRows|No enum"
              + " constant|ClassNotFoundException|NoClassDefFoundError");
  private static final Pattern UNREACHABLE =
      Pattern.compile(
          "io\\.snbkit\\.sdk\\.(?:Unavailable|OutcomeUnknown|Unauthenticated)Exception: (.*)");
  private static final Pattern WRONG_SETTING =
      Pattern.compile("io\\.snbkit\\.sdk\\.InvalidArgumentException: (.*)");

  private final Set<String> seen = new HashSet<>();
  private @Nullable String unreachable;
  private @Nullable String badInput;
  private boolean late;
  private boolean nothingDone;

  void accept(String line) {
    Stream.of(PASS, FAIL, NO_DB, DB_ERROR, BENCHMARKED, CREATED, NO_WRONG_ANSWER)
        .filter(line::contains)
        .forEach(seen::add);
    nothingDone |= NOTHING_DONE.matcher(line).find();
    if (line.contains("SCHEDULE AUDIT")) {
      // The last audit is the measured run's. A late warm-up is not scored.
      late = line.contains("FAILED");
    }
    Matcher lost = UNREACHABLE.matcher(line);
    if (unreachable == null && lost.find()) {
      unreachable = lost.group(1);
    }
    Matcher setting = WRONG_SETTING.matcher(line);
    if (seen.contains(NO_DB) && setting.find()) {
      badInput = setting.group(1);
    } else if (badInput == null && BAD_INPUT.matcher(line).find()) {
      badInput = line.strip();
    }
  }

  /**
   * The verdict, once the driver has ended.
   *
   * @throws InvalidArgumentException if it refused its settings or its files
   */
  OfficialDriver.Outcome outcome(int exitCode) {
    if (unreachable != null && (exitCode != 0 || seen.contains(NO_WRONG_ANSWER))) {
      return new OfficialDriver.Outcome(Verdict.INCONCLUSIVE, unreachable);
    }
    if (exitCode != 0) {
      if (badInput != null) {
        throw new InvalidArgumentException(
            "the driver refused its settings or files (%s); its own message is above"
                .formatted(Display.cut(badInput)));
      }
      return seen.contains(DB_ERROR) && !seen.contains(NO_DB)
          ? new OfficialDriver.Outcome(Verdict.FAIL, "an operation failed, which ended the run")
          : new OfficialDriver.Outcome(
              Verdict.INCONCLUSIVE, "the driver ended with exit code " + exitCode);
    }
    if (seen.contains(FAIL) || late) {
      return new OfficialDriver.Outcome(
          Verdict.FAIL,
          late ? "too many operations started late" : "the driver's validation failed");
    }
    if (nothingDone) {
      return new OfficialDriver.Outcome(Verdict.INCONCLUSIVE, "the validation file has no lines");
    }
    return new OfficialDriver.Outcome(Verdict.PASS, summary());
  }

  private String summary() {
    if (seen.contains(PASS)) {
      return "the driver's validation passed";
    }
    if (seen.contains(BENCHMARKED)) {
      return "the benchmark completed; a benchmark checks no answers";
    }
    return seen.contains(CREATED)
        ? "the validation file is written"
        : "the driver ended without an error, in a mode that checks nothing";
  }
}
