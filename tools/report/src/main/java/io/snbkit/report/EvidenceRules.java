package io.snbkit.report;

import static io.snbkit.report.evidence.Evidence.LACKS_A_COUNT;
import static io.snbkit.report.evidence.Evidence.count;
import static java.util.Objects.requireNonNullElse;

import io.snbkit.driver.formats.mix.AuditLimits;
import io.snbkit.report.evidence.Attribution;
import io.snbkit.report.evidence.Evidence;
import io.snbkit.report.evidence.Evidence.Judgement;
import io.snbkit.report.evidence.SuppliedResult;
import io.snbkit.report.evidence.SuppliedResults;
import io.snbkit.report.rules.Rule;
import io.snbkit.results.json.AcidJson;
import io.snbkit.results.json.AnswersJson;
import io.snbkit.results.json.DriverJson;
import io.snbkit.results.json.DurabilityJson;
import io.snbkit.results.json.LoadJson;
import io.snbkit.results.json.ValidationCounts;
import io.snbkit.results.json.ValidationJson;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.Figures;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The rules that only other commands' results can show. */
record EvidenceRules(AuditReport report) {
  /** A repeat of the run has at least this share of its updates, whenever the crash ends it. */
  private static final double SHARE_OF_THE_UPDATES = 0.75;

  List<Rule> all() {
    SuppliedResults supplied = report.supplied();
    List<Rule> all = new ArrayList<>();
    // A load need not be verified, but one that is known to be wrong spoils the run.
    if (supplied.of(LoadJson.class).stream()
        .filter(load -> load.verdict() == Verdict.FAIL)
        .anyMatch(load -> report.attribution(load).standing() != Attribution.Standing.FOREIGN)) {
      all.add(report.evidence().rule(InteractiveRule.LOAD, LoadJson.class, EvidenceRules::load));
    }
    all.add(
        report
            .evidence()
            .rule(InteractiveRule.VALIDATION, ValidationCounts.class, EvidenceRules::validation));
    all.add(validationSize());
    all.add(answers());
    all.add(report.evidence().rule(InteractiveRule.ACID, AcidJson.class, EvidenceRules::acid));
    all.add(
        report.evidence().rule(InteractiveRule.DURABILITY, DurabilityJson.class, this::durability));
    if (!supplied.unreadable().isEmpty()) {
      all.add(InteractiveRule.RESULT_FILES.inconclusive(String.join("; ", supplied.unreadable())));
    }
    return all;
  }

  private static Judgement load(List<SuppliedResult<LoadJson>> items) {
    return Evidence.judgement(
        items,
        SuppliedResult::verdict,
        load -> load.verification() == null ? "not verified" : load.verification().summary(),
        "");
  }

  private static Judgement validation(List<SuppliedResult<ValidationCounts>> items) {
    Set<OperationType> unchecked = EnumSet.allOf(OperationType.class);
    items.forEach(item -> unchecked.removeIf(type -> covers(item, type)));
    String shortfall = "";
    if (items.stream()
        .map(SuppliedResult::fields)
        .anyMatch(lines -> lines.checked() == null || lines.mismatched() == null)) {
      shortfall = LACKS_A_COUNT;
    } else if (!unchecked.isEmpty() && items.stream().anyMatch(EvidenceRules::isOfChosenLines)) {
      shortfall = "a run of chosen lines does not show that a type is right";
    } else if (!unchecked.isEmpty()) {
      int types = OperationType.values().length - unchecked.size();
      shortfall = "only %s of the 29 types: no %s".formatted(types, Figures.names(unchecked));
    }
    return Evidence.judgement(
        items,
        SuppliedResult::verdict,
        lines ->
            "%s checked, %s wrong".formatted(count(lines.checked()), count(lines.mismatched())),
        shortfall);
  }

  private static boolean isOfChosenLines(SuppliedResult<ValidationCounts> item) {
    return item.fields() instanceof ValidationJson own && !own.lines().isEmpty();
  }

  /** Where a result does not list its types, the user's word has to stand for them too. */
  private static boolean covers(SuppliedResult<ValidationCounts> item, OperationType type) {
    Map<OperationType, ValidationCounts.Lines> types = item.fields().operations();
    return types == null
        ? item.vouched()
        : !isOfChosenLines(item) && types.containsKey(type) && types.get(type).checked() > 0;
  }

  /** Judges the answers that the backend gave during the run. */
  Rule answers() {
    Rule rule = report.evidence().rule(InteractiveRule.ANSWERS, AnswersJson.class, this::answers);
    if (!report.evidence().counting(AnswersJson.class).isEmpty()) {
      return rule;
    }
    return new Rule(rule.id(), rule.status(), AnswersRule.NOT_CHECKED + ": " + rule.found());
  }

  /** A run with --no-verify may have had its journal judged later, and then only that counts. */
  private Judgement answers(List<SuppliedResult<AnswersJson>> items) {
    List<SuppliedResult<AnswersJson>> judged =
        items.stream().filter(item -> !AnswersRule.hasNoFinding(item)).toList();
    if (judged.isEmpty()) {
      return new Judgement(Rule.Status.MISSING, AnswersRule.found(items.get(0).fields()));
    }
    Judgement all = Evidence.judgement(judged, AnswersRule::verdict, AnswersRule::found, "");
    List<String> found = new ArrayList<>(List.of(all.found()));
    for (SuppliedResult<AnswersJson> item : judged) {
      found.addAll(item.result().doubts());
      if (item.verdict() == Verdict.FAIL) {
        found.add("%s failed on %s".formatted(item.source(), report.attribution(item).reason()));
      }
    }
    return new Judgement(all.status(), String.join("; ", found));
  }

