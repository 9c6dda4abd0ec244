package io.snbkit.acid.internal.durability;

import io.snbkit.acid.Node;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.concurrent.Futures;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Gathers the evidence that a node has died. Its address may be that of a proxy, which gives each
 * connection to another process, so a single answer proves neither a death nor a survival.
 */
final class WatchedNode implements AutoCloseable {
  static final Duration POLL = Duration.ofMillis(20);

  /** One failed call may be a hiccup, so the calls must go on failing for this long. */
  private static final Duration QUIET_PERIOD = Duration.ofMillis(100);

  private static final int SIGHTINGS = 6;
  private static final int MOST_SAMPLES = 48;

  /**
   * With this many answers for each process behind a proxy that picks at random, the chance to miss
   * a living one is about one in ten million.
   */
  private static final int ANSWERS_TO_MISS_ONE = 16;

  final Node node;
  private final LivenessProbe liveness;
  private volatile boolean takesWrites;
  private volatile Optional<BackendInfo> before = Optional.empty();
  private volatile Set<String> incarnations = Set.of();
  private volatile Set<String> presumedDead = Set.of();
  private volatile boolean replaced;

  WatchedNode(Node node) {
    this.node = node;
    liveness = new LivenessProbe(node.connect());
    takesWrites = !node.readOnly();
  }

  String name() {
    return node.name();
  }

  Backend connect() {
    return node.connect().get();
  }

  boolean answers() {
    return liveness.answers();
  }

  /** Tells whether the node answers, and is one that takes updates or has been promoted to one. */
  boolean answersAsWriter() {
    boolean wasReplica = before.filter(info -> info.topology().readOnly()).isPresent();
    return (takesWrites || wasReplica)
        && liveness.describe().filter(info -> !info.topology().readOnly()).isPresent();
  }

  String lastRefusal() {
    return liveness.lastRefusal();
  }

  /** Tells whether the node was named as one that takes updates, or has since taken one. */
  boolean isMeantForWrites() {
    return takesWrites;
  }

  void tookWrite() {
    takesWrites = true;
  }

  /** Returns what the node said when it was last observed, unless it was silent. */
  Optional<BackendInfo> description() {
    return before;
  }

  /** Returns how many nodes the cluster at this address is known to have. */
  int clusterSize() {
    return Math.max(incarnations.size(), before.map(info -> info.topology().nodes()).orElse(1));
  }

  /** Notes the processes that answer before a kill. An incarnation that never recurs is none. */
  void observe() {
    Map<String, Integer> sightings = new HashMap<>();
    before = Optional.empty();
    for (int i = 0; i < MOST_SAMPLES && needsMore(sightings); i++) {
      Optional<BackendInfo> answer = liveness.describe();
      if (answer.isEmpty()) {
        break;
      }
      before = answer;
      sightings.merge(answer.get().incarnation(), 1, Integer::sum);
    }
    sightings.entrySet().removeIf(seen -> seen.getKey().isEmpty() || seen.getValue() < 2);
    incarnations = Set.copyOf(sightings.keySet());
    replaced = false;
  }

  private static boolean needsMore(Map<String, Integer> sightings) {
    return sightings.isEmpty()
        || (!sightings.containsKey("") && sightings.values().stream().anyMatch(n -> n < SIGHTINGS));
  }

  /** Tells whether the node has gone silent, or a process that was observed answers no more. */
  boolean hasDied() {
    Set<String> unseen = new HashSet<>(incarnations);
    long lastAnswer = System.nanoTime();
    int answers = 0;
    do {
      Optional<BackendInfo> answer = liveness.describe();
      if (answer.isPresent()) {
        answers++;
        lastAnswer = System.nanoTime();
        unseen.remove(answer.get().incarnation());
        if (unseen.isEmpty()) {
          return false;
        }
      } else {
        Futures.sleep(POLL);
        if (System.nanoTime() - lastAnswer >= QUIET_PERIOD.toNanos()) {
          presumedDead = incarnations;
          return true;
        }
      }
    } while (answers == 0 || answers < ANSWERS_TO_MISS_ONE * incarnations.size());
    presumedDead = unseen;
    replaced = true;
    return true;
  }

  /** Tells whether the address went on answering after the death, with another process. */
  boolean wasReplaced() {
    return replaced;
  }

  /** Tells whether every process that was taken for dead answers again, and so was only cut off. */
  boolean hasOutlivedTheKill() {
    Set<String> unseen = new HashSet<>(presumedDead);
    for (int i = 0; i < SIGHTINGS * incarnations.size() && !unseen.isEmpty(); i++) {
      Optional<BackendInfo> answer = liveness.describe();
      if (answer.isEmpty()) {
        return false;
      }
      unseen.remove(answer.get().incarnation());
    }
    return unseen.isEmpty() && !presumedDead.isEmpty();
  }

  @Override
  public void close() {
    liveness.close();
  }
}
