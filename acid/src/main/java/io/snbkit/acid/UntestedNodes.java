package io.snbkit.acid;

import io.snbkit.acid.internal.run.ConnectedNode;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.Topology;
import io.snbkit.sdk.identity.InstanceIds;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Keeps a cluster from getting a bare pass for a part of its nodes. Anomalies between nodes show
 * only if sessions run on each of them, however serializable one node is.
 */
final class UntestedNodes {
  private final List<ConnectedNode> nodes;
  private final boolean allowed;
  private final Map<ConnectedNode, Integer> shards = new HashMap<>();

  UntestedNodes(List<ConnectedNode> nodes, boolean allowed) {
    this.nodes = nodes;
    this.allowed = allowed;
  }

  /**
   * Call this while the suite's items are set up, since only then can a node say where they are.
   */
  void findShards() {
    nodes.stream()
        .filter(node -> topology(node).hasSeveralNodes())
        .forEach(node -> shards.put(node, node.backend().info().topology().shards()));
  }

  private static Topology topology(ConnectedNode node) {
    return node.info().topology();
  }

  NodeCoverage coverage() {
    Topology largest =
        nodes.stream()
            .map(UntestedNodes::topology)
            .max(Comparator.comparingInt(Topology::nodes))
            .orElse(Topology.SINGLE);
    List<ConnectedNode> used =
        nodes.stream().filter(node -> node.sent().sum() > 0 && !hidesItsNode(node)).toList();
    long distinct = used.stream().map(node -> InstanceIds.nodeOf(node.info())).distinct().count();
    // Two heads may have the same shards.
    int behind = used.stream().mapToInt(node -> shards.getOrDefault(node, 0)).max().orElse(0);
    int tested = Math.max(1, (int) distinct + behind);
    return new NodeCoverage(
        largest.kind(),
        Math.max(largest.nodes(), tested),
        tested,
        nodes.stream().map(ConnectedNode::info).map(BackendInfo::instance).distinct().toList());
  }

  /** All the sessions of such a target may have gone to a node that another target leads to. */
  private static boolean hidesItsNode(ConnectedNode node) {
    return topology(node).hasSeveralNodes() && topology(node).node().isEmpty();
  }

  /** A backend that knows of no cluster is known by its instance and the start of its process. */
  private static boolean namesItsNode(ConnectedNode node) {
    BackendInfo info = node.info();
    return !topology(node).node().isEmpty()
        || !(hidesItsNode(node) || info.instance().isEmpty() || info.incarnation().isEmpty());
  }

  /** Returns why there can be no pass. A run that has sent nothing has other reasons. */
  Optional<String> doubt() {
    if (allowed || !fallsShort()) {
      return Optional.empty();
    }
    return Optional.of(
        "%s, so anomalies between nodes may have been missed; %s, or accept that with --allow-untested-nodes"
            .formatted(share(), remedy()));
  }

  private boolean fallsShort() {
    return coverage().isPartial() && nodes.stream().anyMatch(node -> node.sent().sum() > 0);
  }

  private String share() {
    NodeCoverage coverage = coverage();
    return "only %s of %s nodes %s%s"
        .formatted(
            coverage.tested(),
            coverage.known(),
            coverage.tested() == 1 ? "was tested" : "were tested",
            coverage.kind().isEmpty() ? "" : " (" + coverage.kind() + ")");
  }

  private String remedy() {
    if (nodes.stream().anyMatch(UntestedNodes::hidesItsNode)) {
      return "snbkit cannot see which node a session reaches through this target, so give each"
          + " node its own --target with one host, or name the nodes in a project";
    }
    if (coverage().kind().equals(Topology.SPIDER)) {
      return "spread the table snbkit_acid_item over every shard in a project's acid/setup.sql";
    }
    return "give each node its own --target, or name the nodes in a project";
  }

  /** Returns what qualifies a verdict of any kind. */
  List<String> notes() {
    Map<String, List<String>> namesByNode = new LinkedHashMap<>();
    for (ConnectedNode node : nodes) {
      if (namesItsNode(node)) {
        namesByNode
            .computeIfAbsent(InstanceIds.nodeOf(node.info()), id -> new ArrayList<>())
            .add(node.label());
      }
    }
    List<String> notes = new ArrayList<>();
    namesByNode.values().stream()
        .filter(names -> names.size() > 1)
        .forEach(names -> notes.add(String.join(" and ", names) + " are the same node"));
    if (allowed && fallsShort()) {
      notes.add(share());
    }
    return notes;
  }
}
