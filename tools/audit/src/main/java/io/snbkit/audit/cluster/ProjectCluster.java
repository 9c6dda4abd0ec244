package io.snbkit.audit.cluster;

import io.snbkit.acid.Crashable;
import io.snbkit.acid.crash.ServerProcess;
import io.snbkit.files.process.ProcessTree;
import io.snbkit.files.process.ShellCommand;
import io.snbkit.queries.Project;
import io.snbkit.sdk.Backend;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Starts and kills all the nodes of a project at once. */
final class ProjectCluster implements Crashable {
  private final Supplier<Backend> connect;
  private final List<ProjectNodeControl> nodes;
  private final Optional<ServerProcess> jointStart;
  private final Optional<ShellCommand> killCommand;
  private final Path killLog;

  ProjectCluster(
      Project project, List<ProjectNodeControl> nodes, Supplier<Backend> connect, Path logFolder) {
    this.connect = connect;
    this.nodes = nodes;
    killCommand = project.killCommand();
    killLog = logFolder.resolve(ClusterTarget.logOf("all.kill"));
    Path log = logFolder.resolve(ClusterTarget.logOf("all.start"));
    jointStart =
        project
            .startCommand()
            .filter(unused -> project.startsNodesJointly())
            .map(start -> ServerProcess.ofShell(start, Optional.empty(), log, connect));
  }

  /** Returns the command that starts every node, if the project has one beside the nodes' own. */
  Optional<ServerProcess> jointStart() {
    return jointStart;
  }

  /** Returns the commands that a start of all nodes runs, or none if a node would be left out. */
  List<ServerProcess> starts() {
    List<ServerProcess> own = nodes.stream().flatMap(node -> node.server().stream()).toList();
    return jointStart.map(List::of).orElse(own.size() == nodes.size() ? own : List.of());
  }

  @Override
  public void start() {
    starts().forEach(ServerProcess::launch);
  }

  @Override
  public Backend connect() {
    return connect.get();
  }

  /** No node may outlive another for long, or it could save what the others have lost. */
  @Override
  public void kill() {
    if (killCommand.isPresent()) {
      ProjectNodeControl.runKill(killCommand.get(), killLog);
      return;
    }
    ProcessTree.kill(
        Stream.concat(
                jointStart.flatMap(ServerProcess::root).stream(),
                nodes.stream().flatMap(node -> node.process().stream()))
            .toList());
    nodes.forEach(ProjectNodeControl::runKillCommand);
  }

  @Override
  public List<String> survivors() {
    return killCommand.isPresent()
        ? List.of()
        : starts().stream().flatMap(start -> start.survivors().stream()).toList();
  }

  @Override
  public String lastOutput() {
    return starts().stream()
        .max(Comparator.comparing(start -> start.startFailure().isPresent()))
        .map(ServerProcess::lastOutput)
        .orElse("");
  }

  @Override
  public Optional<String> startFailure() {
    return starts().stream().flatMap(start -> start.startFailure().stream()).findFirst();
  }
}
