package io.snbkit.audit.check;

import io.snbkit.acid.AcidResult;
import io.snbkit.acid.AcidSuite;
import io.snbkit.acid.Durability;
import io.snbkit.acid.DurabilityResult;
import io.snbkit.acid.Fault;
import io.snbkit.acid.Faults;
import io.snbkit.acid.Node;
import io.snbkit.audit.cluster.ClusterTarget;
import io.snbkit.audit.reference.ReferenceRoute;
import io.snbkit.sdk.Backend;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gives the steps of a check the nodes of its target, and the means to make them fail. */
final class CheckedNodes {
  /** This folder takes the journals of the failover, whose names are those of the first crash. */
  static final String FAILOVER = "durability-failover";

  private final CheckRun run;
  private volatile @Nullable ClusterTarget inUse;

  CheckedNodes(CheckRun run) {
    this.run = run;
  }

  /** Runs the suite on every node, and with whatever faults a project's nodes can suffer. */
  AcidResult acid(AcidSuite suite, Backend opened, ReferenceRoute route, boolean hasHistory) {
    if (!run.target.namesNodes() && !run.target.listsServers()) {
      return suite.run(opened, run.console.progress());
    }
    boolean wantsFaults = hasHistory && run.settings.causesFaults && run.target.namesNodes();
    return use(
        wantsFaults,
        cluster -> {
          List<Node> nodes = cluster.nodes().stream().map(node -> watched(node, route)).toList();
          boolean withFaults = wantsFaults && !faultsOf(nodes).isEmpty();
          return (withFaults ? suite.faults(Faults.ALL) : suite).run(nodes, run.console.progress());
        });
  }

  private static List<Fault> faultsOf(List<Node> nodes) {
    return nodes.stream().flatMap(node -> node.control().faults().stream()).toList();
  }

  private Node watched(Node node, ReferenceRoute route) {
    Supplier<Backend> connect = () -> route.connect(() -> run.database.open(node.connect()));
    return new Node(node.name(), connect, node.readOnly(), node.control());
  }

  DurabilityResult crashAll(Durability check) {
    return use(
        true,
        cluster ->
            check.crashAll(
                cluster.whole().orElseThrow(),
                cluster.nodes(),
                run.folder,
                run.console.progress()));
  }

  DurabilityResult crashOne(Durability check) {
    return use(
        true,
        cluster -> {
          if (!faultsOf(cluster.nodes()).contains(Fault.KILL)) {
            throw new CannotRun(
                "snbkit cannot kill and start a single node; "
                    + run.target.addKeys("node.start=COMMAND and node.kill=COMMAND"));
          }
          return check.crashOne(
              cluster.nodes(), run.folder.resolve(FAILOVER), run.console.progress());
        });
  }

  /**
   * A step that kills nodes starts them itself where it can, since it then knows their processes.
   * It stops them again, and the next step starts the cluster as after any other crash.
   */
  private <T> T use(boolean killsNodes, Function<ClusterTarget, T> work) {
    if (killsNodes && run.server.canRestart()) {
      run.server.stop();
    }
    try (ClusterTarget cluster = run.target.nodes(run.folder)) {
      inUse = cluster;
      if (killsNodes) {
        cluster.ensureRunning(run.settings.startTimeout, run.console.progress());
      }
      return work.apply(cluster);
    }
  }

  /** Stops what a step has started, in case the step was given up before it could. */
  void release() {
    Optional.ofNullable(inUse).ifPresent(ClusterTarget::close);
  }
}
