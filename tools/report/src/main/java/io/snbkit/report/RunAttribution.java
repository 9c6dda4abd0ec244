package io.snbkit.report;

import io.snbkit.dataset.identity.GraphFingerprint;
import io.snbkit.driver.formats.mix.AuditLimits;
import io.snbkit.driver.formats.results.Phase;
import io.snbkit.report.evidence.Attribution;
import io.snbkit.report.evidence.Attribution.Standing;
import io.snbkit.report.evidence.SuppliedResult;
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

/** Decides whether another command's result speaks of an Interactive run's system and data. */
final class RunAttribution {
  /** The log and the journal read the clock at slightly different moments. */
  private static final Duration CLOCK_SLACK = Duration.ofSeconds(1);

  private RunAttribution() {}

  static Attribution of(SuppliedResult<?> item, BenchmarkRun run, boolean trial) {
    Attribution found = fromTheFiles(item, run.subject(), trial);
    if (item.fields() instanceof AnswersJson && item.subject().isPresent()) {
      found = found.and(time(item, run.measured()));
    }
    return found;
  }

  private static Attribution fromTheFiles(
      SuppliedResult<?> item, Optional<ResultSubject> run, boolean trial) {
    Attribution system = Attribution.ofSystem(item, run);
    if (item.subject().isEmpty() || run.isEmpty()) {
      return system;
    }
    if (system.counts() && passedAgainstTheSameProduct(item)) {
      return Attribution.unattributed("it compared the system with the same product");
    }
    int nodes = item.subject().get().nodes();
    if (system.counts() && dependsOnEveryNode(item) && nodes < run.get().nodes()) {
      return Attribution.unattributed(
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
        ? Attribution.unattributed("its times do not span the whole run")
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
        : Attribution.unattributed("nothing shows that it was on the run's data set");
  }

  /** An audit validates on one scale factor, and measures on a larger one. */
  static boolean isOnValidationScale(ResultSubject check) {
    return GraphFingerprint.parse(check.dataset())
        .filter(graph -> AuditLimits.isValidationScale(graph.persons()))
        .isPresent();
  }
}
