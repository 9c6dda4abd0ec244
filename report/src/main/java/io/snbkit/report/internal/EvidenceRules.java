package io.snbkit.report.internal;

import com.fasterxml.jackson.databind.JsonNode;
import io.snbkit.journal.internal.ResultSubject;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.workload.internal.AuditLimits;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rules that only other commands' results can show. */
final class EvidenceRules {
  /** A repeat of the run has at least this share of its updates, whenever the crash ends it. */
  private static final double SHARE_OF_THE_UPDATES = 0.75;

  /** How the results that count stand to a rule. */
  private record Judgement(Rule.Status status, String found) {}

  private final Report report;
  private final Evidence evidence;

  private EvidenceRules(Report report) {
    this.report = report;
    evidence = report.evidence();
  }

  static List<Rule> of(Report report) {
    EvidenceRules rules = new EvidenceRules(report);
    Evidence evidence = report.evidence();
    List<Rule> all =
        new ArrayList<>(
            List.of(
                rules.rule(Rule.Id.VALIDATION, evidence.validations(), EvidenceRules::validation),
                rules.validationSize(),
                rules.rule(Rule.Id.ACID, evidence.of("acid"), EvidenceRules::acid),
                rules.rule(Rule.Id.DURABILITY, evidence.of("durability"), rules::durability)));
    if (!evidence.unreadable().isEmpty()) {
      all.add(
          new Rule(
              Rule.Id.RESULT_FILES,
              Rule.Status.INCONCLUSIVE,
              String.join("; ", evidence.unreadable())));
    }
    return all;
  }

  private List<Evidence.Item> counting(List<Evidence.Item> items) {
    return items.stream().filter(item -> report.attribution(item).counts()).toList();
  }

  private Rule rule(
      Rule.Id id, List<Evidence.Item> items, Function<List<Evidence.Item>, Judgement> judge) {
    if (items.isEmpty()) {
      return Rule.missing(id, "not supplied");
    }
    List<Evidence.Item> counting = counting(items);
    List<String> found = new ArrayList<>();
    Rule.Status status = Rule.Status.MISSING;
    if (!counting.isEmpty()) {
      Judgement judgement = judge.apply(counting);
      status = judgement.status;
      found.add(judgement.found);
    }
    for (Evidence.Item item : items) {
      Attribution attribution = report.attribution(item);
      switch (attribution.standing()) {
        case ATTRIBUTED -> {}
        case VOUCHED -> found.add("the user vouches for " + item.source());
        case FOREIGN ->
            found.add("%s does not count, since %s".formatted(item.source(), attribution.reason()));
        case UNATTRIBUTED -> {
          boolean failed = item.status() == Rule.Status.FAIL;
          found.add(
              "%s%s is unattributed, since %s"
                  .formatted(item.source(), failed ? " failed, and" : "", attribution.reason()));
          // The failure may be this system's, so no other result can clear it.
          status = failed && status != Rule.Status.FAIL ? Rule.Status.INCONCLUSIVE : status;
        }
      }
    }
    return new Rule(id, status, String.join("; ", found));
  }

  /**
   * Every result must have passed, and a pass needs more than that.
   *
   * @param shortfall what the results lack although they passed, or the empty text
   */
  private static Judgement judgement(
      List<Evidence.Item> items,
      Function<Evidence.Item, Rule.Status> status,
      Function<Evidence.Item, String> found,
      String shortfall) {
    Verdict verdict =
        items.stream().map(item -> status.apply(item).verdict()).reduce(Verdict.PASS, Verdict::and);
    String figures = items.stream().map(found).distinct().collect(Collectors.joining("; "));
    return verdict == Verdict.PASS && !shortfall.isEmpty()
        ? new Judgement(Rule.Status.INCONCLUSIVE, figures + ", but " + shortfall)
        : new Judgement(Rule.Status.valueOf(verdict.name()), figures);
  }

  private static Judgement validation(List<Evidence.Item> items) {
    Set<OperationType> unchecked = EnumSet.allOf(OperationType.class);
    items.forEach(item -> unchecked.removeIf(type -> covers(item, type)));
    return judgement(
        items,
        Evidence.Item::status,
        item -> "%s checked, %s wrong".formatted(item.count("checked"), item.count("mismatched")),
        unchecked.isEmpty()
            ? ""
            : "only %s of the 29 types: no %s"
                .formatted(
                    OperationType.values().length - unchecked.size(), Figures.names(unchecked)));
  }

  /** Where a result does not list its types, the user's word has to stand for them too. */
  private static boolean covers(Evidence.Item item, OperationType type) {
    JsonNode types = item.json().path("operations");
    return types.isMissingNode()
        ? item.vouched()
        : types.path(type.name()).path("checked").asLong() > 0;
  }

