package io.snbkit.acid.internal.schedule;

import static java.util.Objects.requireNonNull;

import io.snbkit.acid.internal.run.NodeNames;
import io.snbkit.acid.internal.run.TestedBackend;
import io.snbkit.acid.internal.run.TestedNode;
import io.snbkit.sdk.transaction.Step;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Says on which node each transaction of a schedule runs. */
record Placement(Map<String, TestedNode> nodes) {
  /**
   * Lists the placements to try. First all the transactions share one node, for each node that
   * writes. Then they sit apart, in turns that give every node a part.
   */
  static List<Placement> all(TestedBackend backend, Script script) {
    Set<Placement> placements = new LinkedHashSet<>();
    for (TestedNode node : backend.writers()) {
      Map<String, TestedNode> together = new HashMap<>();
      script.actors().forEach(actor -> together.put(actor, node));
      placements.add(new Placement(together));
    }
    for (int turn = 0; turn < backend.nodes().size(); turn++) {
      placements.add(apart(backend, script, turn));
    }
    return List.copyOf(placements);
  }

  private static Placement apart(TestedBackend backend, Script script, int turn) {
    Map<String, TestedNode> nodes = new HashMap<>();
    List<TestedNode> writers = backend.writers();
    for (String actor : script.actors()) {
      if (script.stepsOf(actor).stream().anyMatch(Step::writes)) {
        nodes.put(actor, writers.get((turn + nodes.size()) % writers.size()));
      }
    }
    // The replicas come first, since readers are the only transactions that they can get.
    List<TestedNode> idle =
        backend.nodes().stream()
            .filter(node -> !nodes.containsValue(node))
            .sorted(Comparator.comparing(node -> !node.readOnly()))
            .toList();
    List<TestedNode> forReaders = idle.isEmpty() ? writers : idle;
    script
        .actors()
        .forEach(actor -> nodes.putIfAbsent(actor, forReaders.get(turn % forReaders.size())));
    return new Placement(nodes);
  }

  TestedNode of(String actor) {
    return requireNonNull(nodes.get(actor));
  }

  /** Returns a text such as "A on n1, B on n2: ". */
  String describe() {
    return new TreeMap<>(nodes)
        .entrySet().stream()
            .map(one -> NodeNames.on(one.getKey(), one.getValue().label()))
            .collect(Collectors.joining(", ", "", ": "));
  }

  boolean spansNodes() {
    return Set.copyOf(nodes.values()).size() > 1;
  }

  /** Tells whether none of the nodes has been left out for its lag. */
  boolean isUsable(TestedBackend backend) {
    return backend.nodes().containsAll(nodes.values());
  }
}
