package io.snbkit.acid.internal.faults;

import io.snbkit.acid.Crashable;
import io.snbkit.acid.Fault;
import io.snbkit.acid.Node;
import io.snbkit.acid.crash.FaultDefaults;
import io.snbkit.sdk.InvalidArgumentException;
import java.time.Duration;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Holds what the user has asked for, and matches it with what the nodes can suffer.
 *
 * @param kinds none for whatever the nodes can suffer
 * @param nodes the names of those that may be struck, or none for all
 */
public record FaultSettings(
    Set<Fault> kinds,
    List<String> nodes,
    boolean atOnce,
    Optional<Crashable> whole,
    Duration interval,
    Duration timeout,
    Duration recovery) {
  /**
   * Plans the faults of a history.
   *
   * @throws InvalidArgumentException naming the keys to add, if a node cannot suffer a fault
   */
  public FaultPlan plan(List<Node> all, long seed, Duration duration) {
    List<Node> exposed = exposed(all);
    Map<Fault, List<List<String>>> targets = new EnumMap<>(Fault.class);
    for (Fault kind : Fault.values()) {
      boolean hasWhole = wholeFor(kind, exposed.size(), all.size()).isPresent();
      List<Node> able =
          exposed.stream()
              .filter(node -> hasWhole || node.control().faults().contains(kind))
              .toList();
      Optional<Node> unable = exposed.stream().filter(node -> !able.contains(node)).findFirst();
      if (kinds.contains(kind) && unable.isPresent()) {
        throw new InvalidArgumentException(
            "snbkit has no way to %s the node %s; in a project's snbkit.properties, add %s"
                .formatted(kind, unable.get().name(), keys(kind, unable.get())));
      }
      boolean isPossible = atOnce ? unable.isEmpty() : !able.isEmpty();
      if (kinds.isEmpty() ? isPossible : kinds.contains(kind)) {
        List<String> names = able.stream().map(Node::name).toList();
        targets.put(kind, atOnce ? List.of(names) : names.stream().map(List::of).toList());
      }
    }
    if (targets.isEmpty()) {
      throw new InvalidArgumentException(
          "snbkit has no way to cause any fault; in a project's snbkit.properties, add for each node keys such as %s"
              .formatted(keys(Fault.KILL, exposed.get(0))));
    }
    return FaultPlan.of(targets, seed, duration, interval);
  }

  /** Returns how long a control may take, and how long a calm may wait for its commits. */
  Duration patience() {
    return Collections.max(List.of(recovery, Duration.ofSeconds(FaultDefaults.RECOVERY_SECONDS)));
  }

  /** Returns what causes and heals a fault of this many nodes in place of their own controls. */
  Optional<Crashable> wholeFor(Fault kind, int victims, int allNodes) {
    return whole.filter(unused -> atOnce && kind == Fault.KILL && victims == allNodes);
  }

  private List<Node> exposed(List<Node> all) {
    List<String> names = all.stream().map(Node::name).toList();
    for (String name : nodes) {
      if (!names.contains(name)) {
        throw new InvalidArgumentException(
            "there is no node '%s'; the nodes are %s".formatted(name, String.join(", ", names)));
      }
    }
    return all.stream().filter(node -> nodes.isEmpty() || nodes.contains(node.name())).toList();
  }

  private static String keys(Fault kind, Node node) {
    String keys =
        switch (kind) {
          case KILL -> "@start, and @kill or @pidFile";
          case PAUSE -> "@pause and @resume, or @pidFile";
          case ISOLATE -> "@isolate and @heal";
        };
    return keys.replace("@", "node." + node.name() + ".");
  }
}
