package io.snbkit.report.internal;

import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.internal.Names;
import io.snbkit.sdk.internal.Secrets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Everything that is known about a run, with the verdicts on it.
 *
 * @param trial whether the rules about the size and the formalities of an audit are left out of the
 *     verdict
 */
public record Report(
    Run run,
    Evidence evidence,
    SystemDescription system,
    boolean trial,
    Optional<Regressions> regressions) {
  public static final String NOT_AN_AUDIT =
      "This report is not an audit: only an auditor whom LDBC has certified can make a result"
          + " official. A benchmark run checks no answers; validation does.";

  public List<Rule> rules() {
    return Stream.concat(RunRules.of(run).stream(), EvidenceRules.of(this).stream()).toList();
  }

  /** Whether a rule has a part in the verdict. */
  public boolean counts(Rule rule) {
    return !(trial && rule.id().excusedInTrial);
  }

  public List<Finding> findings() {
    return Stream.concat(
            Findings.of(run).stream(),
            attributable().stream()
                .filter(item -> attribution(item).standing() == Attribution.Standing.UNATTRIBUTED)
                .map(
                    item ->
                        new Finding(
                            Finding.Topic.FILES,
                            "%s is unattributed, and does not count. If you know that it is about this run's system and data, name it with --vouch."
                                .formatted(item.source()))))
        .toList();
  }

  /** The results that are about a system. A calibration is about a machine. */
  public List<Evidence.Item> attributable() {
    return evidence.all().stream().filter(item -> !item.kind().equals("calibrate")).toList();
  }

  public Attribution attribution(Evidence.Item item) {
    return Attribution.of(item, run.subject(), trial);
  }

  /** What was not judged cannot be part of a pass, unless that is only a trial's. */
  Verdict verdict(Rule rule) {
    return rule.status() == Rule.Status.MISSING && !trial
        ? Verdict.INCONCLUSIVE
        : rule.status().verdict();
  }

  public Verdict rulesVerdict() {
    return rules().stream()
        .filter(this::counts)
        .map(this::verdict)
        .reduce(Verdict.PASS, Verdict::and);
  }

  /** Beside a baseline, only the comparison decides. */
  public Verdict verdict() {
    return regressions.map(Regressions::verdict).orElseGet(this::rulesVerdict);
  }

  public List<String> doubts() {
    return regressions
        .map(Regressions::doubts)
        .orElseGet(
            () ->
                rules().stream()
                    .filter(rule -> counts(rule) && verdict(rule) == Verdict.INCONCLUSIVE)
                    // Beside a failure, the summary's list of what was not judged is enough.
                    .filter(
                        rule ->
                            rule.status() != Rule.Status.MISSING || rulesVerdict() != Verdict.FAIL)
                    .map(rule -> rule.id().title + ": " + rule.found())
                    .toList());
  }

  private Stream<Rule> having(Rule.Status status) {
    return rules().stream().filter(rule -> counts(rule) && rule.status() == status);
  }

  /** What {@link #rulesVerdict} rests on. */
  public String rulesSummary() {
    StringJoiner parts = new StringJoiner("; ");
    parts.add(
        "%s rules%s are met"
            .formatted(having(Rule.Status.PASS).count(), trial ? " for a trial" : ""));
    Map.of(
            Rule.Status.FAIL,
            "not met",
            Rule.Status.INCONCLUSIVE,
            "in doubt",
            Rule.Status.MISSING,
            "not judged")
        .entrySet()
        .stream()
        .sorted(Map.Entry.comparingByKey())
        .forEach(
            entry -> {
              String titles =
                  having(entry.getKey())
                      .map(rule -> rule.id().title)
                      .collect(Collectors.joining(", "));
              if (!titles.isEmpty()) {
                parts.add(entry.getValue() + ": " + titles);
              }
            });
    String vouched =
        attributable().stream()
            .filter(item -> attribution(item).standing() == Attribution.Standing.VOUCHED)
            .map(Evidence.Item::source)
            .collect(Collectors.joining(", "));
    if (!vouched.isEmpty()) {
      parts.add("the user vouches for " + vouched);
    }
    return parts.toString();
  }

  /** How a rule came out, in a word or two. */
  public String label(Rule rule) {
    return !counts(rule) && rule.status() != Rule.Status.PASS ? "excused" : Names.id(rule.status());
  }

  /** Operations a second for each unit of the three-year cost. */
  public Optional<Double> throughputPerCost() {
    return system.threeYearCost().map(cost -> run.measured().throughput() / cost);
  }

  /** The run's settings without their passwords, which the driver copies along with the rest. */
  public Optional<Map<String, String>> configuration() {
    return run.configuration().map(keys -> withoutSecrets(keys.asMap()));
  }

  public static Map<String, String> withoutSecrets(Map<String, String> keys) {
    Map<String, String> shown = new TreeMap<>(keys);
    shown.replaceAll(Secrets::value);
    return shown;
  }
}
