package io.snbkit.report;

import io.snbkit.sdk.Verdict;
import java.util.Optional;

/**
 * One rule of a valid run, and how a run stands to it.
 *
 * @param driver the driver's own verdict, for the one rule that it checks
 */
record Rule(Id id, Status status, String found, Optional<String> driver) {
  /** The rules. A trial is excused from those about the size and the formalities of an audit. */
  enum Id {
    COMPLETE("Complete run", "The run ended by itself, and its log is whole", false),
    OFFICIAL_DRIVER("Official driver", "The official LDBC driver made the run", true),
    SCALE_FACTOR("Scale factor", "30 or larger", true),
    OPERATIONS("Operations", "All 29 types ran", true),
    WARMUP("Warm-up", "30 to 35 minutes", true),
    WINDOW("Measurement window", "2 h to 2 h 15 min", true),
    RATIO("Time compression ratio", "On a schedule, at 0.001 or more", true),
    ON_TIME("On time", "At least 95% start less than 1 s after they are due", false),
    MIX("Mix", "The reads come in the proportions of the scale factor", false),
    UPDATES("Updates", "They last to the end of the run", false),
    INTERLEAVE("Update interleave", "The value that the generator wrote", false),
    LOAD("Load", "The database holds what the data set's files hold", false),
    VALIDATION("Validation", "Every answer is right, in all 29 types", false),
    VALIDATION_SIZE(
        "Size of the validation",
        "100,000 operations in the official driver, on scale factor 10",
        true),
    ANSWERS("Answers under load", "No sampled read is wrong, and no update is lost", false),
    ACID("ACID", "The suite passes, at read committed or above", false),
    DURABILITY(
        "Durability",
        "No acknowledged update is lost in a crash, which outside a trial ends a repeat of the run",
        false),
    RESULT_FILES("Result files", "Each can be read", false);

    final String title;
    final String requirement;
    final boolean excusedInTrial;

    Id(String title, String requirement, boolean excusedInTrial) {
      this.title = title;
      this.requirement = requirement;
      this.excusedInTrial = excusedInTrial;
    }

    /** Tells whether LDBC's audit asks for evidence of this rule. A failure counts either way. */
    boolean needsEvidence() {
      return this != ANSWERS;
    }

    Rule judged(boolean met, String found) {
      return new Rule(this, met ? Status.PASS : Status.FAIL, found);
    }

    Rule failed(String found) {
      return judged(false, found);
    }

    Rule inconclusive(String reason) {
      return new Rule(this, Status.INCONCLUSIVE, reason);
    }

    Rule missing(String reason) {
      return new Rule(this, Status.MISSING, reason);
    }
  }

  /** A verdict, or the lack of anything to judge. */
  enum Status {
    PASS,
    FAIL,
    INCONCLUSIVE,
    /** The evidence for the rule was not supplied. Only a trial can pass without an audit's. */
    MISSING;

    static Status of(Verdict verdict) {
      return valueOf(verdict.name());
    }

    Verdict verdict() {
      return this == MISSING ? Verdict.PASS : Verdict.valueOf(name());
    }
  }

  Rule(Id id, Status status, String found) {
    this(id, status, found, Optional.empty());
  }
}
