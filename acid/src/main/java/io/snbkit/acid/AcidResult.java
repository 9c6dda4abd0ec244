package io.snbkit.acid;

import io.snbkit.acid.internal.TierCoverage;
import io.snbkit.acid.internal.history.History;
import io.snbkit.acid.internal.history.HistoryChecker;
import io.snbkit.acid.internal.history.Order;
import io.snbkit.acid.internal.history.Timelines;
import io.snbkit.acid.internal.run.StaleReads;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.sdk.transaction.Isolation;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Holds what the suite found, and judges it against a claimed model. */
public final class AcidResult {
  /** Describes what was run. A backend without transactions has no isolation setting. */
  record Heading(
      String backend,
      @Nullable Isolation isolation,
      boolean oneShot,
      @Nullable Model claim,
      long seed) {}

  private final Heading heading;
  private final List<TestResult> tests;
  private final boolean allowsStaleReads;
  private final String historyNote;
  private final Duration duration;
  private List<NodeResult> nodes = List.of();
  private List<String> nodeNotes = List.of();
  private boolean isJepsens;
  private List<String> savedDoubts = List.of();
  private Optional<HistoryTimeline> timeline = Optional.empty();
  private UntestedNodes untested = new UntestedNodes(List.of(), false);

  AcidResult(
      Heading heading,
      List<TestResult> tests,
      boolean allowsStaleReads,
      String historyNote,
      Duration duration) {
    this.allowsStaleReads = allowsStaleReads;
    this.historyNote = historyNote;
    this.heading = heading;
    this.tests = List.copyOf(tests);
    this.duration = duration;
  }

  /** Adds a cluster's part to a result that nobody has seen yet. */
  AcidResult on(List<NodeResult> cluster, List<String> remarks) {
    nodes = List.copyOf(cluster);
    nodeNotes = List.copyOf(remarks);
    return this;
  }

  /** Adds the doubts of the run that saved a history to a result that nobody has seen yet. */
  AcidResult doubting(List<String> doubts) {
    savedDoubts = List.copyOf(doubts);
    return this;
  }

  /** Marks a result that nobody has seen yet as that of a history from Jepsen. */
  AcidResult fromJepsen() {
    isJepsens = true;
    return this;
  }

  /** Adds the course of the history to a result that nobody has seen yet. */
  AcidResult after(History history) {
    timeline = Timelines.of(history);
    return this;
  }

  /** Returns the course of the history, if one with a clock was recorded or checked. */
  public Optional<HistoryTimeline> timeline() {
    return timeline;
  }

  AcidResult reaching(UntestedNodes rest) {
    untested = rest;
    return this;
  }

  /** Returns how many nodes the database is known to have, and how many of them were tested. */
  public NodeCoverage coverage() {
    return untested.coverage();
  }

  /** Returns the nodes of a cluster in their order, or none if the run had only one. */
  public List<NodeResult> nodes() {
    return nodes;
  }

  /**
   * Fails on an anomaly that the claim forbids. A pass needs every test that the claim relies on to
   * be prevented, and no error in any other.
   */
  public Verdict verdict() {
    return verdict(heading.claim());
  }

  private Verdict verdict(@Nullable Model model) {
    if (!failures(model).isEmpty()) {
      return Verdict.FAIL;
    }
    return doubts(model).isEmpty() ? Verdict.PASS : Verdict.INCONCLUSIVE;
  }

  /** Returns the anomalies that the claim forbids. */
  public List<TestResult> failures() {
    return failures(heading.claim());
  }

  private List<TestResult> failures(@Nullable Model model) {
    return tests.stream()
        .filter(test -> test.outcome() == Outcome.ANOMALY && isNeeded(test, model))
        .toList();
  }

  /** Without a claim, only the updates are judged, unless they are not checked either. */
  private boolean isNeeded(TestResult test, @Nullable Model model) {
    if (allowsStaleReads && test.name().equals(StaleReads.NAME)) {
      return false;
    }
    return model != null
        ? model.forbids(test)
        : test.tier() == Tier.UPDATES || tests(Tier.UPDATES).isEmpty();
  }

  /** Returns the reasons why the run does not prove the claim, whatever the anomalies. */
  public List<String> doubts() {
    return doubts(heading.claim());
  }

