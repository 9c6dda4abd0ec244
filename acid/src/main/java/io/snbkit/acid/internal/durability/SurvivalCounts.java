package io.snbkit.acid.internal.durability;

import io.snbkit.acid.DurabilityResult;
import io.snbkit.acid.DurabilityResult.Counts;
import io.snbkit.acid.DurabilityResult.Loss;
import io.snbkit.dataset.updates.UpdateFinder;
import io.snbkit.journal.format.SentUpdate;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Counts the updates by what was found. An empty finding means an unverifiable update. */
final class SurvivalCounts {
  private static final int MAX_LOSSES = 100;

  private final Map<OperationType, Counts> counts = new EnumMap<>(OperationType.class);
  private final List<Loss> losses = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();

  private long wholeInFlight;
  private long inFlight;
  private long unseenInFlight;
  private long partial;

  void acknowledged(Update update, Optional<Presence> found) {
    acknowledged(update, found, List.of());
  }

  private void acknowledged(Update update, Optional<Presence> found, List<String> nodes) {
    boolean whole = UpdateFinder.isWhole(found);
    boolean lost = found.isPresent() && !whole;
    Counts one = new Counts(whole ? 1 : 0, lost ? 1 : 0, found.isEmpty() ? 1 : 0);
    counts.merge(update.type(), one, Counts::plus);
    if (lost) {
      loss(new Loss(update, true, found.orElseThrow(), nodes));
    }
  }

  void inFlight(Update update, Optional<Presence> found) {
    inFlight(update, found, List.of());
  }

  private void inFlight(Update update, Optional<Presence> found, List<String> nodes) {
    inFlight++;
    wholeInFlight += UpdateFinder.isWhole(found) ? 1 : 0;
    unseenInFlight += found.isEmpty() ? 1 : 0;
    found
        .filter(presence -> presence.state() == Presence.State.PARTIAL)
        .ifPresent(presence -> loss(new Loss(update, false, presence, nodes)));
  }

  /** If the update is lost or partial, {@code nodes} names where. */
  void add(SentUpdate sent, Optional<Presence> found, List<String> nodes) {
    if (sent.acknowledged()) {
      acknowledged(sent.update(), found, nodes);
    } else {
      inFlight(sent.update(), found, nodes);
    }
  }

  private void loss(Loss loss) {
    partial += loss.found().state() == Presence.State.PARTIAL ? 1 : 0;
    if (losses.size() < MAX_LOSSES) {
      losses.add(loss);
    }
  }

  long wholeInFlight() {
    return wholeInFlight;
  }

  void warn(String warning) {
    warnings.add(warning);
  }

  private Counts total() {
    return counts.values().stream().reduce(new Counts(0, 0, 0), Counts::plus);
  }

  boolean hasLosses() {
    return !losses.isEmpty();
  }

  DurabilityResult.Round round(boolean killedInRecovery, Duration recovery) {
    return new DurabilityResult.Round(total().acknowledged(), inFlight, killedInRecovery, recovery);
  }

  /** Builds the result, and adds the doubts that the counts raise unless the verdict is settled. */
  DurabilityResult result(
      CrashSettings settings,
      List<DurabilityResult.Round> rounds,
      Collection<String> doubts,
      CrashedSystem system,
      long startNanos) {
    List<String> all = new ArrayList<>(doubts);
    Counts total = total();
    long unseen = total.unverifiable();
    boolean undecided = all.isEmpty() && losses.isEmpty();
    if (undecided && total.acknowledged() == 0) {
      all.add("no update was acknowledged, so there was nothing to lose");
    } else if (undecided && unseen + unseenInFlight > 0 && !settings.allowUnverifiable) {
      all.add(
          "%s acknowledged updates and %s in flight could not be seen whole; implement the update probe, or accept that with --allow-unverifiable"
              .formatted(unseen, unseenInFlight));
    } else if (undecided && total.verified() == 0) {
      all.add("not one update could be verified; implement the update probe");
    }
    if (losses.isEmpty()) {
      system.doubt().ifPresent(all::add);
    }
    Duration duration = Duration.ofNanos(System.nanoTime() - startNanos);
    return new DurabilityResult(
        counts, inFlight, partial, losses, rounds, all, warnings, duration, system.conditions());
  }
}
