package io.snbkit.acid.internal.durability;

import io.snbkit.acid.Crashable;
import io.snbkit.acid.DurabilityResult;
import io.snbkit.acid.crash.PoweredServer;
import io.snbkit.acid.crash.RoundJournals;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.updates.GraphNames;
import io.snbkit.dataset.updates.UpdateAdvice;
import io.snbkit.dataset.updates.UpdateFinder;
import io.snbkit.driver.formats.mix.Mix;
import io.snbkit.driver.formats.mix.RunSettings;
import io.snbkit.driver.formats.mix.ScaleFactor;
import io.snbkit.files.EarlierResults;
import io.snbkit.files.TextFiles;
import io.snbkit.journal.format.JournalReader;
import io.snbkit.journal.format.SentUpdate;
import io.snbkit.sdk.AlreadyExistsException;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.OperationType;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sends updates, kills, restarts and checks, until the rounds are over or one goes wrong. */
public final class CrashRounds {
  private static final int MIN_UPDATES = 20;
  private static final int MOST_UPDATES_AFTER_A_KILL = 200;

  /**
   * Nodes that do not sync cannot pass, but lose nothing if just one has flushed right before the
   * kill. So many rounds make it unlikely that chance hides the loss.
   */
  private static final int ROUNDS_WITHOUT_SYNC = 3;

  private final Dataset dataset;
  private final CrashSettings settings;
  private final CrashPlan plan;
  private final Path folder;
  private final Progress progress;
  private final GraphNames names;
  private final UpdateAdvice advice;
  private final SplittableRandom random;
  private final List<Path> journals = new ArrayList<>();
  private final List<DurabilityResult.Round> rounds = new ArrayList<>();
  private final Remarks remarks = new Remarks();
  private final CrashedSystem system = new CrashedSystem(true);
  private int mostRounds;
  private Duration firstStart = Duration.ZERO;
  private Findings findings = new Findings();
  private @Nullable CrashRound current;

  /** Takes over the plan, which serves for one run. */
  public CrashRounds(
      Dataset dataset, CrashSettings settings, CrashPlan plan, Path folder, Progress progress) {
    this.dataset = dataset;
    this.settings = settings;
    this.plan = plan;
    this.folder = folder;
    this.progress = progress;
    mostRounds = settings.rounds;
    names = new GraphNames(dataset);
    advice = UpdateAdvice.of(dataset).justLoaded(settings.justLoaded);
    random = new SplittableRandom(settings.seed);
  }

  public DurabilityResult run() {
    long start = System.nanoTime();
    long quota = quota();
    SurvivalCounts counts;
    try (plan;
        UpdateSupply supply = new UpdateSupply(dataset)) {
      begin();
      long share = quota * settings.rounds / ROUNDS_WITHOUT_SYNC;
      if (plan.killsAllNodes() && system.doubt().isPresent() && share >= MIN_UPDATES) {
        mostRounds = Math.max(mostRounds, ROUNDS_WITHOUT_SYNC);
        quota = Math.min(quota, share);
      }
      do {
        counts = recoverAndCheck(crashUnderLoad(supply, quota), supply);
      } while (!isOver());
    } catch (UnavailableException e) {
      counts = withoutServer(e);
    } finally {
      progress.update("Crashing", mostRounds, mostRounds);
      plan.ownServer().ifPresent(CrashRounds::end);
    }
    if (plan.server().orElse(null) instanceof PoweredServer powered) {
      List<String> unproven = powered.doubts(counts.hasLosses());
      boolean hasCut = !rounds.isEmpty() || counts.hasLosses();
      system.addPowerCuts(hasCut && unproven.isEmpty());
      remarks.doubts.addAll(unproven);
    }
    findings.lossesByNode().forEach(counts::warn);
    remarks.warnings.forEach(counts::warn);
    return counts.result(settings, rounds, remarks.doubts, system, start);
  }

  private static void end(Crashable server) {
    if (server instanceof PoweredServer powered) {
      powered.killWithoutCut();
    } else {
      server.kill();
    }
  }

  private void begin() {
    Optional<Crashable> own = plan.ownServer();
    if (own.isPresent()) {
      firstStart = new WatchedServer(own.get()).requireStart(settings.startTimeout, plan.entries());
    } else {
      awaitAnswers(plan.addresses(), settings.startTimeout)
          .ifPresent(
              silent -> {
                throw new UnavailableException(WatchedServer.late(silent, settings.startTimeout));
              });
    }
    // A URL may list a host that is down, and work nevertheless.
    List<WatchedNode> hosts = new ArrayList<>(plan.nodes());
    hosts.removeAll(plan.entries());
    awaitAnswers(hosts, settings.failoverTimeout());
    observe();
    FreshLoad fresh = new FreshLoad(dataset, names, advice);
    for (WatchedNode node : plan.observed()) {
      fresh.require(node, node == plan.observed().get(0) ? Duration.ZERO : settings.maxLag);
    }
    TextFiles.createFolder(folder);
    new EarlierResults(notice -> {}).setAside(folder, RoundJournals.NAME);
  }