  private List<String> doubts(@Nullable Model model) {
    Map<String, Set<String>> namesByReason = new LinkedHashMap<>();
    for (TestResult test : tests) {
      boolean open =
          test.outcome() == Outcome.INCONCLUSIVE || test.outcome() == Outcome.UNSUPPORTED;
      if (test.outcome() == Outcome.ERROR || (open && isNeeded(test, model))) {
        namesByReason.computeIfAbsent(test.detail(), key -> new LinkedHashSet<>()).add(test.name());
      }
    }
    List<String> doubts = new ArrayList<>();
    if (model != null
        && !model.showsInHistories()
        && tests(Tier.SCHEDULES).isEmpty()
        && tests(Tier.SPECIFICATION).isEmpty()) {
      doubtOfAHistoryAlone(model).ifPresent(doubts::add);
    }
    if (model != null && !hasTested(model.order())) {
      doubts.add("only a history can show %s; run that tier too".formatted(model));
    }
    timeline.ifPresent(course -> doubts.addAll(course.doubts()));
    namesByReason.forEach((reason, names) -> doubts.add(some(names) + ": " + reason));
    untested.doubt().ifPresent(doubts::add);
    doubts.addAll(savedDoubts);
    return doubts;
  }

  /**
   * A history has no test of a fractured read or a lost update as such, but each of them is a cycle
   * that snapshot isolation forbids. Nobody can add the schedules to a history from Jepsen.
   */
  private Optional<String> doubtOfAHistoryAlone(Model model) {
    if (!isJepsens) {
      return Optional.of("a history alone cannot show %s; run the schedules too".formatted(model));
    }
    return verdict(Model.SNAPSHOT_ISOLATION) == Verdict.PASS
        ? Optional.empty()
        : Optional.of(
            "a history shows %s only by passing %s, which this one does not"
                .formatted(model, Model.SNAPSHOT_ISOLATION));
  }

  /** A history is searched for the cycles of an order only if the claim keeps that order. */
  private boolean hasTested(Order order) {
    String firstCycle = order.nameOf(HistoryChecker.CYCLES.get(0));
    return order == Order.NONE || tests.stream().anyMatch(test -> test.name().equals(firstCycle));
  }

  private static String some(Set<String> names) {
    return names.size() <= 3
        ? String.join(", ", names)
        : "%s and %s other tests".formatted(names.iterator().next(), names.size() - 1);
  }

  /** Returns the claims with which this run would pass, from the strongest down. */
  public List<Model> allowedModels() {
    return EnumSet.allOf(Model.class).stream()
        .filter(model -> heading.claim() != null && verdict(model) == Verdict.PASS)
        .sorted(Comparator.reverseOrder())
        .toList();
  }

  public Optional<Model> strongestModel() {
    return allowedModels().stream().findFirst();
  }

  /** Tells whether the run {@linkplain AcidSuite#allowStaleReads allowed stale reads}. */
  public boolean allowsStaleReads() {
    return allowsStaleReads;
  }

  /**
   * Lists what qualifies the verdict: allowed stale reads, omitted tiers, nodes that were treated
   * differently, or history length.
   */
  public List<String> notes() {
    List<String> notes = new ArrayList<>();
    if (allowsStaleReads) {
      notes.add("stale reads were allowed");
    }
    List<Tier> ran = TierCoverage.tiersRun(tests);
    List<Tier> left = TierCoverage.tiersLeftOut(tests);
    if (!left.isEmpty() && !ran.isEmpty()) {
      notes.add("only %s (not run: %s)".formatted(EnumNames.list(ran), EnumNames.list(left)));
    }
    notes.addAll(untested.notes());
    notes.addAll(nodeNotes);
    timeline.flatMap(HistoryTimeline::note).ifPresent(notes::add);
    if (!historyNote.isEmpty()) {
      notes.add(historyNote);
    }
    return notes;
  }

  /** Returns every test, in the order in which they ran. */
  public List<TestResult> tests() {
    return tests;
  }

  public List<TestResult> tests(Tier tier) {
    return tests.stream().filter(test -> test.tier() == tier).toList();
  }

  /** Returns the backend's name for itself. */
  public String backend() {
    return heading.backend();
  }

  /** Returns the setting that the backend was given, or nothing if no transactions were run. */
  public Optional<Isolation> isolation() {
    return Optional.ofNullable(heading.isolation());
  }

  /** Returns the judged model, or nothing if none was claimed and no transactions were run. */
  public Optional<Model> claim() {
    return Optional.ofNullable(heading.claim());
  }

  /** Tells whether the transactions were sent as whole programs. */
  public boolean oneShot() {
    return heading.oneShot();
  }

  public long seed() {
    return heading.seed();
  }

  public Duration duration() {
    return duration;
  }
}