  private Rule validationSize() {
    List<Rule.Status> bestFirst =
        List.of(Rule.Status.PASS, Rule.Status.INCONCLUSIVE, Rule.Status.FAIL);
    return report.evidence().counting(DriverJson.class).stream()
        .map(EvidenceRules::validationSize)
        .min(Comparator.comparing(rule -> bestFirst.indexOf(rule.status())))
        .orElse(
            InteractiveRule.VALIDATION_SIZE.missing(
                "no validation by the driver was supplied that counts"));
  }

  private static Rule validationSize(SuppliedResult<DriverJson> item) {
    Rule.Id id = InteractiveRule.VALIDATION_SIZE;
    Long checked = item.fields().checked();
    if (checked == null) {
      return id.inconclusive(LACKS_A_COUNT);
    }
    String operations = Figures.count(checked) + " operations";
    boolean enough = checked >= AuditLimits.VALIDATED_OPERATIONS;
    if (!item.subject().map(ResultSubject::dataset).orElse("").isEmpty()) {
      boolean onScale = RunAttribution.isOnValidationScale(item.subject().orElseThrow());
      return id.judged(
          enough && onScale, operations + (onScale ? ", on" : ", not on") + " scale factor 10");
    }
    if (!enough) {
      return id.failed(operations);
    }
    return item.vouched()
        ? id.judged(true, operations + "; the user vouches for the scale factor")
        : id.inconclusive(operations + ", on an unknown scale factor");
  }

  private static Judgement acid(List<SuppliedResult<AcidJson>> items) {
    boolean ranTheSuite = items.stream().anyMatch(item -> !item.fields().specification().isEmpty());
    return Evidence.judgement(
        items,
        EvidenceRules::acidVerdict,
        EvidenceRules::acidScope,
        ranTheSuite ? "" : "without the tests of the specification");
  }

  private static String acidScope(AcidJson acid) {
    String notRun = String.join(" and ", acid.tiersNotRun());
    int tested = requireNonNullElse(acid.nodesTested(), 1);
    int known = requireNonNullElse(acid.nodesKnown(), 1);
    return "judged as "
        + (acid.claim() == null || acid.claim().isEmpty() ? "nothing" : acid.claim())
        + (known == 1
            ? ""
            : ", on %s%s of %s nodes".formatted(tested < known ? "only " : "", tested, known))
        + (Boolean.TRUE.equals(acid.allowStaleReads()) ? ", with stale reads allowed" : "")
        + (notRun.isEmpty() ? "" : " (not run: " + notRun + ")");
  }

  /** A pass at a weaker level says nothing about the level that the rules ask for. */
  private static Verdict acidVerdict(SuppliedResult<AcidJson> item) {
    boolean readCommitted = item.fields().allowedModels().contains("read-committed");
    // The updates alone are run at no level, and lack the specification's tests anyway.
    boolean updatesAlone = item.fields().tiers().equals(List.of("updates"));
    return item.verdict() == Verdict.PASS && !readCommitted && !updatesAlone
        ? Verdict.FAIL
        : item.verdict();
  }

  private Judgement durability(List<SuppliedResult<DurabilityJson>> items) {
    List<String> shortfalls = items.stream().map(this::durabilityShortfall).toList();
    return Evidence.judgement(
        items,
        SuppliedResult::verdict,
        EvidenceRules::losses,
        shortfalls.contains("") ? "" : shortfalls.get(0));
  }

  private static String losses(DurabilityJson crash) {
    String scope =
        crash.scope().isEmpty()
            ? "syncing was not tested if only a process was killed"
            : crash.scope();
    return "%s lost of %s%s (%s)"
        .formatted(count(crash.lost()), count(crash.acknowledged()), withoutService(crash), scope);
  }

  /** Words a cluster's time without service, to follow other figures. */
  static String withoutService(DurabilityJson crash) {
    Double seconds = crash.withoutServiceSeconds();
    return seconds == null ? "" : "; " + Figures.decimal(seconds, 2) + " s without service";
  }

  /** The specification repeats the run, and crashes the system close to the end of two hours. */
  private String durabilityShortfall(SuppliedResult<DurabilityJson> item) {
    DurabilityJson crash = item.fields();
    if (crash.acknowledged() == null || crash.lost() == null || crash.unverifiable() == null) {
      return LACKS_A_COUNT;
    }
    if (report.run().subject().filter(ResultSubject::unsynced).isPresent()) {
      return "the run's backend did not sync its commits";
    }
    if (report.trial()) {
      return "";
    }
    Duration underLoad =
        Duration.ofMillis((long) (1000 * requireNonNullElse(crash.loadSeconds(), 0.0)));
    // A record without times shows no load at all, and then the user's word has to stand for it.
    if (underLoad.compareTo(AuditLimits.SHORTEST_LOAD_BEFORE_CRASH) < 0
        && !(underLoad.isZero() && item.vouched() && crash.rounds().isEmpty())) {
      return "the crash came after %s of recorded load, where an audit repeats the run for about 2 h"
          .formatted(Figures.duration(underLoad));
    }
    long updates = report.run().measured().count(OperationType.Kind.UPDATE);
    if (crash.acknowledged() < SHARE_OF_THE_UPDATES * updates) {
      return "an audit repeats the run, which had %s updates".formatted(Figures.count(updates));
    }
    return crash.unverifiable() > 0
        ? count(crash.unverifiable()) + " updates were not seen whole"
        : "";
  }
}
