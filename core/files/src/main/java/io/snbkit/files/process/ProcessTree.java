package io.snbkit.files.process;

import io.snbkit.sdk.concurrent.Deadline;
import java.io.IOException;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Kills or pauses processes with all their descendants. */
public final class ProcessTree {
  private static final Duration TIMEOUT = Duration.ofSeconds(5);

  private ProcessTree() {}

  public static void kill(Process root) {
    if (root.isAlive()) {
      kill(List.of(root.toHandle()));
      root.destroyForcibly();
      await(() -> !root.isAlive(), TIMEOUT);
    }
  }

  /**
   * Pauses the trees first, so that all end at one moment, and a server that forks leaves no child
   * behind. The roots go first, so that they cannot react to the death of a child.
   */
  public static void kill(List<ProcessHandle> roots) {
    boolean isLone = roots.size() == 1 && roots.get(0).children().findAny().isEmpty();
    List<ProcessHandle> all = isLone ? roots : pause(roots);
    all.forEach(ProcessHandle::destroyForcibly);
    // An orphan counts as alive until it is reaped, also for a server that checks its pid file.
    await(() -> all.stream().noneMatch(ProcessHandle::isAlive), TIMEOUT);
  }

  /** Stops the trees with SIGSTOP, and returns their processes, with the roots first. */
  public static List<ProcessHandle> pause(List<ProcessHandle> roots) {
    Set<ProcessHandle> known = new LinkedHashSet<>();
    Deadline deadline = Deadline.after(TIMEOUT);
    while (known.addAll(treesOf(roots)) && !deadline.hasPassed()) {
      signal("STOP", known);
    }
    return List.copyOf(known);
  }

  /** Lets the processes that {@link #pause} has returned go on. */
  public static void resume(List<ProcessHandle> paused) {
    signal("CONT", paused);
  }

  private static List<ProcessHandle> treesOf(List<ProcessHandle> roots) {
    return Stream.concat(roots.stream(), roots.stream().flatMap(ProcessHandle::descendants))
        .toList();
  }

  /** Uses a shell, because Java can send only SIGTERM and SIGKILL. */
  private static void signal(String name, Collection<ProcessHandle> processes) {
    String ids =
        processes.stream()
            .filter(ProcessHandle::isAlive)
            .map(one -> Long.toString(one.pid()))
            .collect(Collectors.joining(" "));
    if (ids.isEmpty()) {
      return;
    }
    try {
      Process signal =
          new ProcessBuilder("sh", "-c", "kill -" + name + " " + ids)
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      await(() -> !signal.isAlive(), TIMEOUT);
    } catch (IOException e) {
      // Without a shell, a kill still reaches every process, and a pause is seen to have no effect.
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
