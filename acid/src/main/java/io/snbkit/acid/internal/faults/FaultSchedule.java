package io.snbkit.acid.internal.faults;

import static java.util.Objects.requireNonNull;

import io.snbkit.acid.Fault;
import io.snbkit.acid.internal.faults.HealthCheck.Health;
import io.snbkit.acid.internal.faults.HealthCheck.Symptom;
import io.snbkit.acid.internal.history.RecordedFault;
import io.snbkit.acid.internal.run.TestVerdict;
import io.snbkit.acid.internal.run.TestedBackend;
import io.snbkit.acid.internal.run.TestedNode;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.concurrent.Futures;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Follows a plan on the calling thread. Each fault strikes a cluster that has just proved healthy
 * under load, is watched for its effect, and is healed whatever happens.
 */
final class FaultSchedule {
  private static final Duration POLL = Duration.ofMillis(50);
  // After Ctrl-C, the nodes get this long to come back, so that the items can be removed.
  private static final Duration HURRIED_RECOVERY = Duration.ofSeconds(10);

  /** Collects what is learnt about one fault. */
  private static final class Episode {
    final FaultPlan.Entry entry;
    final long start = System.nanoTime();
    long end = start;
    @Nullable String effect;
    final List<String> doubts = new ArrayList<>();

    Episode(FaultPlan.Entry entry) {
      this.entry = entry;
    }
  }

  private final TestedBackend backend;
  private final FaultSettings settings;
  private final HealthCheck check;
  private final List<TestedNode> nodes;
  private final List<Episode> episodes = new ArrayList<>();
  private Health health;
  private Duration lag = Duration.ZERO;
  private volatile @Nullable Traffic calm;
  private volatile boolean hasStruck;
  private volatile boolean isStopping;
  private volatile @Nullable Deadline hurry;

  FaultSchedule(TestedBackend backend, FaultSettings settings, HealthCheck check) {
    this.backend = backend;
    this.settings = settings;
    this.check = check;
    nodes = backend.nodes();
    health = new Health(nodes, List.of());
    calm = new Traffic(nodes);
  }

  /** Returns the present calm, or null from the start of a fault until the nodes have recovered. */
  @Nullable Traffic calm() {
    return calm;
  }

  boolean hasStruck() {
    return hasStruck;
  }

  /** Lets no further fault begin, and has the present one healed. Any thread may call this. */
  void stop(boolean inAHurry) {
    isStopping = true;
    if (inAHurry && hurry == null) {
      hurry = Deadline.after(HURRIED_RECOVERY);
    }
  }

  /**
   * Returns whether the plan came to its end. Once every kind has had its turn, no fault begins
   * after the deadline.
   */
  boolean follow(FaultPlan plan, Deadline deadline) {
    for (FaultPlan.Entry entry : plan.entries()) {
      if (episodes.size() >= plan.kinds() && deadline.left().compareTo(entry.calm()) < 0) {
        break;
      }
      if (!passCalm(entry.calm()) || !strike(entry)) {
        return false;
      }
    }
    return passCalm(plan.lastCalm());
  }

  private boolean passCalm(Duration length) {
    Deadline.after(length).await(() -> isStopping);
    Traffic traffic = requireNonNull(calm);
    Deadline.after(settings.patience()).await(() -> isStopping || traffic.shortfall().isEmpty());
    if (isStopping) {
      return false;
    }
    Optional<String> trouble = traffic.shortfall().or(this::awaitHealth);
    if (trouble.isPresent() && episodes.isEmpty()) {
      throw new UnavailableException("no fault was caused, since " + trouble.get());
    }
    trouble.ifPresent(found -> doubt("after the %s, %s".formatted(last().entry, found)));
    return trouble.isEmpty() && !isStopping;
  }

  private boolean strike(FaultPlan.Entry entry) {
    List<TestedNode> victims =
        nodes.stream().filter(node -> entry.nodes().contains(node.name())).toList();
    if (victims.size() < entry.nodes().size()) {
      throw new UnavailableException("there was no %s, since a node lags too far".formatted(entry));
    }
    Strike strike =
        new Strike(
            entry.kind(),
            victims,
            settings.wholeFor(entry.kind(), victims.size(), nodes.size()),
            settings.patience());
    hasStruck = true;
    calm = null;
    Episode episode = new Episode(entry);
    episodes.add(episode);
    List<RuntimeException> failures = new ArrayList<>();
    try {
      attempt(() -> hold(strike, episode), failures);
    } finally {
      // A command that has failed may still have done half of its work.
      attempt(() -> strike.heal(this::answers), failures);
      episode.end = System.nanoTime();
    }
    if (!failures.isEmpty()) {
      stop(true);
    }
    Optional<String> trouble = awaitHealth();
    trouble.ifPresent(
        found -> doubt("the nodes did not recover from the %s: %s".formatted(entry, found)));
    if (trouble.isEmpty()) {
      calm = new Traffic(nodes);
    }
    return trouble.isEmpty() && failures.isEmpty();
  }