  /** Returns a node that has not answered within the time. */
  private Optional<WatchedNode> awaitAnswers(List<WatchedNode> nodes, Duration time) {
    List<WatchedNode> silent = new ArrayList<>(nodes);
    Deadline deadline = Deadline.after(time);
    while (!WatchedServer.haveAnswered(silent) && !deadline.hasPassed()) {
      progress.update("Waiting for the nodes", nodes.size() - silent.size(), nodes.size());
      Futures.sleep(WatchedNode.POLL);
    }
    return silent.stream().findFirst();
  }

  /** The silence of a node proves no kill unless the node answered before it. */
  private void observe() {
    plan.addresses().forEach(WatchedNode::observe);
    for (WatchedNode node : plan.addresses()) {
      node.description().ifPresent(system::addNode);
      if (node.description().isEmpty()) {
        String silent =
            "%s did not answer before the kill (%s)"
                .formatted(WatchedServer.title(node), node.lastRefusal());
        if (plan.ownServer().isEmpty() || plan.entries().equals(List.of(node))) {
          throw new UnavailableException(silent);
        }
        remarks.warn(silent + ", so it was left out");
      }
    }
  }

  private Progress inRound() {
    String round = "Round %s of %s, ".formatted(journals.size(), mostRounds);
    // No step is reported as finished, or a long run of short rounds would never show progress.
    return (step, done, total) ->
        progress.update(round + step, Math.min(done, Math.max(0, total - 1)), total);
  }

  private boolean isOver() {
    return rounds.size() == mostRounds || findings.hasLosses() || !remarks.doubts.isEmpty();
  }

  /** Returns the most updates that a round may take, which leaves room for a slow kill. */
  private long quota() {
    long available;
    try (Stream<ScheduledUpdate> updates = dataset.updates()) {
      available = updates.limit(settings.rounds * (4 * settings.updates + MIN_UPDATES)).count();
    }
    if (available / settings.rounds < MIN_UPDATES) {
      throw new InvalidArgumentException(
          "%s has %s updates, and each round needs %s; give fewer rounds, or a data set with longer update streams"
              .formatted(dataset.folder(), available, MIN_UPDATES));
    }
    return available / settings.rounds;
  }

  private CrashRound crashUnderLoad(UpdateSupply supply, long quota) {
    long latest = Math.min(settings.updates, quota * 3 / 4);
    long killAfter = random.nextLong(latest / 4 + 1, latest + 1);
    findings = new Findings();
    if (!journals.isEmpty()) {
      observe();
    }
    Path journal = RoundJournals.of(folder, journals.size() + 1);
    ServiceClock clock = new ServiceClock();
    try (WriteRoutes routes = new WriteRoutes(plan.entries())) {
      RunSettings workload = new RunSettings();
      workload.enabled = routes.describe().operations();
      workload.scaleFactor = Optional.of(ScaleFactor.SF1);
      Mix mix = Mix.of(dataset, workload);
      UpdateRouter router = new UpdateRouter(routes, clock, names, plan.clusterSize() > 1, journal);
      journals.add(journal);
      try (CrashLoad load =
          new CrashLoad(
              routes,
              clock,
              router,
              mix,
              supply.nextRound(quota, (quota - latest) / 2, workload.enabled),
              settings.writers)) {
        awaitKillPoint(load, supply, killAfter);
        CrashRound round = new CrashRound(settings, plan, remarks, clock, load.writing());
        current = round;
        round.kill(load, Math.min(killAfter / 4 + 1, MOST_UPDATES_AFTER_A_KILL), inRound());
        requireEveryUpdate(workload.enabled);
        return round;
      }
    }
  }

  private void requireEveryUpdate(Set<OperationType> implemented) {
    List<OperationType> missing = new ArrayList<>(OperationType.Kind.UPDATE.types());
    missing.removeAll(implemented);
    if (!missing.isEmpty()) {
      remarks.doubt(
          "the backend does not implement %s, so those updates were not tested".formatted(missing));
    }
  }

