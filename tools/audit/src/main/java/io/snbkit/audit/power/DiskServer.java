package io.snbkit.audit.power;

import io.snbkit.acid.Crashable;
import io.snbkit.acid.Node;
import io.snbkit.audit.cluster.NodeProbe;
import io.snbkit.files.process.ProcessTree;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Deadline;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Starts and kills a server that keeps its data on a scratch disk, and leaves the power alone. */
public final class DiskServer {
  private static final Duration TIME_TO_DIE = Duration.ofSeconds(5);

  final Crashable commands;
  final ScratchDisk disk;

  private final List<Supplier<Backend>> addresses;
  private final Duration startTimeout;
  private boolean hasLaunched;

  /** Takes the nodes that a start must bring up, or none for a single server. */
  public DiskServer(Crashable commands, List<Node> nodes, ScratchDisk disk, Duration startTimeout) {
    addresses =
        nodes.isEmpty() ? List.of(commands::connect) : nodes.stream().map(Node::connect).toList();
    this.commands = commands;
    this.disk = disk;
    this.startTimeout = startTimeout;
  }

  /** Tells whether any node answers. */
  public boolean answers() {
    return addresses.stream().anyMatch(DiskServer::answers);
  }

  private static boolean answers(Supplier<Backend> address) {
    try (NodeProbe probe = NodeProbe.ofServer(address)) {
      return probe.answers();
    }
  }

  /** Starts the server, and waits until it describes itself, for which it needs no graph. */
  public void start() {
    launch();
    await(commands);
  }

  void launch() {
    hasLaunched = true;
    commands.start();
  }

  /** Waits for an answer of every node, or until {@code start} reports a failure. */
  void await(Crashable start) {
    for (Supplier<Backend> address : addresses) {
      try (NodeProbe probe = NodeProbe.ofServer(address)) {
        probe.await(startTimeout, start, () -> false);
      }
    }
  }

  /** Waits until the commands have done all their work, and the server answers after that. */
  public void awaitRest() {
    new StartActivity(disk).awaitRest();
    await(commands);
  }

  /** Returns the reason why the last start can no longer succeed. */
  public Optional<String> startFailure() {
    return commands.startFailure();
  }

  /** Tells whether the start command is still running, and so has not detached the server. */
  public boolean runsInForeground() {
    return ProcessHandle.current().children().anyMatch(disk.users.started()::contains);
  }

  /** Kills the server after {@code first}, even if that fails. */
  void killAfter(Runnable first) {
    if (!hasLaunched) {
      return;
    }
    // A server may end by itself on a dead disk. Its children then belong to nobody, and its pid
    // file blocks the next start until it has been reaped. So they are listed while it lives.
    List<ProcessHandle> holders = disk.users.startedHolders();
    // A server that has lost its environment, as under sudo, is not killed but only waited for.
    List<ProcessHandle> unknown = holders.isEmpty() ? disk.users.writers() : List.of();
    try {
      first.run();
    } finally {
      runKillCommand();
      // The command cannot read a pid file on a dead disk, and so may have ended nothing.
      ProcessTree.kill(holders);
      ProcessTree.await(() -> unknown.stream().noneMatch(ProcessHandle::isAlive), TIME_TO_DIE);
    }
  }

  private void runKillCommand() {
    try {
      commands.kill();
    } catch (SnbException e) {
      // Whether the server has ended is judged by its silence.
    }
  }

  /** Kills the server, and waits until it is silent. */
  public void stop() {
    killAfter(() -> {});
    if (!Deadline.after(TIME_TO_DIE).await(() -> !answers())) {
      throw new UnavailableException(
          "the server still answers %s s after the kill; give a kill command that ends it"
              .formatted(TIME_TO_DIE.toSeconds()));
    }
  }
}