  private void attempt(Runnable work, List<RuntimeException> failures) {
    try {
      work.run();
    } catch (RuntimeException e) {
      failures.add(e);
      doubt(TestVerdict.of(e).detail());
    }
  }

  private boolean answers(TestedNode node) {
    return check.silence(node).filter(symptom -> !symptom.isError()).isEmpty();
  }

  private void hold(Strike strike, Episode episode) {
    strike.inject();
    Deadline end = Deadline.after(episode.entry.length());
    // A command may return before it takes effect.
    for (boolean isLastTry = false; episode.effect == null && !isLastTry && !isStopping; ) {
      isLastTry = end.hasPassed();
      episode.effect = effect(strike).orElse(null);
      if (episode.effect == null && !isLastTry) {
        Futures.sleep(POLL);
      }
    }
    if (episode.effect == null) {
      doubt(
          isStopping
              ? "the %s was healed before it showed an effect".formatted(episode.entry)
              : "the %s had no effect that could be seen; check its command"
                  .formatted(episode.entry));
    } else if (strike.kind() == Fault.KILL
        && (nodes.size() == 1 || !strike.victims().equals(nodes))) {
      // Beside a node that has survived, a successor would split the cluster.
      strike.failOver();
    }
    end.await(() -> isStopping);
  }

  /** An isolated node may still answer, and then only the commits that it misses give it away. */
  private Optional<String> effect(Strike strike) {
    if (strike.kind() == Fault.ISOLATE) {
      Duration patience = Collections.max(List.of(settings.timeout(), lag.multipliedBy(2)));
      List<Symptom> symptoms = check.examine(patience).symptoms();
      return symptoms.stream()
          .filter(symptom -> strike.victims().contains(symptom.node()))
          .findFirst()
          .or(() -> symptoms.stream().findFirst())
          .map(Symptom::brief);
    }
    List<String> effects = new ArrayList<>();
    for (TestedNode victim : strike.victims()) {
      Optional<Symptom> silence = check.silence(victim);
      if (silence.isEmpty()) {
        return Optional.empty();
      }
      effects.add(silence.get().brief());
    }
    return Optional.of(String.join(", ", effects));
  }

  /** Returns what is still wrong when the time is up. The patience grows, for a node that lags. */
  private Optional<String> awaitHealth() {
    Deadline deadline = Deadline.after(settings.recovery());
    for (long round = 1; ; round++) {
      long start = System.nanoTime();
      Duration patience =
          Collections.min(List.of(settings.timeout().multipliedBy(round), limit(deadline).left()));
      health = check.examine(patience);
      if (health.symptoms().isEmpty()) {
        lag = Duration.ofNanos(System.nanoTime() - start);
        return Optional.empty();
      }
      if (limit(deadline).hasPassed()) {
        return Optional.of(health.symptoms().get(0).inFull());
      }
      Futures.sleep(POLL);
    }
  }

  private Deadline limit(Deadline usual) {
    Deadline early = hurry;
    return early != null && early.left().compareTo(usual.left()) < 0 ? early : usual;
  }

  private Episode last() {
    return episodes.get(episodes.size() - 1);
  }

  private void doubt(String reason) {
    last().doubts.add(reason);
  }

  /**
   * Leaves out the nodes that have not come back, and tells whether any is left to read. The load
   * must have ended.
   */
  boolean prepareFinalReads() {
    if (hasLostItsTable()) {
      backend.setUpAgain();
      health = check.examine(settings.timeout());
      doubt("the place of the suite's items was gone, and was made anew for the final reads");
    }
    if (health.current().stream().allMatch(TestedNode::readOnly)) {
      return false;
    }
    nodes.stream().filter(node -> !health.current().contains(node)).forEach(backend::leaveOut);
    return true;
  }

  /**
   * A kill may take the table along with the commits. If the nodes have answered every write with
   * an error for the whole recovery, and a new table mends that, then the old one is lost.
   */
  private boolean hasLostItsTable() {
    return hurry == null
        && calm == null
        && last().entry.kind() == Fault.KILL
        && health.current().isEmpty()
        && health.symptoms().stream().allMatch(one -> one.isError() || one.node().readOnly());
  }

  /** Returns a record for each node of each fault, with times counted from {@code origin}. */
  List<RecordedFault> records(long origin) {
    List<RecordedFault> records = new ArrayList<>();
    for (Episode episode : episodes) {
      for (String node : episode.entry.nodes()) {
        records.add(
            new RecordedFault(
                episode.entry.kind(),
                node,
                TimeUnit.NANOSECONDS.toMicros(episode.start - origin),
                TimeUnit.NANOSECONDS.toMicros(episode.end - origin),
                episode.effect,
                episode.doubts.isEmpty() ? null : String.join("; ", episode.doubts)));
      }
    }
    return records;
  }
}
