package io.snbkit.acid.internal.run;

import io.snbkit.acid.Node;
import io.snbkit.acid.NodeResult;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import java.util.concurrent.atomic.LongAdder;

/**
 * Holds a node that has answered, with the backend on it.
 *
 * @param label the node's name in a cluster, and empty if the run has no other node
 * @param sent counts the transactions that the tests have sent to the node
 */
public record ConnectedNode(
    Node node, String label, Backend backend, BackendInfo info, LongAdder sent) {
  /** A run's only node gets the writes whatever it says, and its refusal is then the result. */
  public boolean readOnly() {
    return !label.isEmpty() && (node.readOnly() || info.topology().readOnly());
  }

  public NodeResult result() {
    return new NodeResult(node.name(), readOnly(), sent.sum());
  }
}
