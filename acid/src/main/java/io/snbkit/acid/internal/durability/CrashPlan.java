package io.snbkit.acid.internal.durability;

import static java.util.Comparator.comparingInt;

import io.snbkit.acid.Crashable;
import io.snbkit.acid.Fault;
import io.snbkit.acid.Node;
import io.snbkit.acid.NodeControl;
import io.snbkit.acid.crash.PoweredServer;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.UnavailableException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says which nodes a durability check knows, and what each of its rounds kills. */
public final class CrashPlan implements AutoCloseable {
  /**
   * The kill of one round.
   *
   * @param server kills and restarts the victims
   * @param victims the nodes that must die, or none if only the kill itself can tell
   * @param failOver appoints a successor
   */
  record Strike(Crashable server, List<WatchedNode> victims, Runnable failOver) {}

  private enum Aim {
    UNKNOWN,
    ALL,
    ONE
  }

  private final Aim aim;
  private final Optional<Crashable> server;
  private final Optional<String> victimName;
  private final List<WatchedNode> nodes;
  private final List<WatchedNode> entries;
  private final List<WatchedNode> earlierVictims = new ArrayList<>();

  private CrashPlan(
      Aim aim, Optional<Crashable> server, List<Node> given, Optional<String> victimName) {
    this.aim = aim;
    this.server = server;
    this.victimName = victimName;
    if (given.stream().map(Node::name).distinct().count() < given.size()) {
      throw new InvalidArgumentException("two nodes have the same name; give each its own");
    }
    List<WatchedNode> named = given.stream().map(WatchedNode::new).toList();
    boolean throughServer = server.isPresent() && given.stream().allMatch(Node::readOnly);
    entries =
        throughServer
            ? List.of(new WatchedNode(new Node("", server.get()::connect, false, NodeControl.NONE)))
            : named;
    nodes = named.isEmpty() ? entries : named;
  }

  /** Plans to start the server, and to kill whatever its kill ends. */
  public static CrashPlan ofServer(Crashable server, List<Node> nodes) {
    List<Node> watched = nodes.stream().map(node -> watchedBy(server, node)).toList();
    return new CrashPlan(Aim.UNKNOWN, Optional.of(server), watched, Optional.empty());
  }

  private static Node watchedBy(Crashable server, Node node) {
    return server instanceof PoweredServer powered
        ? new Node(
            node.name(), () -> powered.watch(node.connect().get()), node.readOnly(), node.control())
        : node;
  }

  /** Plans to kill every node of a running cluster at once. */
  public static CrashPlan ofAllNodes(Crashable cluster, List<Node> nodes) {
    return new CrashPlan(Aim.ALL, Optional.of(cluster), nodes, Optional.empty());
  }

  /** Plans to kill the named node of a running cluster, or else its writable nodes in turn. */
  public static CrashPlan ofOneNode(List<Node> nodes, Optional<String> name) {
    requireVictim(nodes, name);
    return new CrashPlan(Aim.ONE, Optional.empty(), nodes, name);
  }

  private static void requireVictim(List<Node> nodes, Optional<String> name) {
    if (nodes.size() < 2) {
      throw new InvalidArgumentException(
          "a failover needs two nodes or more; name the others too, or crash the whole server");
    }
    List<Node> candidates =
        nodes.stream()
            .filter(node -> name.map(node.name()::equals).orElse(!node.readOnly()))
            .toList();
    if (candidates.isEmpty()) {
      String names = nodes.stream().map(Node::name).collect(Collectors.joining(", "));
      throw new InvalidArgumentException(
          name.map(own -> "there is no node '%s'; give one of: %s".formatted(own, names))
              .orElse("every node is read-only; name the one that takes updates too"));
    }
    if (candidates.stream().noneMatch(CrashPlan::canBeKilled)) {
      throw new InvalidArgumentException(cannotKill(candidates.get(0)));
    }
  }

  private static boolean canBeKilled(Node node) {
    return node.control().faults().contains(Fault.KILL);
  }

  private static String cannotKill(Node node) {
    return "snbkit cannot kill and restart the node %1$s; give it node.%1$s.start, and node.%1$s.kill or node.%1$s.pidFile"
        .formatted(node.name());
  }

  /** Returns where the updates are looked for: the named nodes, or else the server's address. */
  List<WatchedNode> nodes() {
    return nodes;
  }

  /** Returns the nodes that answered before the kill, or else the entries. */
  List<WatchedNode> observed() {
    List<WatchedNode> found =
        nodes.stream().filter(node -> node.description().isPresent()).toList();
    return found.isEmpty() ? entries : found;
  }

  /** Returns where the updates are sent: the named nodes, or else the server's address. */
  List<WatchedNode> entries() {
    return entries;
  }

  /** Returns the nodes and the entries, each once. */
  List<WatchedNode> addresses() {
    return Stream.concat(entries.stream(), nodes.stream()).distinct().toList();
  }

  /** Returns how many nodes the cluster was known to have when it was last observed. */
  int clusterSize() {
    return Math.max(
        nodes.size(), addresses().stream().mapToInt(WatchedNode::clusterSize).max().orElse(1));
  }

  /** Returns the server that the check starts, and kills at its end. A cluster is left running. */
  Optional<Crashable> ownServer() {
    return server.filter(unused -> aim == Aim.UNKNOWN);
  }

  boolean killsAllNodes() {
    return aim == Aim.ALL;
  }

  /** Returns what crashes the whole system, unless the plan is for single nodes. */
  Optional<Crashable> server() {
    return server;
  }

  /** Chooses the next kill, given the nodes that are taking updates. */
  Strike next(List<WatchedNode> writing) {
    if (server.isPresent()) {
      return new Strike(server.get(), killsAllNodes() ? nodes : List.of(), () -> {});
    }
    if (writing.isEmpty()) {
      throw new UnavailableException("no node takes updates, so none was killed");
    }
    WatchedNode victim =
        nodes.stream()
            .filter(node -> victimName.map(node.name()::equals).orElse(writing.contains(node)))
            .filter(node -> canBeKilled(node.node))
            .min(comparingInt(earlierVictims::lastIndexOf))
            .orElseThrow(() -> new UnavailableException(cannotKill(writing.get(0).node)));
    earlierVictims.add(victim);
    Runnable failOver = writing.contains(victim) ? victim.node.control()::failOver : () -> {};
    return new Strike(new OneNode(victim.node), List.of(victim), failOver);
  }

  private record OneNode(Node node) implements Crashable {
    @Override
    public void start() {
      node.control().heal(Fault.KILL);
    }

    @Override
    public Backend connect() {
      return node.connect().get();
    }

    @Override
    public void kill() {
      node.control().inject(Fault.KILL);
    }
  }

  @Override
  public void close() {
    addresses().forEach(WatchedNode::close);
  }
}
