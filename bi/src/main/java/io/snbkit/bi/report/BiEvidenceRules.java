package io.snbkit.bi.report;

import static java.util.Objects.requireNonNullElse;

import io.snbkit.bi.catalogue.Variant;
import io.snbkit.bi.files.TimingFiles;
import io.snbkit.report.evidence.Attribution;
import io.snbkit.report.evidence.Evidence;
import io.snbkit.report.evidence.Evidence.Judgement;
import io.snbkit.report.evidence.SuppliedResult;
import io.snbkit.report.evidence.SuppliedResults;
import io.snbkit.report.rules.Rule;
import io.snbkit.report.system.SystemDescription;
import io.snbkit.results.json.AcidJson;
import io.snbkit.results.json.BiValidationJson;
import io.snbkit.results.json.BiValidationJson.VariantLines;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.text.Figures;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The rules that need more than the run's files: other commands' results, or the owner's word. */
record BiEvidenceRules(RecordedRun run, Evidence evidence, SystemDescription system) {
  private static final int VARIANTS = Variant.values().length;
  private static final double VALIDATION_SCALE_FACTOR = 10;
  private static final double HALF_A_CENT = 0.005;

  static Evidence evidence(RecordedRun run, SuppliedResults supplied) {
    return new Evidence(supplied, item -> attribution(item, run.subject()));
  }

  /** An audit validates on other data than it measures on, so only the system matters. */
  private static Attribution attribution(SuppliedResult<?> item, Optional<ResultSubject> run) {
    return item.fields() instanceof BiValidationJson validation && validation.batches() == null
        ? Attribution.unattributed("it compared two files, and reached no system")
        : Attribution.ofSystem(item, run);
  }

  List<Rule> all() {
    List<Rule> all = new ArrayList<>(List.of(mode(), validation(), validationSize(), price()));
    List<String> unreadable = evidence.supplied().unreadable();
    if (!unreadable.isEmpty()) {
      all.add(BiRule.RESULT_FILES.inconclusive(String.join("; ", unreadable)));
    }
    return all;
  }

  private Rule mode() {
    if (run.own().isPresent()) {
      return BiRule.MODE.judged(true, "disjoint, as 'bi run' always is, so no ACID test is needed");
    }
    String found = "without %s nothing shows the mode".formatted(TimingFiles.BENCHMARK);
    double apart = run.finishedBatches().stream().mapToDouble(RecordedBatch::seconds).sum();
    if (run.benchmarkSeconds().isPresent()) {
      double whole = run.benchmarkSeconds().getAsDouble();
      found =
          "writes and reads add up to %s, in a run of %s"
              .formatted(Seconds.text(apart), Seconds.text(whole));
      if (apart > 0 && ProtocolRules.fitsInto(apart, whole)) {
        return BiRule.MODE.judged(
            true, found + ", so they show no overlap that needs an ACID test");
      }
    }
    Rule acid = evidence.rule(BiRule.MODE, AcidJson.class, BiEvidenceRules::acid);
    return new Rule(BiRule.MODE, acid.status(), found + "; ACID: " + acid.found());
  }

  private static Judgement acid(List<SuppliedResult<AcidJson>> items) {
    boolean ranTheSuite = items.stream().anyMatch(item -> !item.fields().specification().isEmpty());
    return Evidence.judgement(
        items,
        item ->
            item.verdict() == Verdict.PASS && !allowsSnapshot(item.fields())
                ? Verdict.FAIL
                : item.verdict(),
        acid -> "snapshot isolation is " + (allowsSnapshot(acid) ? "not refuted" : "refuted"),
        ranTheSuite ? "" : "without the tests of the specification");
  }

  private static boolean allowsSnapshot(AcidJson acid) {
    return acid.allowedModels().contains("snapshot-isolation");
  }

  Rule validation() {
    return evidence.rule(BiRule.VALIDATION, BiValidationJson.class, BiEvidenceRules::validation);
  }

