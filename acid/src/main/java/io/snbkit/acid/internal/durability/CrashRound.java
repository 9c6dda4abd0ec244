package io.snbkit.acid.internal.durability;

import static java.util.function.Predicate.not;

import io.snbkit.acid.ClusterCrash;
import io.snbkit.acid.crash.PoweredServer;
import io.snbkit.acid.crash.ServerProcess;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.concurrent.Futures;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Takes one kill from its beginning to the restart, and notes what it has turned out to be. */
final class CrashRound {
  private final CrashSettings settings;
  private final CrashPlan plan;
  private final Remarks remarks;
  private final ServiceClock clock;
  private final CrashPlan.Strike strike;
  private final WatchedServer server;
  private final List<WatchedNode> watched;
  private final List<WatchedNode> writingBefore;
  private final List<WatchedNode> dead = new ArrayList<>();
  private List<WatchedNode> writing;
  private boolean wentOn;
  private Optional<Duration> recovery = Optional.empty();
  private Duration withoutService = Duration.ZERO;

  /** Chooses the victims, given the nodes that are taking updates. */
  CrashRound(
      CrashSettings settings,
      CrashPlan plan,
      Remarks remarks,
      ServiceClock clock,
      List<WatchedNode> writing) {
    this.settings = settings;
    this.plan = plan;
    this.remarks = remarks;
    this.clock = clock;
    this.writing = writing;
    writingBefore = writing;
    strike = plan.next(writing);
    server = new WatchedServer(strike.server());
    watched = knowsVictims() ? strike.victims() : plan.observed();
  }

  private boolean knowsVictims() {
    return !strike.victims().isEmpty();
  }

  /** Kills, and lets the load go on for {@code more} updates if a node may have survived. */
  void kill(CrashLoad load, long more, Progress progress) {
    load.expectKill();
    dead.addAll(server.kill(watched, knowsVictims()));
    load.deathSeen(dead);
    if (load.wasIdle()) {
      remarks.doubt(
          "the round's updates ran out before the kill took effect, so the server was idle;"
              + " give fewer rounds, more --updates, a larger data set or a quicker kill");
    }
    if (!mayHaveSurvivors() || !failOver()) {
      return;
    }
    wentOn = load.awaitService(more, settings.failoverTimeout(), progress);
    if (wentOn) {
      writing = load.writing();
      withoutService = clock.longestGap();
    } else if (!load.isWriting()) {
      remarks.doubt(
          "the load ended before any node had taken over; "
              + load.failure()
                  .map(Throwable::getMessage)
                  .orElse("give fewer rounds, more --updates or a larger data set"));
    } else if (knowsVictims()) {
      remarks.doubt(
          "without %1$s, no update was acknowledged for %2$s s, so no failover was tested; give the key node.%1$s.failover, raise --failover-timeout, or use --crash all"
              .formatted(dead.get(0).name(), settings.failoverTimeout().toSeconds()));
    } else {
      dead.addAll(WatchedServer.dead(living(watched), false));
      if (mayHaveSurvivors()) {
        startForService(load, progress);
      }
    }
  }

  private List<WatchedNode> living(List<WatchedNode> nodes) {
    return nodes.stream().filter(not(dead::contains)).toList();
  }

  /**
   * A single address that has gone silent may be a proxy's, which is about to switch. A power cut
   * leaves nothing to switch to.
   */
  private boolean mayHaveSurvivors() {
    if (!living(plan.observed()).isEmpty()) {
      return true;
    }
    boolean mayBeAProxy =
        watched.size() == 1
            && (plan.clusterSize() > 1 || settings.failover.isPresent())
            && !(strike.server() instanceof PoweredServer);
    return !knowsVictims() && (mayBeAProxy || dead.stream().anyMatch(WatchedNode::wasReplaced));
  }

  private boolean failOver() {
    try {
      strike.failOver().run();
      return true;
    } catch (UnavailableException e) {
      Futures.requireNotInterrupted();
      remarks.doubt(e.getMessage());
      return false;
    }
  }

  /** The start command may bring the dead back or promote another node, so none is required. */
  private void startForService(CrashLoad load, Progress progress) {
    long served = clock.servedAfterDeath();
    spareSurvivors();
    recovery =
        server.start(
            settings.startTimeout,
            () ->
                clock.servedAfterDeath() > served
                    || plan.entries().stream().anyMatch(WatchedNode::answersAsWriter));
    if (recovery.isEmpty()) {
      throw server.failure(WatchedServer.late(plan.entries().get(0), settings.startTimeout));
    }
    withoutService = clock.longestGapUntilNow();
    if (load.awaitService(served + 1, settings.timeToServeAfterRestart(), progress)) {
      withoutService = clock.longestGap();
    } else {
      remarks.warn("after the restart, the cluster answered reads but acknowledged no update");
    }
    writing = load.writing();
  }

  private void spareSurvivors() {
    if (strike.server() instanceof ServerProcess process
        && (wentOn || !living(watched).isEmpty())) {
      process.spare();
    }
  }

  /** Tells whether the cluster has taken updates again while its dead were still down. */
  boolean wentOn() {
    return wentOn;
  }

  /** Returns the nodes that took updates last. */
  List<WatchedNode> writing() {
    return writing;
  }

