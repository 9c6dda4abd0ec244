package io.snbkit.acid.internal.faults;

import io.snbkit.acid.Crashable;
import io.snbkit.acid.Fault;
import io.snbkit.acid.NodeControl;
import io.snbkit.acid.internal.run.TestedNode;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.calls.BackendThreads;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.spi.Failures;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Causes and heals one fault. The controls of several nodes run at the same time, since a node may
 * wait for its peers, and one that fails keeps no other from running.
 *
 * @param whole stands in for the nodes' controls, if all of them are killed together
 * @param limit how long a control may take, after which it is interrupted
 */
record Strike(Fault kind, List<TestedNode> victims, Optional<Crashable> whole, Duration limit) {
  private static final Duration POLL = Duration.ofMillis(100);

  void inject() {
    whole.ifPresentOrElse(
        cluster -> run("the kill", List.of(cluster::kill)),
        () -> onEach("the " + kind, control -> control.inject(kind)));
  }

  void failOver() {
    onEach("the failover", NodeControl::failOver);
  }

  /** Returns once the controls have run or, after a start of the cluster, its nodes answer. */
  void heal(Predicate<TestedNode> answers) {
    whole.ifPresentOrElse(
        cluster -> run("the start", List.of(twice(() -> restart(cluster, answers)))),
        () -> onEach("the healing", control -> twice(() -> control.heal(kind)).run()));
  }

  /** A cluster that has survived its kill is left alone, since a second start could harm it. */
  private void restart(Crashable cluster, Predicate<TestedNode> answers) {
    if (victims.stream().allMatch(answers)) {
      return;
    }
    cluster.start();
    while (!victims.stream().allMatch(answers)) {
      Optional<String> failure = cluster.startFailure();
      if (failure.isPresent()) {
        throw new UnavailableException(failure.get() + ": " + cluster.lastOutput());
      }
      Futures.sleep(POLL);
    }
  }

  /** Ctrl-C on a terminal also ends the command that happens to be running. */
  private static Runnable twice(Runnable healing) {
    return () -> {
      try {
        healing.run();
      } catch (RuntimeException first) {
        Futures.requireNotInterrupted();
        healing.run();
      }
    };
  }

  private void onEach(String name, Consumer<NodeControl> call) {
    run(name, victims.stream().<Runnable>map(node -> () -> call.accept(node.control())).toList());
  }

  private void run(String name, List<Runnable> tasks) {
    String what =
        name + " of " + String.join(" + ", victims.stream().map(TestedNode::name).toList());
    ExecutorService threads = Executors.newCachedThreadPool(Futures.daemons("snbkit-control"));
    try {
      List<Future<?>> calls = tasks.stream().<Future<?>>map(threads::submit).toList();
      Deadline deadline = Deadline.after(limit);
      if (!calls.stream().allMatch(call -> BackendThreads.endsWithin(call, deadline.left()))) {
        throw new UnavailableException("it did not end within " + limit.toSeconds() + " s");
      }
      calls.forEach(Futures::await);
    } catch (RuntimeException e) {
      String reason = e instanceof SnbException ? e.getMessage() : Failures.reason(e);
      throw new UnavailableException("%s failed: %s".formatted(what, reason), e);
    } finally {
      threads.shutdownNow();
    }
  }
}
