package io.snbkit.acid.internal.durability;

import io.snbkit.dataset.updates.UpdateFinder;
import io.snbkit.journal.format.SentUpdate;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.operation.Update;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Keeps the worst that any node has shown of each update. Only the updates that were not whole
 * everywhere take memory.
 */
final class Findings {
  private final Map<Update, Optional<Presence>> notWhole = new HashMap<>();
  private final Map<Update, Map<String, Presence>> lostOn = new HashMap<>();

  /** An update in flight may be absent, but no update may be partial. */
  static boolean isLoss(SentUpdate sent, Optional<Presence> found) {
    return found.isPresent()
        && !UpdateFinder.isWhole(found)
        && (sent.acknowledged() || found.get().state() == Presence.State.PARTIAL);
  }

  /** Adds what a node holds for good. An empty finding means that it could not be told. */
  void add(String node, SentUpdate sent, Optional<Presence> found) {
    if (isLoss(sent, found)) {
      lostOn
          .computeIfAbsent(sent.update(), unused -> new LinkedHashMap<>())
          .put(node, found.orElseThrow());
    } else if (found.isEmpty()) {
      notWhole.put(sent.update(), found);
    } else if (!UpdateFinder.isWhole(found)) {
      notWhole.putIfAbsent(sent.update(), found);
    }
  }

  boolean hasLosses() {
    return !lostOn.isEmpty();
  }

  /** Returns the worst finding for an update that has been looked for. */
  Optional<Presence> of(Update update) {
    return loss(update).or(() -> notWhole.getOrDefault(update, Optional.of(Presence.WHOLE)));
  }

  Optional<Presence> loss(Update update) {
    return lostOn.getOrDefault(update, Map.of()).values().stream().findFirst();
  }

  /** Says of each named node how many updates it has lost. */
  List<String> lossesByNode() {
    Map<String, Integer> counts = new TreeMap<>();
    for (Update update : lostOn.keySet()) {
      nodesLacking(update).forEach(node -> counts.merge(node, 1, Integer::sum));
    }
    return counts.entrySet().stream()
        .map(
            node -> "%s lacks %s of the updates for good".formatted(node.getKey(), node.getValue()))
        .toList();
  }

  /** Names the nodes on which the update is lost. A server's address has no name. */
  List<String> nodesLacking(Update update) {
    return lostOn.getOrDefault(update, Map.of()).keySet().stream()
        .filter(name -> !name.isEmpty())
        .sorted()
        .toList();
  }
}