  /** A failure before the kill rules out a pass. The check goes on, as a loss may be its cause. */
  private void awaitKillPoint(CrashLoad load, UpdateSupply supply, long killAfter) {
    if (!load.awaitKillPoint(killAfter, supply::isInReserve, inRound())) {
      remarks.doubt(
          "the server acknowledged no update for %s s"
              .formatted(CrashLoad.STALL_TIMEOUT.toSeconds()));
      return;
    }
    SnbException failure = load.failure(advice).orElse(null);
    if (failure instanceof AlreadyExistsException && rounds.isEmpty()) {
      throw failure;
    }
    if (failure != null) {
      remarks.doubt("before the kill, " + failure.getMessage());
    } else if (rounds.isEmpty() && plan.entries().size() > 1) {
      plan.entries().stream()
          .filter(node -> node.isMeantForWrites() && !load.writing().contains(node))
          .forEach(
              node ->
                  remarks.warn(
                      node.name()
                          + " is not named as read-only, but took no updates before the first"
                          + " kill"));
    }
  }

  private SurvivalCounts recoverAndCheck(CrashRound round, UpdateSupply supply) {
    List<Path> own = journals.subList(rounds.size(), journals.size());
    // The dead node may hold what the survivors have lost, and would bring it back.
    if (round.wentOn()) {
      check(round, round.survivors(), own);
    }
    double share = random.nextDouble(0.2, 1);
    boolean killedAgain = false;
    if (settings.killInRecovery && rounds.size() % 2 == 1) {
      long lastRecovery = rounds.get(rounds.size() - 1).recovery().toNanos();
      killedAgain = round.killInRecovery(Duration.ofNanos((long) (share * lastRecovery)));
    }
    inRound().update("restarting", 0, 1);
    Duration recovery = round.restart(firstStart);
    inRound().update("restarting", 1, 1);
    List<WatchedNode> nodes = round.recovered();
    if (!findings.hasLosses()) {
      check(round, nodes, own);
    }
    round.confirmDeaths();
    round.outcome(journals.size()).ifPresent(system::add);
    current = null;
    if (round.isCluster() && plan.observed().size() < plan.clusterSize()) {
      remarks.warn(
          "snbkit reached the cluster's %s nodes by only %s of their addresses, so it did not check each node's data"
              .formatted(plan.clusterSize(), plan.observed().size()));
    }
    SurvivalCounts counts = new SurvivalCounts();
    count(own, counts, supply);
    rounds.add(counts.round(killedAgain, recovery));
    // A later crash can lose what an earlier one kept.
    if (isOver() && journals.size() > 1) {
      List<Path> earlier = journals.subList(0, journals.size() - 1);
      check(round, nodes, earlier);
      count(earlier, counts, supply);
    }
    return counts;
  }

  private void check(CrashRound round, List<WatchedNode> nodes, List<Path> files) {
    CopyCheck check = new CopyCheck(dataset, names, settings.maxLag, findings, remarks::doubt);
    if (round.isCluster()) {
      check.onNodes(nodes, round.writing(), files, inRound());
    } else {
      check.onServer(nodes.get(0), files, inRound());
    }
  }

  private void count(List<Path> files, SurvivalCounts counts, UpdateSupply supply) {
    read(
        files,
        sent -> {
          Optional<Presence> found = findings.of(sent.update());
          counts.add(sent, found, findings.nodesLacking(sent.update()));
          if (sent.acknowledged() || UpdateFinder.isWhole(found)) {
            supply.survived(sent.update());
          }
        });
  }

  private void read(List<Path> files, Consumer<SentUpdate> updates) {
    files.forEach(file -> system.add(JournalReader.read(file, updates)));
  }

  /**
   * Without a server to ask, an update is unverifiable, unless a node has been seen to lose it or a
   * power cut has ruined it.
   */
  private SurvivalCounts withoutServer(UnavailableException failure) {
    SurvivalCounts counts = new SurvivalCounts();
    boolean ruined =
        plan.server().orElse(null) instanceof PoweredServer powered && powered.isBeyondRecovery();
    Optional<Presence> gone =
        Optional.of(new Presence(Presence.State.ABSENT, "the server no longer starts"))
            .filter(unused -> ruined);
    if (ruined) {
      counts.warn("after the power cut, " + failure.getMessage());
    } else {
      remarks.doubt(failure.getMessage());
    }
    if (current != null) {
      current.outcome(journals.size()).ifPresent(system::add);
      current.leftDown().forEach(name -> remarks.warn(name + " was killed, and may still be down"));
    }
    read(
        journals,
        sent ->
            counts.add(
                sent,
                findings.loss(sent.update()).or(() -> gone),
                findings.nodesLacking(sent.update())));
    return counts;
  }
}