  private Rule validationSize() {
    List<Evidence.Item> byDriver = counting(evidence.of("driver"));
    if (byDriver.isEmpty()) {
      return Rule.missing(
          Rule.Id.VALIDATION_SIZE, "no validation by the driver was supplied that counts");
    }
    List<Rule> each = byDriver.stream().map(EvidenceRules::validationSize).toList();
    return Stream.of(Rule.Status.PASS, Rule.Status.INCONCLUSIVE, Rule.Status.FAIL)
        .flatMap(best -> each.stream().filter(rule -> rule.status() == best))
        .findFirst()
        .orElseThrow();
  }

  private static Rule validationSize(Evidence.Item item) {
    Rule.Id id = Rule.Id.VALIDATION_SIZE;
    String operations = item.count("checked") + " operations";
    boolean enough = item.json().path("checked").asLong() >= AuditLimits.VALIDATED_OPERATIONS;
    if (!item.subject().map(ResultSubject::dataset).orElse("").isEmpty()) {
      boolean onScale = Attribution.isOnValidationScale(item.subject().orElseThrow());
      return Rule.of(
          id, enough && onScale, operations + (onScale ? ", on" : ", not on") + " scale factor 10");
    }
    if (!enough) {
      return Rule.of(id, false, operations);
    }
    return item.vouched()
        ? Rule.of(id, true, operations + "; the user vouches for the scale factor")
        : new Rule(id, Rule.Status.INCONCLUSIVE, operations + ", on an unknown scale factor");
  }

  private static Judgement acid(List<Evidence.Item> items) {
    boolean ranTheSuite =
        items.stream().anyMatch(item -> !item.json().path("specification").isEmpty());
    return judgement(
        items,
        EvidenceRules::acidStatus,
        item ->
            "judged as %s%s"
                .formatted(item.json().path("claim").asText("nothing"), acidLimits(item.json())),
        ranTheSuite ? "" : "without the tests of the specification");
  }

  private static String acidLimits(JsonNode result) {
    String notRun =
        result
            .path("tiersNotRun")
            .valueStream()
            .map(JsonNode::asText)
            .collect(Collectors.joining(" and "));
    return (result.path("allowStaleReads").asBoolean() ? ", with stale reads allowed" : "")
        + (notRun.isEmpty() ? "" : " (not run: " + notRun + ")");
  }

  private static Rule.Status acidStatus(Evidence.Item item) {
    boolean readCommitted =
        item.json()
            .path("allowedModels")
            .valueStream()
            .anyMatch(model -> model.asText().equals("read-committed"));
    // A pass at a weaker level says nothing about the one that the rules ask for.
    return item.status() == Rule.Status.PASS && !readCommitted ? Rule.Status.FAIL : item.status();
  }

  private Judgement durability(List<Evidence.Item> items) {
    List<String> shortfalls = items.stream().map(this::durabilityShortfall).toList();
    return judgement(
        items,
        Evidence.Item::status,
        item ->
            "%s lost of %s (%s)"
                .formatted(item.count("lost"), item.count("acknowledged"), durabilityScope(item)),
        shortfalls.contains("") ? "" : shortfalls.get(0));
  }

  private static String durabilityScope(Evidence.Item item) {
    return item.json().path("scope").asText("syncing was not tested if only a process was killed");
  }

  /** The specification repeats the run, and crashes the system close to the end of two hours. */
  private String durabilityShortfall(Evidence.Item item) {
    if (report.run().subject().filter(ResultSubject::unsynced).isPresent()) {
      return "the run's backend did not sync its commits";
    }
    if (report.trial()) {
      return "";
    }
    JsonNode json = item.json();
    Duration underLoad = Duration.ofMillis((long) (1000 * json.path("loadSeconds").asDouble()));
    // A record without times shows no load at all, and then the user's word has to stand for it.
    if (underLoad.compareTo(AuditLimits.SHORTEST_LOAD_BEFORE_CRASH) < 0
        && !(underLoad.isZero() && item.vouched() && json.path("rounds").isEmpty())) {
      return "the crash came after %s of recorded load, where an audit repeats the run for about 2 h"
          .formatted(Figures.duration(underLoad));
    }
    long updates = report.run().measured().count(OperationType.Kind.UPDATE);
    if (json.path("acknowledged").asLong() < SHARE_OF_THE_UPDATES * updates) {
      return "an audit repeats the run, which had %s updates".formatted(Figures.count(updates));
    }
    return json.path("unverifiable").asLong() > 0
        ? item.count("unverifiable") + " updates were not seen whole"
        : "";
  }
}
