package io.snbkit.acid;

import static java.util.Objects.requireNonNull;

import io.snbkit.acid.internal.history.History;
import io.snbkit.acid.internal.history.HistoryChecker;
import io.snbkit.acid.internal.history.HistoryFile;
import io.snbkit.acid.internal.history.HistoryRecorder;
import io.snbkit.acid.internal.history.Order;
import io.snbkit.acid.internal.history.SavedRun;
import io.snbkit.acid.internal.run.ConnectedNode;
import io.snbkit.acid.internal.run.Divergence;
import io.snbkit.acid.internal.run.NodeConnections;
import io.snbkit.acid.internal.run.NodeSettings;
import io.snbkit.acid.internal.run.StaleReads;
import io.snbkit.acid.internal.run.TestVerdict;
import io.snbkit.acid.internal.run.TestedBackend;
import io.snbkit.acid.internal.run.TestedNode;
import io.snbkit.acid.internal.schedule.CausalReads;
import io.snbkit.acid.internal.schedule.LongFork;
import io.snbkit.acid.internal.schedule.Schedule;
import io.snbkit.acid.internal.schedule.ScheduleRunner;
import io.snbkit.acid.internal.schedule.Schedules;
import io.snbkit.acid.internal.specification.SpecificationRunner;
import io.snbkit.acid.internal.specification.SpecificationTest;
import io.snbkit.acid.internal.updates.ReferencedIds;
import io.snbkit.acid.internal.updates.UpdateCheck;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.TransactionInfo;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs the suite once: it sets the backend up, runs the tiers in turn, and cleans up. */
final class AcidRun {
  private static final TestVerdict DISTURBED =
      TestVerdict.of(
          new InternalException(
              "the suite's items have gone; make sure that no other run uses the same database"));

  private final AcidSuite settings;
  private final NodeConnections connections;
  private final Progress progress;
  private final Optional<TimedHistory> timedHistory;
  private final List<TestResult> tests = new ArrayList<>();
  private final List<String> nodeNotes = new ArrayList<>();
  private List<ConnectedNode> nodes = List.of();
  private UntestedNodes untested = new UntestedNodes(List.of(), false);
  private AcidResult.Heading heading;
  private @Nullable TestedBackend tested;
  private History history = History.of(List.of());
  private String historyNote = "";
  // Once this verdict is set, every further test that needs transactions gets it.
  private @Nullable TestVerdict stopVerdict;
  // If the nodes cannot be reached or are not one database, the updates get this verdict too.
  private @Nullable TestVerdict nodesVerdict;

  AcidRun(AcidSuite settings, NodeConnections connections, Progress progress) {
    this.settings = settings;
    this.connections = connections;
    this.progress = progress;
    timedHistory = TimedHistory.of(settings, connections.nodes());
    heading = withoutTransactions("");
  }

  /** A setting that was asked for is a claim too, even if the backend turns out to have none. */
  private AcidResult.Heading withoutTransactions(String name) {
    Model promised = settings.isolation == null ? null : Model.promisedBy(settings.isolation);
    return new AcidResult.Heading(
        name, null, false, settings.claim == null ? promised : settings.claim, settings.seed);
  }

  AcidResult run() {
    long start = System.nanoTime();
    ReferencedIds referencedIds = referencedIds();
    if (settings.historyFile != null) {
      HistoryFile.requireWritable(settings.historyFile);
    }
    connect();
    if (!settings.tiers.equals(Set.of(Tier.UPDATES))) {
      runTransactionTiers(referencedIds);
    }
    if (settings.faults == null) {
      runUpdates(referencedIds);
    }
    Duration duration = Duration.ofNanos(System.nanoTime() - start);
    return new AcidResult(heading, tests, settings.allowsStaleReads, historyNote, duration)
        .after(history)
        .reaching(untested)
        .on(
            nodes.size() > 1 ? nodes.stream().map(ConnectedNode::result).toList() : List.of(),
            nodeNotes);
  }

  private void connect() {
    try {
      nodes = connections.connect();
      untested = new UntestedNodes(nodes, settings.allowsUntestedNodes);
      heading = withoutTransactions(nodes.get(0).info().name());
    } catch (InvalidArgumentException e) {
      throw e;
    } catch (RuntimeException e) {
      nodesVerdict = TestVerdict.of(e);
      stopVerdict = nodesVerdict;
    }
  }

  private @Nullable ReferencedIds referencedIds() {
    if (settings.tiers.equals(Set.of(Tier.UPDATES))
        && (settings.updates == null || heading.claim() != null)) {
      throw new InvalidArgumentException(
          "the updates alone need the backend's data set, and show no isolation level; give the"
              + " data set, and no setting or claim");
    }
    return settings.updates == null || !settings.tiers.contains(Tier.UPDATES)
        ? null
        : ReferencedIds.of(settings.updates);
  }

