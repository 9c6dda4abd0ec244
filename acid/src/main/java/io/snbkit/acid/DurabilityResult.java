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
 * What survived.
 *
 * @param operations the acknowledged updates of each type
 * @param inFlight how many updates were not acknowledged, and so may be present or absent
 * @param partial how many updates are there in part, acknowledged or not
 * @param losses the first 100 updates that are lost or partial
 * @param rounds one for each crash and recovery; none if the check came afterwards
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
   * The circumstances of the crash.
   *
   * @param backend the one that acknowledged the updates, if that is known
   * @param killed whether the check killed the server itself. The operating system then keeps what
   *     the server has written, so syncing is not tested.
   * @param underLoad the longest time for which updates ran before a crash, as far as is recorded
   */
  public record Conditions(Optional<BackendInfo> backend, boolean killed, Duration underLoad) {}

  /**
   * Each acknowledged update is one of these three.
   *
   * @param verified seen with every property and edge
   * @param lost absent, or there in part
   * @param unverifiable not seen to be wrong, but not seen whole either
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

  /** An update that is absent although it was acknowledged, or that is partial. */
  public record Loss(Update update, boolean acknowledged, Presence found) {}

  /**
   * One crash and its recovery.
   *
   * @param acknowledged the updates that were acknowledged since the round before
   * @param killedInRecovery whether the first restart was killed too, before it answered
   * @param recovery from the last start until the first answer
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

  /** A result whose conditions are not known. */
  public DurabilityResult(
      Map<OperationType, Counts> operations,
      long inFlight,
      long partial,
      List<Loss> losses,
      List<Round> rounds,
      List<String> doubts,
      List<String> warnings,
      Duration duration) {
    this(
        operations,
        inFlight,
        partial,
        losses,
        rounds,
        doubts,
        warnings,
        duration,
        new Conditions(Optional.empty(), !rounds.isEmpty(), Duration.ZERO));
  }

  /** The sum over all types. */
  public Counts total() {
    return operations.values().stream().reduce(new Counts(0, 0, 0), Counts::plus);
  }

  /** The longest of the rounds' recoveries. */
  public Optional<Duration> recovery() {
    return rounds.stream().map(Round::recovery).max(Comparator.naturalOrder());
  }

  public Verdict verdict() {
    if (!losses.isEmpty()) {
      return Verdict.FAIL;
    }
    return doubts.isEmpty() ? Verdict.PASS : Verdict.INCONCLUSIVE;
  }
}
