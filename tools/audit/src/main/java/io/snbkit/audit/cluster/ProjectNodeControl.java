package io.snbkit.audit.cluster;

import io.snbkit.acid.Fault;
import io.snbkit.acid.NodeControl;
import io.snbkit.acid.crash.ServerProcess;
import io.snbkit.files.process.ProcessTree;
import io.snbkit.files.process.ShellCommand;
import io.snbkit.queries.NodeKey;
import io.snbkit.queries.ProjectNode;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Futures;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Controls a node with its project's commands and, where one is missing, with signals. */
final class ProjectNodeControl implements NodeControl {
  private static final Duration RESTART_TIMEOUT = Duration.ofMinutes(2);

  private final ProjectNode node;
  private final Supplier<Backend> connect;
  private final NodeControl withoutCommand;
  private final Path log;
  private final Optional<ServerProcess> server;
  private List<ProcessHandle> paused = List.of();

  ProjectNodeControl(
      ProjectNode node, Supplier<Backend> connect, NodeControl withoutCommand, Path logFolder) {
    this.withoutCommand = withoutCommand;
    this.node = node;
    this.connect = connect;
    log = logFolder.resolve(ClusterTarget.logOf(node.name() + ".command"));
    Path output = logFolder.resolve(ClusterTarget.logOf(node.name() + ".start"));
    server =
        node.command(NodeKey.START)
            .map(start -> ServerProcess.ofShell(start, Optional.empty(), output, connect));
  }

  /** Returns the node's start command, which may not have run. */
  Optional<ServerProcess> server() {
    return server;
  }

  @Override
  public Set<Fault> faults() {
    boolean local = node.pidFile().isPresent() || process().isPresent();
    Set<Fault> faults = EnumSet.noneOf(Fault.class);
    if (server.isPresent() && (has(NodeKey.KILL) || local)) {
      faults.add(Fault.KILL);
    }
    if (has(NodeKey.PAUSE) ? has(NodeKey.RESUME) : local) {
      faults.add(Fault.PAUSE);
    }
    if (has(NodeKey.ISOLATE)
        ? has(NodeKey.HEAL)
        : withoutCommand.faults().contains(Fault.ISOLATE)) {
      faults.add(Fault.ISOLATE);
    }
    return faults;
  }

  private boolean has(NodeKey command) {
    return node.command(command).isPresent();
  }

  /** Returns the node's process on this machine, if it runs and snbkit knows it. */
  Optional<ProcessHandle> process() {
    return node.pidFile().flatMap(PidFile::process).or(() -> server.flatMap(ServerProcess::root));
  }

  private ProcessHandle requireProcess() {
    return process()
        .orElseThrow(
            () ->
                new UnavailableException(
                    "snbkit knows no running process of the node %s; check %s"
                        .formatted(node.name(), NodeKey.PID_FILE.of(node.name()))));
  }

  @Override
  public synchronized void inject(Fault fault) {
    switch (fault) {
      case KILL -> {
        if (has(NodeKey.KILL)) {
          runKillCommand();
        } else {
          ProcessTree.kill(List.of(requireProcess()));
        }
      }
      case PAUSE -> {
        if (has(NodeKey.PAUSE)) {
          run(NodeKey.PAUSE);
        } else {
          paused = ProcessTree.pause(List.of(requireProcess()));
        }
      }
      case ISOLATE -> {
        if (has(NodeKey.ISOLATE)) {
          run(NodeKey.ISOLATE);
        } else {
          withoutCommand.inject(fault);
        }
      }
    }
  }

  void runKillCommand() {
    node.command(NodeKey.KILL).ifPresent(command -> runKill(command, log));
  }

  /** Whether a kill command worked is judged by the node's silence, and not by its exit code. */
  static void runKill(ShellCommand command, Path log) {
    try {
      command.run("the kill command", log, line -> {});
    } catch (UnavailableException e) {
      Futures.requireNotInterrupted();
    }
  }

  @Override
  public synchronized void heal(Fault fault) {
    switch (fault) {
      case KILL -> restart();
      case PAUSE -> {
        ProcessTree.resume(paused);
        paused = List.of();
        if (has(NodeKey.PAUSE)) {
          run(NodeKey.RESUME);
        }
      }
      case ISOLATE -> {
        if (has(NodeKey.ISOLATE)) {
          run(NodeKey.HEAL);
        } else {
          withoutCommand.heal(fault);
        }
      }
    }
  }

  /** A node that has survived its kill is left alone, since a second start would fail. */
  private void restart() {
    ServerProcess own = server.orElseThrow();
    try (NodeProbe probe = new NodeProbe(node.name(), connect)) {
      if (!probe.answers()) {
        own.launch();
        probe.await(RESTART_TIMEOUT, own, own::hasDetached);
      }
    }
  }

  @Override
  public void failOver() {
    run(NodeKey.FAILOVER);
  }

  private void run(NodeKey key) {
    node.command(key)
        .ifPresent(command -> command.run("the command " + key.of(node.name()), log, line -> {}));
  }
}
