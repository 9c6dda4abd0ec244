package io.snbkit.acid.internal.run;

import io.snbkit.acid.Node;
import io.snbkit.acid.NodeControl;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Collectors;

/** Opens a backend on each node of a run, and closes those that it has opened. */
public final class NodeConnections implements AutoCloseable {
  private final List<Node> nodes;
  private final boolean ownsBackends;
  private final List<Backend> opened = new ArrayList<>();

  private NodeConnections(List<Node> nodes, boolean ownsBackends) {
    this.nodes = List.copyOf(nodes);
    this.ownsBackends = ownsBackends;
  }

  /** Makes the only node of a backend that stays the caller's to close. */
  public static NodeConnections of(Backend backend) {
    return new NodeConnections(
        List.of(new Node("n1", () -> backend, false, NodeControl.NONE)), false);
  }

  public static NodeConnections of(List<Node> nodes) {
    if (nodes.isEmpty()) {
      throw new InvalidArgumentException("the list of nodes is empty; name at least one");
    }
    Set<String> names = new HashSet<>();
    for (Node node : nodes) {
      if (node.name().isEmpty() || !names.add(node.name())) {
        throw new InvalidArgumentException(
            "a node has the name '%s'; give each node a name of its own".formatted(node.name()));
      }
    }
    return new NodeConnections(nodes, true);
  }

  public List<Node> nodes() {
    return nodes;
  }

  /**
   * Reaches every node, and returns them in their order.
   *
   * @throws SnbException naming each node that does not answer
   */
  public List<ConnectedNode> connect() {
    List<ConnectedNode> connected = new ArrayList<>();
    List<SnbException> silences = new ArrayList<>();
    for (Node node : nodes) {
      String label = nodes.size() == 1 ? "" : node.name();
      try {
        Backend backend = node.connect().get();
        opened.add(backend);
        connected.add(new ConnectedNode(node, label, backend, backend.info(), new LongAdder()));
      } catch (UnavailableException e) {
        silences.add(NodeNames.at(label, e));
      } catch (RuntimeException e) {
        throw NodeNames.at(label, e);
      }
    }
    if (!silences.isEmpty()) {
      throw new UnavailableException(
          silences.stream().map(SnbException::getMessage).collect(Collectors.joining("; ")),
          silences.get(0));
    }
    if (connected.stream().allMatch(ConnectedNode::readOnly)) {
      throw new InvalidArgumentException("every node is read-only; add one that takes writes");
    }
    return connected;
  }

  @Override
  public void close() {
    if (ownsBackends) {
      opened.forEach(Backend::close);
    }
  }
}
