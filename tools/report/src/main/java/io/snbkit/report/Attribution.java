package io.snbkit.report;

import io.snbkit.dataset.identity.GraphFingerprint;
import io.snbkit.driver.formats.mix.AuditLimits;
import io.snbkit.driver.formats.results.Phase;
import io.snbkit.results.json.AcidJson;
import io.snbkit.results.json.AnswersJson;
import io.snbkit.results.json.ChecksJson;
import io.snbkit.results.json.DurabilityJson;
import io.snbkit.results.json.ValidationCounts;
import io.snbkit.results.json.ValidationJson;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.identity.InstanceIds;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/**
 * Whether another command's result speaks of the system that a run measured.
 *
 * @param reason says why, so that it can follow the name of the result's file
 */
record Attribution(Standing standing, String reason) {
  /** The standings, from the best to the worst. */
  enum Standing {
    ATTRIBUTED,
    /** The files cannot tell, and the user has said that the result is about this system. */
    VOUCHED,
    /** The files cannot tell which system or data set the result is about. */
    UNATTRIBUTED,
    /** The result is about another system or data set, whatever the user says. */
    FOREIGN
  }

  /** The log and the journal read the clock at slightly different moments. */
  private static final Duration CLOCK_SLACK = Duration.ofSeconds(1);

  static Attribution of(SuppliedResult<?> item, BenchmarkRun run, boolean trial) {
    Attribution found = fromTheFiles(item, run.subject(), trial);
    if (item.fields() instanceof AnswersJson && item.subject().isPresent()) {
      found = found.and(time(item, run.measured()));
    }
    return found.standing == Standing.UNATTRIBUTED && item.vouched()
        ? new Attribution(Standing.VOUCHED, "the user vouches for it, although " + found.reason)
        : found;
  }

  boolean counts() {
    return standing == Standing.ATTRIBUTED || standing == Standing.VOUCHED;
  }

  private static Attribution fromTheFiles(
      SuppliedResult<?> item, Optional<ResultSubject> run, boolean trial) {
    if (item.subject().isEmpty()) {
      return unattributed("it does not record what it tested");
    }
    if (run.isEmpty()) {
      return unattributed("the run does not record what it measured");
    }
    Attribution system = system(item.subject().get(), run.get());
    if (system.counts() && passedAgainstTheSameProduct(item)) {
      return unattributed("it compared the system with the same product");
    }
    int nodes = item.subject().get().nodes();
    if (system.counts() && dependsOnEveryNode(item) && nodes < run.get().nodes()) {
      return unattributed(
          "it knew only %s of the run's %s nodes".formatted(nodes, run.get().nodes()));
    }
    // A failure counts on any data set, and the ACID suite brings its own data.
    boolean dataMatters =
        item.verdict() != Verdict.FAIL
            && !(item.fields() instanceof AcidJson)
            && !(trial && item.fields() instanceof DurabilityJson);
    if (!dataMatters) {
      return system;
    }
    return system.and(data(item, item.subject().get(), run.get()));
  }

  /** A node that passed before others joined it says nothing of what happens between them. */
  private static boolean dependsOnEveryNode(SuppliedResult<?> item) {
    return item.verdict() == Verdict.PASS
        && (item.fields() instanceof AcidJson || item.fields() instanceof DurabilityJson);
  }

  /** Joins two reasons to count a result, or else returns the worse standing. */
  private Attribution and(Attribution other) {
    if (counts() && other.counts()) {
      return new Attribution(Standing.ATTRIBUTED, reason + ", " + other.reason);
    }
    return other.standing.compareTo(standing) > 0 ? other : this;
  }

  /** Right answers speak only for the run that got them. Wrong ones speak against the system. */
  private static Attribution time(SuppliedResult<?> item, Phase measured) {
    Instant started = item.subject().orElseThrow().started();
    Instant ended = item.subject().orElseThrow().ended();
    Instant end = measured.start().plus(measured.duration());
    boolean anotherRun =
        started.isAfter(end) || (ended != null && ended.isBefore(measured.start()));
    if (item.verdict() == Verdict.FAIL) {
      return new Attribution(Standing.ATTRIBUTED, anotherRun ? "in another run" : "in this run");
    }
    if (anotherRun) {
      return new Attribution(Standing.FOREIGN, "it is about another run, of " + started);
    }
    return ended == null
            || started.isAfter(measured.start().plus(CLOCK_SLACK))
            || ended.isBefore(end.minus(CLOCK_SLACK))
        ? unattributed("its times do not span the whole run")
        : new Attribution(Standing.ATTRIBUTED, "in this run");
  }

  /** Two copies of a product share its mistakes, but the reference engine sets the standard. */
  private static boolean passedAgainstTheSameProduct(SuppliedResult<?> item) {
    String backend = item.subject().orElseThrow().backend();
    return item.verdict() == Verdict.PASS
        && item.command().equals("compare")
        && item.fields() instanceof ValidationJson compared
        && (compared.against() == null || compared.against().equals(backend))
        && !backend.startsWith(InstanceIds.REFERENCE_ENGINE);
  }

  private static Attribution system(ResultSubject check, ResultSubject run) {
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

  private static Attribution data(SuppliedResult<?> item, ResultSubject check, ResultSubject run) {
    if (item.fields() instanceof ValidationCounts && isOnValidationScale(check)) {
      return new Attribution(Standing.ATTRIBUTED, "on scale factor 10");
    }
    // Only a step of a check has a name that is no file's.
    if (item.source().matches(ChecksJson.EDGE_CASES + "(-audit|-spec)?")) {
      return new Attribution(Standing.ATTRIBUTED, "on the edge-case set");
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
