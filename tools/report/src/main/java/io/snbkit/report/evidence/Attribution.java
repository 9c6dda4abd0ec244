package io.snbkit.report.evidence;

import io.snbkit.results.subject.ResultSubject;
import io.snbkit.sdk.identity.InstanceIds;
import java.util.Optional;

/**
 * Whether another command's result speaks of the system that a run measured.
 *
 * @param reason says why, so that it can follow the name of the result's file
 */
public record Attribution(Standing standing, String reason) {
  /** The standings, from the best to the worst. */
  public enum Standing {
    ATTRIBUTED,
    /** The files cannot tell, and the user has said that the result is about this system. */
    VOUCHED,
    /** The files cannot tell which system or data set the result is about. */
    UNATTRIBUTED,
    /** The result is about another system or data set, whatever the user says. */
    FOREIGN
  }

  public boolean counts() {
    return standing == Standing.ATTRIBUTED || standing == Standing.VOUCHED;
  }

  /** Lets the user's word stand in where the files cannot tell. */
  Attribution orVouched(SuppliedResult<?> item) {
    return standing == Standing.UNATTRIBUTED && item.vouched()
        ? new Attribution(Standing.VOUCHED, "the user vouches for it, although " + reason)
        : this;
  }

  /** Joins two reasons to count a result, or else returns the worse standing. */
  public Attribution and(Attribution other) {
    if (counts() && other.counts()) {
      return new Attribution(Standing.ATTRIBUTED, reason + ", " + other.reason);
    }
    return other.standing.compareTo(standing) > 0 ? other : this;
  }

  /** Judges by the two systems alone, whatever data each had. */
  public static Attribution ofSystem(SuppliedResult<?> item, Optional<ResultSubject> run) {
    if (item.subject().isEmpty()) {
      return unattributed("it does not record what it tested");
    }
    return run.isEmpty()
        ? unattributed("the run does not record what it measured")
        : ofSystem(item.subject().get(), run.get());
  }

  private static Attribution ofSystem(ResultSubject check, ResultSubject run) {
    if (check.instance().isEmpty() || run.instance().isEmpty()) {
      return unattributed(
          (run.instance().isEmpty() ? "the run's" : "its") + " backend is not identified");
    }
    boolean declared =
        InstanceIds.isDeclared(check.instance()) && InstanceIds.isDeclared(run.instance());
    if (check.instance().equals(run.instance())) {
      return new Attribution(
          Standing.ATTRIBUTED, declared ? "the run's system" : "the run's address");
    }
    if (check.isOneSystemWith(run)) {
      return new Attribution(Standing.ATTRIBUTED, "the run's cluster");
    }
    if (!declared) {
      return unattributed("it reached its backend at another address than the run");
    }
    return InstanceIds.areOtherProducts(check.backendInfo(), run.backendInfo())
        ? new Attribution(Standing.FOREIGN, "it tested another system: " + check.backend())
        : unattributed("it tested another installation, or other settings, than the run");
  }

  public static Attribution unattributed(String reason) {
    return new Attribution(Standing.UNATTRIBUTED, reason);
  }
}
