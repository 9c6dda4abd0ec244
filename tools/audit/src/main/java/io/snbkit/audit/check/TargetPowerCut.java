package io.snbkit.audit.check;

import io.snbkit.acid.Crashable;
import io.snbkit.acid.Durability;
import io.snbkit.acid.DurabilityResult;
import io.snbkit.acid.Node;
import io.snbkit.acid.crash.ServerProcess;
import io.snbkit.audit.cluster.ClusterDurability;
import io.snbkit.audit.cluster.ClusterTarget;
import io.snbkit.audit.power.DiskServer;
import io.snbkit.audit.power.PowerCutServer;
import io.snbkit.audit.power.ScratchDisk;
import io.snbkit.audit.reference.ReferenceCrash;
import io.snbkit.audit.reference.ReferenceRoute;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.files.process.ShellCommand;
import io.snbkit.queries.Project;
import io.snbkit.sdk.BackendProvider;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Runs the durability check with the database on a scratch disk, whose power each round cuts.
 *
 * @param disk is empty, and is closed by the caller
 * @param folder takes the journals and the server's output
 */
public record TargetPowerCut(
    Durability check,
    Dataset dataset,
    ScratchDisk disk,
    Duration startTimeout,
    Path folder,
    Consumer<String> narration,
    Progress progress) {
  /**
   * Tests a server with the commands of the command line.
   *
   * @param urls the writable nodes, of which {@code named} is the first
   */
  public DurabilityResult run(
      CheckTarget named,
      String start,
      Optional<String> kill,
      List<String> urls,
      List<String> replicas) {
    CheckTarget target = onDisk(named);
    Function<String, ShellCommand> shell = line -> new ShellCommand(line, Path.of(""), variables());
    try (ServerProcess server =
        ServerProcess.ofShell(shell.apply(start), kill.map(shell), log(), target::open)) {
      return new ClusterDurability(check, target.settings(), folder, progress)
          .onUrls(powered(target, server, List.of()), urls, replicas);
    }
  }

  /** Tests a project that has a start command, or else an engine with local files. */
  public DurabilityResult run(CheckTarget named, ReferenceRoute via) {
    CheckTarget target = onDisk(named);
    if (!target.hasStartCommand()) {
      FirstStart.load(target, hasFilesOnDisk(target), dataset, narration, progress);
      return serve(target, via);
    }
    if (target.namesNodes()) {
      try (ClusterTarget cluster = target.nodes(folder)) {
        Crashable all = powered(target, cluster.whole().orElseThrow(), cluster.nodes());
        return check.crash(all, cluster.nodes(), folder, progress);
      }
    }
    try (ServerProcess server = target.server(dataset, log())) {
      return check.crash(powered(target, server, List.of()), folder, progress);
    }
  }

  /** Refuses files that lie elsewhere, before a load could touch them. */
  private boolean hasFilesOnDisk(CheckTarget target) {
    Optional<LocalFiles> files = target.localFiles();
    if (files.isPresent() && !disk.contains(files.get().path())) {
      throw new InvalidArgumentException(
          "%s is not on the scratch disk, so a power cut would not reach it; name a path in %s"
              .formatted(files.get().path(), disk.folder()));
    }
    if (files.isEmpty() && target.location() != BackendProvider.Location.LOCAL_FILES) {
      throw new InvalidArgumentException(
          TargetCrash.obstacle(target).orElseThrow() + ". Or give --start COMMAND");
    }
    return files.isPresent() || target.followsDisk();
  }

  /** Tests an engine whose loaded files are on the disk, behind snbkit's own server. */
  DurabilityResult serve(CheckTarget named, ReferenceRoute via) {
    CheckTarget target = onDisk(named);
    return ReferenceCrash.withServer(
        target.url(),
        target.settings(),
        variables(),
        via,
        folder,
        process -> {
          DiskServer server = new DiskServer(process, List.of(), disk, startTimeout);
          return check.crash(new PowerCutServer(server, server::start), folder, progress);
        });
  }

  private Crashable powered(CheckTarget target, Crashable commands, List<Node> nodes) {
    DiskServer server = new DiskServer(commands, nodes, disk, startTimeout);
    return new PowerCutServer(server, new FirstStart(server, target, dataset, narration, progress));
  }

  private CheckTarget onDisk(CheckTarget target) {
    Map<String, String> settings = new HashMap<>(target.settings());
    settings.putAll(variables());
    return new CheckTarget(target.url(), settings);
  }

  private Map<String, String> variables() {
    Map<String, String> variables = new HashMap<>(disk.variables());
    variables.put(Project.DATA_VARIABLE, Project.dataFolder(dataset).toString());
    return variables;
  }

  private Path log() {
    return folder.resolve(ReferenceCrash.SERVER_LOG);
  }
}
