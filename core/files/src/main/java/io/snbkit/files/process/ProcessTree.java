package io.snbkit.files.process;

import io.snbkit.sdk.concurrent.Deadline;
import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Kills a process with all its descendants. */
public final class ProcessTree {
  private static final Duration TIMEOUT = Duration.ofSeconds(5);

  private ProcessTree() {}

  /** The root goes first, so that it cannot react to the death of a child. */
  public static void kill(Process root) {
    if (root.isAlive()) {
      Set<ProcessHandle> descendants = frozenDescendants(root.toHandle());
      root.destroyForcibly();
      descendants.forEach(ProcessHandle::destroyForcibly);
      // An orphan counts as alive until it is reaped, also for a server that checks its pid file.
      await(
          () -> !root.isAlive() && descendants.stream().noneMatch(ProcessHandle::isAlive), TIMEOUT);
    }
  }

  /** Freezes the tree first, or a server that forks could leave its newest child behind. */
  private static Set<ProcessHandle> frozenDescendants(ProcessHandle root) {
    Set<ProcessHandle> known = new HashSet<>();
    Deadline deadline = Deadline.after(TIMEOUT);
    while (known.addAll(root.descendants().toList()) && !deadline.hasPassed()) {
      freeze(
          Stream.concat(Stream.of(root), known.stream()).filter(ProcessHandle::isAlive).toList());
    }
    return known;
  }

  /** Uses a shell, because Java cannot send SIGSTOP. */
  private static void freeze(List<ProcessHandle> processes) {
    String ids =
        processes.stream().map(one -> Long.toString(one.pid())).collect(Collectors.joining(" "));
    try {
      Process signal =
          new ProcessBuilder("sh", "-c", "kill -STOP " + ids)
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      await(() -> !signal.isAlive(), TIMEOUT);
    } catch (IOException e) {
      // Without a shell, the kill still reaches every process that was listed.
    }
  }

  /** Waits even after Ctrl-C, because the wait is then part of the clean-up. */
  public static void await(BooleanSupplier condition, Duration timeout) {
    Deadline deadline = Deadline.after(timeout);
    boolean interrupted = false;
    while (!deadline.await(condition) && Thread.interrupted()) {
      interrupted = true;
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
