package io.snbkit.audit.cluster;

import static java.util.Objects.requireNonNull;

import io.snbkit.acid.Crashable;
import io.snbkit.acid.Node;
import io.snbkit.acid.crash.ServerProcess;
import io.snbkit.dataset.Progress;
import io.snbkit.queries.Project;
import io.snbkit.queries.ProjectNode;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.cluster.HostLists;
import io.snbkit.sdk.providers.Providers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds the nodes that a command's targets name, and leaves them running or stopped as found. */
public final class ClusterTarget implements AutoCloseable {
  /** Matches the files that keep the output of the nodes' commands. */
  public static final Predicate<String> LOGS =
      Pattern.compile("node-[\\w-]+\\.(start|kill|command)\\.log").asMatchPredicate();

  private final List<Node> nodes = new ArrayList<>();
  private final Map<Node, ProjectNodeControl> controls = new LinkedHashMap<>();
  private final List<ProjectNodeControl> foundStopped = new ArrayList<>();

  /** A start also fails beside the user's own node, which was only refusing calls for a while. */
  private final List<ProjectNodeControl> failedToStart = new ArrayList<>();

  private @Nullable ProjectCluster cluster;

  private ClusterTarget() {}

  /**
   * Names the nodes, and reaches none of them. A URL is one node, and so is a project without the
   * keys of nodes. Each server in one of snbkit's own lists is a node.
   *
   * @param replicas further targets, which are known to be read-only
   * @param logFolder an existing folder for the output of the nodes' commands
   */
  public static ClusterTarget of(
      List<String> targets, List<String> replicas, Map<String, String> settings, Path logFolder) {
    ClusterTarget found = new ClusterTarget();
    List<String> all = Stream.concat(targets.stream(), replicas.stream()).toList();
    for (int i = 0; i < all.size(); i++) {
      String target = all.get(i);
      Optional<Project> project = projectAt(target, settings);
      if (project.isPresent() && all.size() == 1) {
        found.addNodesOf(project.get(), target, settings, logFolder);
      } else if (project.filter(Project::namesNodes).isPresent()) {
        throw new InvalidArgumentException(
            "%s names its own nodes; give it as the only target, and add any further node to its %s"
                .formatted(target, Project.FILE));
      } else {
        for (String url : HostLists.splitIfAlike(target, settings)) {
          found.addNodeAt(url, i >= targets.size(), settings);
        }
      }
    }
    return found;
  }

  private void addNodeAt(String url, boolean readOnly, Map<String, String> settings) {
    Supplier<Backend> connect = () -> Backends.open(url, settings);
    nodes.add(
        new Node(
            "n" + (nodes.size() + 1), connect, readOnly, OwnIsolation.at(url, settings, connect)));
  }

  static Optional<Project> projectAt(String target, Map<String, String> settings) {
    return Providers.of(target, settings).schemes().contains(Providers.PROJECT)
        ? Project.at(target).map(project -> project.onDiskOf(settings))
        : Optional.empty();
  }

  private void addNodesOf(
      Project project, String target, Map<String, String> settings, Path logFolder) {
    for (ProjectNode own : project.nodes()) {
      Map<String, String> onNode = new HashMap<>(settings);
      onNode.put(ProjectNode.SETTING, own.name());
      Supplier<Backend> connect = () -> Backends.open(target, onNode);
      ProjectNodeControl control =
          new ProjectNodeControl(
              own, connect, OwnIsolation.at(project.url(), settings, connect), logFolder);
      Node node = new Node(own.name(), connect, own.readOnly(), control);
      nodes.add(node);
      controls.put(node, control);
    }
    cluster =
        new ProjectCluster(
            project,
            List.copyOf(controls.values()),
            () -> Backends.open(target, settings),
            logFolder);
  }

  static String logOf(String name) {
    return "node-" + name + ".log";
  }

  public List<Node> nodes() {
    return List.copyOf(nodes);
  }

  /** Returns what starts and kills all the nodes at once, if the project can start them all. */
  public Optional<Crashable> whole() {
    return Optional.<Crashable>ofNullable(cluster)
        .filter(unused -> !requireNonNull(cluster).starts().isEmpty());
  }

  /**
   * Starts each node that refuses calls and has a command, and waits for it. Any other node is left
   * for the check to report.
   */
  public void ensureRunning(Duration timeout, Progress progress) {
    if (cluster == null) {
      return;
    }
    Optional<ServerProcess> joint = cluster.jointStart();
    List<Node> silent =
        controls.entrySet().stream()
            .filter(node -> joint.isPresent() || node.getValue().server().isPresent())
            .map(Map.Entry::getKey)
            .filter(ClusterTarget::refuses)
            .toList();
    boolean jointly = joint.isPresent() && silent.size() == nodes.size();
    Map<Node, ServerProcess> starts = new LinkedHashMap<>();
    for (Node node : silent) {
      ProjectNodeControl control = requireNonNull(controls.get(node));
      (jointly ? joint : control.server()).ifPresent(start -> starts.put(node, start));
      if (starts.containsKey(node)) {
        foundStopped.add(control);
      }
    }
    starts.values().stream().distinct().forEach(ServerProcess::launch);
    try {
      int done = 0;
      for (Map.Entry<Node, ServerProcess> start : starts.entrySet()) {
        progress.update("Starting nodes", done, starts.size());
        await(start.getKey(), timeout, start.getValue());
        progress.update("Starting nodes", ++done, starts.size());
      }
    } finally {
      // Ctrl-C makes a start command fail too.
      if (!Thread.currentThread().isInterrupted()) {
        starts.keySet().stream()
            .filter(node -> requireNonNull(starts.get(node)).startFailure().isPresent())
            .forEach(node -> failedToStart.add(requireNonNull(controls.get(node))));
      }
    }
  }

  /** Waits until every node answers, while a command of the caller's starts them. */
  public void await(Duration timeout, Crashable start) {
    nodes.forEach(node -> await(node, timeout, start));
  }

  private static void await(Node node, Duration timeout, Crashable start) {
    try (NodeProbe probe = new NodeProbe(node.name(), node.connect())) {
      probe.await(timeout, start, () -> false);
    }
  }

  private static boolean refuses(Node node) {
    try (NodeProbe probe = new NodeProbe(node.name(), node.connect())) {
      return probe.refuses();
    }
  }

  /** Stops the nodes that {@link #ensureRunning} found stopped, also after Ctrl-C. */
  @Override
  public synchronized void close() {
    if (cluster == null || foundStopped.isEmpty()) {
      return;
    }
    boolean interrupted = Thread.interrupted();
    try {
      // After a crash of all nodes, the joint start also holds those that were found running.
      if (foundStopped.size() == nodes.size()) {
        cluster.jointStart().ifPresent(ServerProcess::stop);
      }
      // A server gets the chance to end well before its kill command runs.
      foundStopped.forEach(node -> node.server().ifPresent(ServerProcess::stop));
      foundStopped.removeAll(failedToStart);
      if (foundStopped.size() == nodes.size()) {
        cluster.kill();
      } else {
        foundStopped.forEach(ProjectNodeControl::runKillCommand);
      }
      foundStopped.clear();
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
