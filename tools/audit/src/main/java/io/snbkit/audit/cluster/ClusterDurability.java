package io.snbkit.audit.cluster;

import io.snbkit.acid.Crashable;
import io.snbkit.acid.Durability;
import io.snbkit.acid.DurabilityResult;
import io.snbkit.acid.Node;
import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.queries.Project;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.cluster.HostLists;
import io.snbkit.sdk.providers.Providers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Runs the durability check on the nodes that a command names.
 *
 * @param settings the backend's settings
 * @param folder takes the journals and the output of the nodes' commands
 */
public record ClusterDurability(
    Durability check, Map<String, String> settings, Path folder, Progress progress) {
  /** Asks for a crash of all the nodes at once. */
  public static final String ALL = "all";

  /** Asks for a crash of one node that takes updates. */
  public static final String ONE = "one";

  /** Tells whether the target is a project with the keys of nodes. */
  public static boolean namesNodes(String target, Map<String, String> settings) {
    return ClusterTarget.projectAt(target, settings).filter(Project::namesNodes).isPresent();
  }

  /**
   * Tests a project's nodes, and leaves them running or stopped as they were found. A database
   * without a graph is loaded first, if snbkit can load it.
   *
   * @param victim {@link #ALL}, {@link #ONE} or a node's name. The default is all the nodes, if the
   *     project can start them all.
   * @param reload whether to replace a graph that the database holds
   */
  public DurabilityResult onProject(
      String project, Optional<String> victim, Dataset dataset, boolean reload, Duration start) {
    try (ClusterTarget cluster = ClusterTarget.of(List.of(project), List.of(), settings, folder)) {
      List<Node> nodes = cluster.nodes();
      String aim = victim.orElse(cluster.whole().isPresent() ? ALL : ONE);
      requireAim(aim, cluster, project);
      Optional<BulkLoader> loader = loader(project, reload);
      cluster.ensureRunning(start, progress);
      Map<String, String> loading = new HashMap<>(settings);
      loading.put(reload ? BulkLoader.REPLACE : BulkLoader.IF_EMPTY, "true");
      loader.ifPresent(own -> own.load(project, loading, dataset, progress));
      return switch (aim) {
        case ALL -> check.crashAll(cluster.whole().orElseThrow(), nodes, folder, progress);
        case ONE -> check.crashOne(nodes, folder, progress);
        default -> check.crashNode(nodes, aim, folder, progress);
      };
    }
  }

  /** A cluster is slow to start, so a wrong name is refused before that. */
  private static void requireAim(String aim, ClusterTarget cluster, String project) {
    List<String> names = cluster.nodes().stream().map(Node::name).toList();
    if (aim.equals(ALL) && cluster.whole().isEmpty()) {
      throw new InvalidArgumentException(
          "snbkit cannot start all the nodes of %s; add start=COMMAND or node.start=COMMAND to its %s"
              .formatted(project, Project.FILE));
    }
    if (!aim.equals(ALL) && !aim.equals(ONE) && !names.contains(aim)) {
      throw new InvalidArgumentException(
          "%s has no node '%s'; give --crash %s, %s or one of: %s"
              .formatted(project, aim, ALL, ONE, String.join(", ", names)));
    }
  }

  private Optional<BulkLoader> loader(String project, boolean reload) {
    if (Providers.of(project, settings) instanceof BulkLoader loader
        && loader.canLoad(project, settings)) {
      return Optional.of(loader);
    }
    if (reload) {
      throw new InvalidArgumentException(
          "snbkit cannot load %s; add load=COMMAND to its %s, or leave out --reload"
              .formatted(project, Project.FILE));
    }
    return Optional.empty();
  }

  /** Tests a server that the user's commands start and kill, and that may be a cluster. */
  public DurabilityResult onUrls(Crashable server, List<String> targets, List<String> replicas) {
    if (targets.size() + replicas.size() > 1) {
      return check.crash(server, nodes(targets, replicas), folder, progress);
    }
    // The updates take the way of the user's clients, and the hosts are only watched and read.
    List<String> hosts = HostLists.split(targets.get(0), settings);
    return check.crash(
        server, hosts.size() > 1 ? nodes(List.of(), hosts) : List.of(), folder, progress);
  }

  private List<Node> nodes(List<String> targets, List<String> replicas) {
    try (ClusterTarget cluster = ClusterTarget.of(targets, replicas, settings, folder)) {
      return cluster.nodes();
    }
  }
}