  private static Judgement validation(List<SuppliedResult<BiValidationJson>> items) {
    List<String> shortfalls = items.stream().map(item -> shortfall(item.fields())).toList();
    return Evidence.judgement(
        items,
        BiEvidenceRules::verdict,
        lines ->
            "%s checked, %s wrong"
                .formatted(Evidence.count(lines.checked()), Evidence.count(lines.mismatched())),
        shortfalls.contains("") ? "" : shortfalls.get(0));
  }

  private static Verdict verdict(SuppliedResult<BiValidationJson> item) {
    return requireNonNullElse(item.fields().mismatched(), 0L) > 0 ? Verdict.FAIL : item.verdict();
  }

  /** Two files count only on the user's word, which then stands for their batch too. */
  private static String shortfall(BiValidationJson lines) {
    if (lines.checked() == null || lines.mismatched() == null || lines.variants() == null) {
      return Evidence.LACKS_A_COUNT;
    }
    if (lines.variants() < VARIANTS) {
      return "in only %s of the %s variants".formatted(lines.variants(), VARIANTS);
    }
    if (!lines.selfCompared().isEmpty()) {
      return "in %s variants the reference's own queries were compared with themselves"
          .formatted(lines.selfCompared().size());
    }
    return requireNonNullElse(lines.batches(), 1) < 1
        ? "before any batch, so no write was tested"
        : "";
  }

  private Rule validationSize() {
    List<Rule.Status> bestFirst =
        List.of(Rule.Status.PASS, Rule.Status.INCONCLUSIVE, Rule.Status.FAIL);
    return evidence.counting(BiValidationJson.class).stream()
        .filter(item -> verdict(item) == Verdict.PASS && shortfall(item.fields()).isEmpty())
        .map(BiEvidenceRules::validationSize)
        .min(Comparator.comparing(rule -> bestFirst.indexOf(rule.status())))
        .orElse(BiRule.VALIDATION_SIZE.missing("no validation that counts has passed in full"));
  }

  private static Rule validationSize(SuppliedResult<BiValidationJson> item) {
    BiRule id = BiRule.VALIDATION_SIZE;
    long checked = requireNonNullElse(item.fields().checked(), 0L);
    Map<String, VariantLines> variants = requireNonNullElse(item.fields().queries(), Map.of());
    long fewest =
        variants.values().stream()
            .mapToLong(VariantLines::checked)
            .min()
            .orElse(checked / VARIANTS);
    boolean enough = fewest >= Variant.EXECUTIONS;
    String answers =
        Figures.count(checked)
            + " answers"
            + (enough ? "" : ", only %s for a variant".formatted(fewest));
    Double scaleFactor = item.fields().scaleFactor();
    if (scaleFactor != null) {
      return id.judged(
          enough && scaleFactor == VALIDATION_SCALE_FACTOR,
          answers + ", on scale factor " + Figures.plain(scaleFactor));
    }
    if (!enough) {
      return id.failed(answers);
    }
    return item.vouched()
        ? id.judged(true, answers + "; the user vouches for the scale factor")
        : id.inconclusive(answers + ", on an unknown scale factor");
  }

  private Rule price() {
    if (system.threeYearCost().isEmpty()) {
      return BiRule.PRICE.missing(
          "not stated; give --price, or the parts in " + SystemDescription.FILE);
    }
    double cost = system.threeYearCost().get();
    List<Double> parts =
        SystemDescription.PRICE_PARTS.stream()
            .flatMap(key -> system.get(key).stream())
            .map(Double::valueOf)
            .toList();
    double sum = parts.stream().reduce(0.0, Double::sum);
    boolean allParts = parts.size() == SystemDescription.PRICE_PARTS.size();
    String found = Figures.decimal(cost, 2);
    return (allParts ? Math.abs(sum - cost) : sum - cost) > HALF_A_CENT
        ? BiRule.PRICE.failed(found + ", but its parts add up to " + Figures.decimal(sum, 2))
        : BiRule.PRICE.judged(
            true, "%s, with %s of its 3 parts stated".formatted(found, parts.size()));
  }
}
