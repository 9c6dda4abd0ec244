package io.snbkit.report.internal;

import io.snbkit.dataset.internal.GraphFingerprint;
import io.snbkit.journal.internal.ResultSubject;
import io.snbkit.sdk.internal.Instances;
import io.snbkit.workload.internal.AuditLimits;
import java.util.Optional;

/**
 * Whether another command's result speaks of the system that a run measured.
 *
 * @param reason says why, so that it can follow the name of the result's file
 */
public record Attribution(Standing standing, String reason) {
  /** From the best to the worst. */
  public enum Standing {
    ATTRIBUTED,
    /** The files cannot tell, and the user has said that it does. */
    VOUCHED,
    /** The files cannot tell. */
    UNATTRIBUTED,
    /** The files show that it speaks of another system or data set, whatever the user says. */
    FOREIGN
  }

  static Attribution of(Evidence.Item item, Optional<ResultSubject> run, boolean trial) {
    Attribution found = established(item, run, trial);
    return found.standing == Standing.UNATTRIBUTED && item.vouched()
        ? new Attribution(Standing.VOUCHED, "the user vouches for it, although " + found.reason)
        : found;
  }

  public boolean counts() {
    return standing == Standing.ATTRIBUTED || standing == Standing.VOUCHED;
  }

  private static Attribution established(
      Evidence.Item item, Optional<ResultSubject> run, boolean trial) {
    if (item.subject().isEmpty()) {
      return unattributed("it does not record what it tested");
    }
    if (run.isEmpty()) {
      return unattributed("the run does not record what it measured");
    }
    Attribution system = system(item.subject().get(), run.get());
    if (system.counts() && agreesOnlyWithItsOwnKind(item)) {
      return unattributed("it compared the system with the same product");
    }
    // A system that fails does so on whatever data, and the ACID suite brings its own.
    boolean dataCounts =
        item.status() != Rule.Status.FAIL
            && !item.kind().equals("acid")
            && !(trial && item.kind().equals("durability"));
    if (!dataCounts) {
      return system;
    }
    Attribution data = data(item, item.subject().get(), run.get());
    if (system.counts() && data.counts()) {
      return new Attribution(Standing.ATTRIBUTED, system.reason + ", " + data.reason);
    }
    return data.standing.compareTo(system.standing) > 0 ? data : system;
  }

  /** Two copies of a product share its mistakes. The reference engine is what others go by. */
  private static boolean agreesOnlyWithItsOwnKind(Evidence.Item item) {
    String against = item.text("against");
    return item.kind().equals("compare")
        && item.status() == Rule.Status.PASS
        && against.equals(item.subject().orElseThrow().backend())
        && !against.startsWith(Instances.REFERENCE_ENGINE);
  }

  private static Attribution system(ResultSubject check, ResultSubject run) {
    if (check.instance().isEmpty() || run.instance().isEmpty()) {
      return unattributed(
          (run.instance().isEmpty() ? "the run's" : "its") + " backend is not identified");
    }
    boolean declared =
        Instances.isDeclared(check.instance()) && Instances.isDeclared(run.instance());
    if (check.instance().equals(run.instance())) {
      return new Attribution(
          Standing.ATTRIBUTED, declared ? "the run's system" : "the run's address");
    }
    if (!declared) {
      return unattributed("it reached its backend at another address than the run");
    }
    return Instances.areOtherProducts(check.backendInfo(), run.backendInfo())
        ? new Attribution(Standing.FOREIGN, "it tested another system: " + check.backend())
        : unattributed("it tested another installation, or other settings, than the run");
  }

  private static Attribution data(Evidence.Item item, ResultSubject check, ResultSubject run) {
    if (item.isValidation() && isOnValidationScale(check)) {
      return new Attribution(Standing.ATTRIBUTED, "on scale factor 10");
    }
    Attribution same = new Attribution(Standing.ATTRIBUTED, "on its data set");
    if (!check.dataset().isEmpty() && !run.dataset().isEmpty()) {
      return check.dataset().equals(run.dataset())
          ? same
          : new Attribution(Standing.FOREIGN, "it was on another data set: " + check.dataset());
    }
    return !check.firstUpdate().isEmpty() && check.firstUpdate().equals(run.firstUpdate())
        ? same
        : unattributed("nothing shows that it was on the run's data set");
  }

  /** An audit validates on one scale factor, and measures on a larger one. */
  static boolean isOnValidationScale(ResultSubject check) {
    return GraphFingerprint.parse(check.dataset())
        .filter(graph -> AuditLimits.isValidationScale(graph.persons()))
        .isPresent();
  }

  private static Attribution unattributed(String reason) {
    return new Attribution(Standing.UNATTRIBUTED, reason);
  }
}
