package io.snbkit.report.evidence;

import io.snbkit.report.page.Section;
import io.snbkit.report.page.Section.Cell;
import io.snbkit.report.page.Section.Table;
import io.snbkit.report.rules.Rule;
import io.snbkit.results.json.CalibrationJson;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.sdk.text.Figures;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The supplied results, each with its standing towards one run.
 *
 * @param byTheFiles gives a result's standing without the user's word for it
 */
public record Evidence(
    SuppliedResults supplied, Function<SuppliedResult<?>, Attribution> byTheFiles) {
  public static final String LACKS_A_COUNT = "a count is missing from the file";

  /** What the results that count show about one rule. */
  public record Judgement(Rule.Status status, String found) {}

  /** One result's standing, in a report's JSON. */
  public record Json(
      String source, String check, Attribution.Standing standing, boolean counts, String reason) {}

  public Attribution attribution(SuppliedResult<?> item) {
    return byTheFiles.apply(item).orVouched(item);
  }

  /** Returns the results that are about a system. A calibration is about a machine. */
  private List<SuppliedResult<?>> attributable() {
    return supplied.all().stream()
        .filter(item -> !(item.fields() instanceof CalibrationJson))
        .toList();
  }

  private List<String> sources(Attribution.Standing standing) {
    return attributable().stream()
        .filter(item -> attribution(item).standing() == standing)
        .map(SuppliedResult::source)
        .toList();
  }

  /** Names the results that count only because the user vouches for them. */
  public List<String> vouched() {
    return sources(Attribution.Standing.VOUCHED);
  }

  /** Says how each unattributed result could be made to count. */
  public List<String> advice() {
    String advice =
        " is unattributed, and does not count. If you know that it is about this run's system and"
            + " data, name it with --vouch.";
    return sources(Attribution.Standing.UNATTRIBUTED).stream()
        .map(source -> source + advice)
        .toList();
  }

  public List<Json> json() {
    return attributable().stream().map(this::json).toList();
  }

  private Json json(SuppliedResult<?> item) {
    Attribution found = attribution(item);
    return new Json(
        item.source(), item.command(), found.standing(), found.counts(), found.reason());
  }

  public <F> List<SuppliedResult<F>> counting(Class<F> fields) {
    return supplied.of(fields).stream().filter(item -> attribution(item).counts()).toList();
  }

  /** Judges a rule by the results that count, and says why each other one does not. */
  public <F> Rule rule(
      Rule.Id id, Class<F> fields, Function<List<SuppliedResult<F>>, Judgement> judge) {
    List<SuppliedResult<F>> items = supplied.of(fields);
    if (items.isEmpty()) {
      return id.missing("not supplied");
    }
    List<SuppliedResult<F>> counting = counting(fields);
    List<String> found = new ArrayList<>();
    Rule.Status status = Rule.Status.MISSING;
    if (!counting.isEmpty()) {
      Judgement judgement = judge.apply(counting);
      status = judgement.status;
      found.add(judgement.found);
    }
    for (SuppliedResult<?> item : items) {
      Attribution attribution = attribution(item);
      switch (attribution.standing()) {
        case ATTRIBUTED -> {}
        case VOUCHED -> found.add("the user vouches for " + item.source());
        case FOREIGN ->
            found.add("%s does not count, since %s".formatted(item.source(), attribution.reason()));
        case UNATTRIBUTED -> {
          boolean failed = item.verdict() == Verdict.FAIL;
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
  public static <F> Judgement judgement(
      List<SuppliedResult<F>> items,
      Function<SuppliedResult<F>, Verdict> verdicts,
      Function<F, String> found,
      String shortfall) {
    Verdict verdict = items.stream().map(verdicts).reduce(Verdict.PASS, Verdict::and);
    Stream<String> each = items.stream().map(SuppliedResult::fields).map(found);
    String figures = each.distinct().collect(Collectors.joining("; "));
    return verdict == Verdict.PASS && !shortfall.isEmpty()
        ? new Judgement(Rule.Status.INCONCLUSIVE, figures + ", but " + shortfall)
        : new Judgement(Rule.Status.of(verdict), figures);
  }

  /** Words a count that a result may lack. */
  public static String count(@Nullable Long count) {
    return count == null ? "an unknown number" : Figures.count(count);
  }

  /** Says what the run and each other result are about. */
  public Section section(Optional<ResultSubject> run) {
    Section section = new Section("What was tested");
    section.paragraph(
        "A result counts only if it is about the system that the run measured. One that is"
            + " unattributed counts if the user vouches for it, with --vouch FILE.");
    Table systems = section.table("Source", "Standing", "Because", "Backend", "Instance", "Target");
    Table inputs =
        section.table("Source", "Started", "Covered", "Data set", "Input", "Its fingerprint");
    addSystem(systems, "The run", Cell.of(""), "", run);
    addInput(inputs, "The run", run);
    for (SuppliedResult<?> item : attributable()) {
      Attribution found = attribution(item);
      addSystem(systems, item.source(), standing(found), found.reason(), item.subject());
      addInput(inputs, item.source(), item.subject());
    }
    return section;
  }

  private static Cell standing(Attribution attribution) {
    return Cell.judged(
        EnumNames.id(attribution.standing()),
        switch (attribution.standing()) {
          case ATTRIBUTED -> "pass";
          case VOUCHED, UNATTRIBUTED -> "inconclusive";
          case FOREIGN -> "excused";
        });
  }

  private static void addSystem(
      Table systems, String source, Cell standing, String reason, Optional<ResultSubject> subject) {
    systems.row(
        source,
        standing,
        reason,
        subject.map(ResultSubject::backend),
        subject.map(ResultSubject::instance),
        subject.map(ResultSubject::target));
  }

  private static void addInput(Table inputs, String source, Optional<ResultSubject> subject) {
    inputs.row(
        source,
        subject.map(one -> one.started().truncatedTo(ChronoUnit.SECONDS)),
        subject.map(ResultSubject::covered),
        subject.map(ResultSubject::dataset),
        subject.map(ResultSubject::input),
        subject.map(ResultSubject::inputFingerprint));
  }
}
