package io.snbkit.acid;

import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Tells which updates survived the crashes.
 *
 * @param operations the acknowledged updates of each type
 * @param inFlight how many updates were not acknowledged, and so may be present or absent
 * @param partial how many updates are there in part, acknowledged or not
 * @param losses the first 100 updates that are lost or partial
 * @param rounds one entry for each crash and recovery; none if the check came afterwards
 * @param doubts why this is no pass even if nothing was lost
 * @param warnings what even a pass leaves unchecked
 * @param conditions what was crashed, and how
 */
public record DurabilityResult(
    Map<OperationType, Counts> operations,
    long inFlight,
    long partial,
    List<Loss> losses,
    List<Round> rounds,
    List<String> doubts,
    List<String> warnings,
    Duration duration,
    Conditions conditions) {
  /**
   * Describes the circumstances of the crash.
   *
   * @param backend the backend that acknowledged the updates, if that is known
   * @param killed whether the check crashed the server itself
   * @param power whether the server's disk lost its power in those crashes
   * @param underLoad the longest time for which updates ran before a crash, as far as is recorded
   * @param clusterCrashes what each round did to a cluster; none for a single server
   * @param nodeInstances the instances of the nodes that the check was given
   */
  public record Conditions(
      Optional<BackendInfo> backend,
      boolean killed,
      Power power,
      Duration underLoad,
      List<ClusterCrash> clusterCrashes,
      List<String> nodeInstances) {
    public Conditions {
      nodeInstances = List.copyOf(nodeInstances);
      clusterCrashes = List.copyOf(clusterCrashes);
    }

    /** Returns how many nodes the database is known to have. */
    public int nodes() {
      return clusterCrashes.stream().mapToInt(ClusterCrash::nodes).max().orElse(1);
    }
  }

  /** Tells what the check did to the power of the server's disk. */
  public enum Power {
    /** The operating system kept what the server had written, so syncing was not tested. */
    UNTOUCHED,
    /** The disk dropped everything that was not synced, and the server's data was on it. */
    CUT,
    /** The check was to cut the power, but nothing shows that a cut reached the server's data. */
    CUT_UNPROVEN
  }

  /**
   * Counts the acknowledged updates, each of which is verified, lost or unverifiable.
   *
   * @param verified the updates that were seen with every property and edge
   * @param lost the updates that are absent, or there in part
   * @param unverifiable the updates that were seen neither wrong nor whole
   */
  public record Counts(long verified, long lost, long unverifiable) {
    public long acknowledged() {
      return verified + lost + unverifiable;
    }

    public Counts plus(Counts other) {
      return new Counts(
          verified + other.verified, lost + other.lost, unverifiable + other.unverifiable);
    }
  }

  /**
   * Names an update that is absent although it was acknowledged, or that is partial.
   *
   * @param nodes the nodes of a cluster on which it is so, if they have names
   */
  public record Loss(Update update, boolean acknowledged, Presence found, List<String> nodes) {
    public Loss {
      nodes = List.copyOf(nodes);
    }

    /** Describes a loss on a single server. */
    public Loss(Update update, boolean acknowledged, Presence found) {
      this(update, acknowledged, found, List.of());
    }
  }

  /**
   * Describes one crash and its recovery.
   *
   * @param acknowledged the updates that were acknowledged since the round before
   * @param killedInRecovery whether the first restart was killed too, before it answered
   * @param recovery the time from the last start until the first answer
   */
  public record Round(
      long acknowledged, long inFlight, boolean killedInRecovery, Duration recovery) {}

  public DurabilityResult {
    operations = Collections.unmodifiableMap(new TreeMap<>(operations));
    losses = List.copyOf(losses);
    rounds = List.copyOf(rounds);
    doubts = List.copyOf(doubts);
    warnings = List.copyOf(warnings);
  }

  /** Returns the sum of the counts over all types. */
  public Counts total() {
    return operations.values().stream().reduce(new Counts(0, 0, 0), Counts::plus);
  }

  /** Returns the longest of the rounds' recoveries. */
  public Optional<Duration> recovery() {
    return rounds.stream().map(Round::recovery).max(Comparator.naturalOrder());
  }

  /** Returns the longest time for which a crash left a cluster without service. */
  public Optional<Duration> withoutService() {
    return conditions.clusterCrashes().stream()
        .map(ClusterCrash::withoutService)
        .max(Comparator.naturalOrder());
  }

  public Verdict verdict() {
    if (!losses.isEmpty()) {
      return Verdict.FAIL;
    }
    return doubts.isEmpty() ? Verdict.PASS : Verdict.INCONCLUSIVE;
  }
}