  private void runUpdates(@Nullable ReferencedIds referencedIds) {
    if (referencedIds != null) {
      add(Tier.UPDATES, checkUpdates(referencedIds));
    }
  }

  private Map<String, TestVerdict> checkUpdates(ReferencedIds referencedIds) {
    if (nodesVerdict != null) {
      return TestVerdict.forAll(UpdateCheck.NAMES, nodesVerdict);
    }
    try {
      return new UpdateCheck(nodes, referencedIds, progress, settings.allowsStaleReads).run();
    } catch (RuntimeException e) {
      return TestVerdict.forAll(UpdateCheck.NAMES, TestVerdict.of(e));
    }
  }

  private void runTransactionTiers(@Nullable ReferencedIds referencedIds) {
    try {
      if (stopVerdict == null) {
        open();
      }
      if (settings.tiers.contains(Tier.SCHEDULES)) {
        runTier(Tier.SCHEDULES, Schedules.ALL, Schedule::name, ScheduleRunner::run);
        endSchedules();
      }
      if (settings.tiers.contains(Tier.SPECIFICATION)) {
        runTier(
            Tier.SPECIFICATION,
            SpecificationTest.ALL,
            SpecificationTest::name,
            (target, test) -> SpecificationRunner.run(target, test, settings.repeats));
        addStaleRead(Tier.SPECIFICATION, Map.of());
        endTier(Tier.SPECIFICATION);
      }
      // Faults come last, since they may leave the nodes in other roles, or without their graph.
      if (settings.faults != null) {
        runUpdates(referencedIds);
      }
      if (settings.tiers.contains(Tier.HISTORY)) {
        runHistory();
      }
    } finally {
      close();
    }
  }

  private void open() {
    NodeSettings offered;
    Isolation isolation;
    List<TestedNode> testedNodes;
    try {
      offered = new NodeSettings(nodes);
      isolation = isolationOf(offered);
      testedNodes = offered.nodesAt(isolation);
    } catch (NotImplementedException e) {
      stopVerdict =
          TestVerdict.unsupported(
              "the backend has no transactions; implement them, or check its updates alone");
      return;
    } catch (InvalidArgumentException e) {
      throw e;
    } catch (RuntimeException e) {
      stopVerdict = TestVerdict.of(e);
      return;
    }
    nodeNotes.addAll(offered.notes());
    boolean oneShot = settings.oneShot || !offered.allOffer(TransactionInfo::interactive);
    boolean reportsWaits = offered.allOffer(TransactionInfo::reportsWaits);
    Model claim = Objects.requireNonNullElse(settings.claim, Model.promisedBy(isolation));
    heading = new AcidResult.Heading(heading.backend(), isolation, oneShot, claim, settings.seed);
    tested =
        new TestedBackend(testedNodes, isolation, oneShot, reportsWaits, settings.seed, progress);
    if (settings.allowsStaleReads) {
      tested.allowStaleReads();
    }
    try {
      tested.setUp();
      untested.findShards();
    } catch (RuntimeException e) {
      stopVerdict = TestVerdict.of(e);
      nodesVerdict = tested.isCluster() && e instanceof UnavailableException ? stopVerdict : null;
    }
  }

  /** A claim must not fail on the nodes that write because a replica has weakened their setting. */
  private Isolation isolationOf(NodeSettings offered) {
    if (settings.isolation != null) {
      return settings.isolation;
    }
    return settings.claim == null ? offered.strongestOfAll() : offered.strongestOfWriters();
  }

  private <T> void runTier(
      Tier tier,
      List<T> all,
      Function<T, String> nameOf,
      BiFunction<TestedBackend, T, TestVerdict> run) {
    for (int done = 0; done < all.size(); done++) {
      T test = all.get(done);
      add(tier, runOne(nameOf.apply(test), target -> run.apply(target, test)));
      progress.update("Running " + EnumNames.id(tier), done + 1, all.size());
    }
  }

  /** Runs the schedules that need several nodes, if there are several, and ends the tier. */
  private void endSchedules() {
    Map<String, TestVerdict> freshReads = Map.of();
    if (tested != null && tested.isCluster()) {
      if (tested.writers().size() > 1) {
        add(Tier.SCHEDULES, runOne(LongFork.NAME, LongFork::run));
      }
      freshReads = runOne(StaleReads.NAME, CausalReads::run);
    }
    addStaleRead(Tier.SCHEDULES, freshReads);
    endTier(Tier.SCHEDULES);
  }

  private Map<String, TestVerdict> runOne(String name, Function<TestedBackend, TestVerdict> run) {
    return runUnlessStopped(List.of(name), target -> Map.of(name, run.apply(target)));
  }

  private void addStaleRead(Tier tier, Map<String, TestVerdict> otherwise) {
    add(tier, staleRead().map(found -> Map.of(StaleReads.NAME, found)).orElse(otherwise));
  }

