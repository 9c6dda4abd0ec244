package io.snbkit.cli;

import io.snbkit.acid.Crashable;
import io.snbkit.acid.Node;
import io.snbkit.acid.crash.CrashDefaults;
import io.snbkit.audit.cluster.ClusterTarget;
import io.snbkit.cli.options.BackendOptions;
import io.snbkit.dataset.Progress;
import io.snbkit.files.ScratchFolder;
import io.snbkit.sdk.Backend;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The options that name the nodes of one database. */
final class NodeOptions {
  @Option(
      names = "--target",
      paramLabel = "URL",
      description =
          Subcommand.TARGET
              + " Repeat it for each node of a cluster, unless a project names the nodes.")
  List<String> targets = new ArrayList<>();

  @Option(
      names = "--replica",
      paramLabel = "URL",
      description =
          "A further node, which gets only transactions that write nothing. Use it for a replica"
              + " that cannot say that it is read-only.")
  List<String> replicas = new ArrayList<>();

  /**
   * Does the work on the nodes. A project's nodes that had to be started are stopped again.
   *
   * @param firstOpened gets the backend of the first node, once the work opens it
   * @param work also gets what kills and starts all the nodes together, if the project can
   */
  <T> T use(
      BackendOptions backends,
      Progress progress,
      Consumer<Backend> firstOpened,
      BiFunction<List<Node>, Optional<Crashable>, T> work) {
    // Finding a provider also keeps what a vendor's code prints apart from the results.
    Stream.concat(targets.stream(), replicas.stream()).forEach(backends.access::provider);
    try (ScratchFolder logs = new ScratchFolder();
        ClusterTarget cluster =
            ClusterTarget.of(targets, replicas, backends.settings(), logs.path)) {
      cluster.ensureRunning(Duration.ofSeconds(CrashDefaults.START_SECONDS), progress);
      List<Node> nodes = new ArrayList<>(cluster.nodes());
      Node first = nodes.get(0);
      Supplier<Backend> connect =
          () -> {
            Backend backend = first.connect().get();
            firstOpened.accept(backend);
            return backend;
          };
      nodes.set(0, new Node(first.name(), connect, first.readOnly(), first.control()));
      return work.apply(nodes, cluster.whole());
    }
  }
}