  /** Returns the nodes that have not died, or else the address behind which one has. */
  List<WatchedNode> survivors() {
    List<WatchedNode> living = answering(living(plan.observed()));
    return living.isEmpty() ? plan.entries() : living;
  }

  /** Returns the nodes to check after the restart. */
  List<WatchedNode> recovered() {
    List<WatchedNode> found = answering(plan.observed());
    for (WatchedNode node : plan.observed()) {
      if (!found.contains(node)) {
        remarks.warn(
            WatchedServer.title(node) + " did not come back, so its data was not checked again");
      }
    }
    return found.isEmpty() ? plan.entries() : found;
  }

  /** A node that must be there is never left out. Its check says if it does not answer. */
  private List<WatchedNode> answering(List<WatchedNode> nodes) {
    return knowsVictims() || watched.size() == 1
        ? nodes
        : nodes.stream().filter(WatchedNode::answers).toList();
  }

  /**
   * Starts what was killed, and kills it once more unless it is back within {@code time}.
   *
   * @return whether that second kill took place
   */
  boolean killInRecovery(Duration time) {
    if (mayHaveSurvivors()) {
      return false;
    }
    List<WatchedNode> silent = required();
    recovery = server.start(time, () -> WatchedServer.haveAnswered(silent));
    if (recovery.isEmpty()) {
      server.kill(watched, knowsVictims());
    } else {
      withoutService = clock.longestGapUntilNow();
    }
    return recovery.isEmpty();
  }

  private List<WatchedNode> required() {
    Stream<WatchedNode> front = plan.entries().stream().filter(not(plan.nodes()::contains));
    return new ArrayList<>(Stream.concat(dead.stream(), front).distinct().toList());
  }

  /**
   * Starts what is still down, and returns the round's recovery time.
   *
   * @param firstStart how long the server took to start before the first round
   */
  Duration restart(Duration firstStart) {
    if (recovery.isEmpty() && wentOn && !knowsVictims()) {
      recovery = Optional.of(rejoin(firstStart).orElse(withoutService));
    } else if (recovery.isEmpty()) {
      recovery = Optional.of(server.requireStart(settings.startTimeout, required()));
      withoutService = wentOn ? withoutService : clock.longestGapUntilNow();
    }
    return recovery.orElseThrow();
  }

  /** The user's start command need not bring a node back to a cluster that has gone on. */
  private Optional<Duration> rejoin(Duration firstStart) {
    spareSurvivors();
    List<WatchedNode> silent = new ArrayList<>(dead);
    try {
      if (watched.size() > 1) {
        Duration patience = settings.failoverTimeout().plus(firstStart);
        return server.start(patience, () -> WatchedServer.haveAnswered(silent));
      }
      // No answer shows that a node behind a proxy is back, so it gets the time of the first start.
      server.start(settings.startTimeout, Deadline.after(firstStart)::hasPassed);
    } catch (UnavailableException e) {
      Futures.requireNotInterrupted();
      remarks.warn("after the failover, " + e.getMessage());
    }
    return Optional.empty();
  }

  /** Names the victims that the check has killed, and has not seen come back. */
  List<String> leftDown() {
    return knowsVictims() && recovery.isEmpty() ? names(dead) : List.of();
  }

  private static List<String> names(List<WatchedNode> nodes) {
    return nodes.stream().map(WatchedNode::name).filter(not(String::isEmpty)).sorted().toList();
  }

  /** Takes back each death that the restarted nodes disprove. */
  void confirmDeaths() {
    List<WatchedNode> outlived = dead.stream().filter(WatchedNode::hasOutlivedTheKill).toList();
    dead.removeAll(outlived);
    if (dead.isEmpty() || (knowsVictims() && !outlived.isEmpty())) {
      String remedy =
          knowsVictims()
              ? "let the kill command end that too"
              : "start that with --start too, or end it with --kill";
      remarks.doubt(
          "the kill did not reach the database behind %s, which has been running since before it; %s"
              .formatted(WatchedServer.title(outlived.get(0)), remedy));
    }
  }

  boolean isCluster() {
    return wentOn || plan.clusterSize() > 1;
  }

  /** Describes the crash, if it was one of a cluster and came to an end. */
  Optional<ClusterCrash> outcome(int round) {
    if (!isCluster() || dead.isEmpty() || (!wentOn && recovery.isEmpty())) {
      return Optional.empty();
    }
    List<String> killed = names(dead);
    ClusterCrash.Kind kind;
    if (wentOn) {
      boolean writer = dead.stream().anyMatch(this::tookUpdates);
      kind = writer ? ClusterCrash.Kind.FAILOVER : ClusterCrash.Kind.REPLICA;
    } else {
      boolean all = killed.size() == plan.clusterSize();
      kind = all ? ClusterCrash.Kind.ALL_NODES : ClusterCrash.Kind.RESTART;
    }
    return Optional.of(new ClusterCrash(round, kind, killed, plan.clusterSize(), withoutService));
  }

  /** A driver chooses among its hosts unseen, so only its failures and answers can tell. */
  private boolean tookUpdates(WatchedNode node) {
    if (plan.entries().contains(node)) {
      return writingBefore.contains(node);
    }
    String front = plan.entries().get(0).description().map(BackendInfo::incarnation).orElse("");
    return node.description()
        .filter(own -> !own.topology().readOnly())
        .filter(own -> clock.sawFailure() || front.contains(own.incarnation()))
        .isPresent();
  }
}
