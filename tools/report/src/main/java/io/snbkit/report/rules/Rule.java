package io.snbkit.report.rules;

import io.snbkit.sdk.Verdict;
import java.util.Optional;

/**
 * One rule of a valid run, and how a run stands to it.
 *
 * @param driver the driver's own verdict, for the one rule that it checks
 */
public record Rule(Id id, Status status, String found, Optional<String> driver) {
  /** What a rule asks. Each workload has an enum of its rules. */
  public interface Id {
    String title();

    String requirement();

    /** A trial is excused from the rules about the size and the formalities of an audit. */
    boolean excusedInTrial();

    /** Tells whether a pass needs evidence of this rule. A failure counts either way. */
    boolean needsEvidence(boolean trial);

    default Rule judged(boolean met, String found) {
      return new Rule(this, met ? Status.PASS : Status.FAIL, found);
    }

    default Rule failed(String found) {
      return judged(false, found);
    }

    default Rule inconclusive(String reason) {
      return new Rule(this, Status.INCONCLUSIVE, reason);
    }

    default Rule missing(String reason) {
      return new Rule(this, Status.MISSING, reason);
    }
  }

  /** A verdict, or the lack of anything to judge. */
  public enum Status {
    PASS,
    FAIL,
    INCONCLUSIVE,
    /** The evidence for the rule was not supplied. Only a trial can pass without an audit's. */
    MISSING;

    public static Status of(Verdict verdict) {
      return valueOf(verdict.name());
    }

    public Verdict verdict() {
      return this == MISSING ? Verdict.PASS : Verdict.valueOf(name());
    }
  }

  public Rule(Id id, Status status, String found) {
    this(id, status, found, Optional.empty());
  }
}