  /** Adds what a cluster's final states have shown. That stands even if the run has stopped. */
  private void endTier(Tier tier) {
    if (tested == null || !tested.isCluster()) {
      return;
    }
    TestVerdict found = tested.takeDivergence();
    boolean stands = found.outcome() == Outcome.ANOMALY && !DISTURBED.equals(stopVerdict);
    add(tier, Map.of(Divergence.NAME, stands || stopVerdict == null ? found : stopVerdict));
    tested.readmitNodes();
  }

  /** Items that another run has removed would look like a stale read. */
  private Optional<TestVerdict> staleRead() {
    TestedBackend target = tested;
    if (target == null || DISTURBED.equals(stopVerdict)) {
      return Optional.empty();
    }
    return target.takeStaleRead().filter(found -> stopVerdict != null || !target.wasDisturbed());
  }

  /** If the backend fails, each of the named tests gets that failure as its verdict. */
  private Map<String, TestVerdict> runUnlessStopped(
      List<String> names, Function<TestedBackend, Map<String, TestVerdict>> run) {
    if (stopVerdict != null) {
      return TestVerdict.forAll(names, stopVerdict);
    }
    TestedBackend target = requireNonNull(tested);
    Map<String, TestVerdict> verdicts;
    try {
      verdicts = run.apply(target);
    } catch (RuntimeException e) {
      verdicts = TestVerdict.forAll(names, TestVerdict.of(e));
      // Each further test would only wait for the same timeout.
      if (e instanceof UnavailableException) {
        stopVerdict = TestVerdict.of(e);
        return verdicts;
      }
    }
    // Items that are gone after a fault are lost writes, and no sign of another run.
    if (verdicts.values().stream().anyMatch(found -> found.outcome() != Outcome.PREVENTED)
        && history.faults().isEmpty()
        && target.wasDisturbed()) {
      stopVerdict = DISTURBED;
      return TestVerdict.forAll(names, DISTURBED);
    }
    return verdicts;
  }

  private void runHistory() {
    add(Tier.HISTORY, runUnlessStopped(HistoryChecker.names(claimedOrder()), this::record));
    endTier(Tier.HISTORY);
    if (settings.historyFile != null && !history.transactions().isEmpty() && stopVerdict == null) {
      new HistoryFile(savedRun(), history).write(settings.historyFile, settings.historyFormat);
    }
  }

  private SavedRun savedRun() {
    List<String> notes = new ArrayList<>(untested.notes());
    notes.addAll(nodeNotes);
    notes.addAll(requireNonNull(tested).notes());
    if (!historyNote.isEmpty()) {
      notes.add(historyNote);
    }
    return new SavedRun(
        heading.backend(),
        requireNonNull(heading.isolation()),
        heading.oneShot(),
        requireNonNull(heading.claim()),
        heading.seed(),
        settings.allowsStaleReads,
        notes,
        untested.doubt().stream().toList(),
        SavedRun.beyondTheChecker(tests, HistoryChecker.names(claimedOrder())));
  }

  private Map<String, TestVerdict> record(TestedBackend target) {
    HistoryRecorder.Recording recording =
        timedHistory
            .map(timed -> timed.record(target, progress))
            .orElseGet(() -> new HistoryRecorder(target, progress).record(settings.historyLength));
    history = recording.history();
    historyNote = recording.note();
    Map<String, TestVerdict> verdicts = recording.check(claimedOrder());
    Optional<TestVerdict> stale = target.takeStaleRead();
    if (stale.isPresent() && requireNonNull(verdicts.get(StaleReads.NAME)).witness().isEmpty()) {
      verdicts.put(StaleReads.NAME, stale.get());
    }
    return verdicts;
  }

  private Order claimedOrder() {
    Model claim = heading.claim();
    return claim == null ? Order.NONE : claim.order();
  }

  private void close() {
    if (tested == null) {
      return;
    }
    nodeNotes.addAll(tested.notes());
    // An interrupted run still cleans up.
    boolean interrupted = Thread.interrupted();
    try (TestedBackend target = tested) {
      // After a disturbance, the stored items belong to the other run.
      if (!DISTURBED.equals(stopVerdict)) {
        target.tearDown();
      }
    } catch (RuntimeException e) {
      if (stopVerdict == null) {
        add(tests.get(tests.size() - 1).tier(), Map.of("clean-up", TestVerdict.of(e)));
      }
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private void add(Tier tier, Map<String, TestVerdict> verdicts) {
    tests.addAll(results(tier, verdicts));
  }

  static List<TestResult> results(Tier tier, Map<String, TestVerdict> verdicts) {
    return verdicts.entrySet().stream().map(one -> one.getValue().as(tier, one.getKey())).toList();
  }
}
