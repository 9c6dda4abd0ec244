package io.snbkit.acid.internal.durability;

import io.snbkit.acid.Crashable;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.calls.BackendThreads;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.concurrent.Futures;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;

/** Starts and kills a server, and believes neither before its nodes show it. */
record WatchedServer(Crashable server) {
  private static final Duration TIME_TO_DIE = Duration.ofSeconds(5);

  /** A survivor may hang until the cluster has noticed the death, so it is not waited for. */
  private static final Duration TIME_FOR_OTHER_DEATHS = Duration.ofSeconds(1);

  /** Starts the server, and returns how long it took to be ready, if that was within the time. */
  Optional<Duration> start(Duration time, BooleanSupplier ready) {
    long start = System.nanoTime();
    server.start();
    while (!ready.getAsBoolean()) {
      Optional<String> reason = server.startFailure();
      if (reason.isPresent()) {
        throw failure("the server did not start: " + reason.get());
      }
      if (System.nanoTime() - start >= time.toNanos()) {
        return Optional.empty();
      }
      Futures.sleep(WatchedNode.POLL);
    }
    return Optional.of(Duration.ofNanos(System.nanoTime() - start));
  }

  /** Starts the server, and returns how long it took until all these nodes had answered. */
  Duration requireStart(Duration time, List<WatchedNode> nodes) {
    List<WatchedNode> silent = new ArrayList<>(nodes);
    return start(time, () -> haveAnswered(silent))
        .orElseThrow(() -> failure(late(silent.get(0), time)));
  }

  /** Takes the nodes that answer off the list, and tells whether none is left. */
  static boolean haveAnswered(List<WatchedNode> silent) {
    while (!silent.isEmpty() && silent.get(0).answers()) {
      silent.remove(0);
    }
    return silent.isEmpty();
  }

  static String late(WatchedNode node, Duration time) {
    return "%s did not answer within %s s of its start (%s); check its address, or raise --start-timeout"
        .formatted(title(node), time.toSeconds(), node.lastRefusal());
  }

  static String title(WatchedNode node) {
    return node.name().isEmpty() ? "the server" : "the node " + node.name();
  }

  /**
   * Kills the server, and returns those of the watched nodes that have died.
   *
   * @param all whether all of them must die, and not just any
   */
  List<WatchedNode> kill(List<WatchedNode> watched, boolean all) {
    server.kill();
    Deadline deadline = Deadline.after(TIME_TO_DIE);
    while (true) {
      List<WatchedNode> dead = dead(watched, all);
      Optional<String> sign = signOfLife(watched, dead, all);
      if (sign.isEmpty()) {
        return dead;
      }
      if (deadline.hasPassed()) {
        String command = all ? "kill command" : "--kill command";
        throw failure(
            "%s %s s after the kill, so no crash was tested; end it yourself, and give a %s that does"
                .formatted(sign.get(), TIME_TO_DIE.toSeconds(), command));
      }
      Futures.sleep(WatchedNode.POLL);
    }
  }

  private Optional<String> signOfLife(
      List<WatchedNode> watched, List<WatchedNode> dead, boolean all) {
    Optional<WatchedNode> alive = watched.stream().filter(node -> !dead.contains(node)).findFirst();
    if (alive.isEmpty()) {
      return server.survivors().stream()
          .findFirst()
          .map(survivor -> survivor + " has detached and still runs");
    }
    if (dead.isEmpty() && watched.size() > 1) {
      return Optional.of("every node still answers");
    }
    return alive.filter(unused -> all || dead.isEmpty()).map(one -> title(one) + " still answers");
  }

  /**
   * Looks at all the nodes at once, and returns those that have died.
   *
   * @param patient whether to wait for a node that hangs, although another has died
   */
  static List<WatchedNode> dead(List<WatchedNode> watched, boolean patient) {
    try (BackendThreads threads = new BackendThreads()) {
      List<CompletableFuture<Boolean>> deaths =
          watched.stream().map(node -> threads.supply(node::hasDied)).toList();
      CompletableFuture<Void> all =
          CompletableFuture.allOf(deaths.toArray(CompletableFuture<?>[]::new));
      while (!BackendThreads.endsWithin(all, WatchedNode.POLL)) {
        if (!patient && deaths.stream().anyMatch(WatchedServer::isTrue)) {
          BackendThreads.endsWithin(all, TIME_FOR_OTHER_DEATHS);
          break;
        }
      }
      return watched.stream().filter(node -> isTrue(deaths.get(watched.indexOf(node)))).toList();
    }
  }

  private static boolean isTrue(CompletableFuture<Boolean> answer) {
    return answer.isDone() && Futures.await(answer);
  }

  UnavailableException failure(String problem) {
    String output = server.lastOutput();
    return new UnavailableException(
        output.isEmpty() ? problem : problem + "; the last output was: " + output);
  }
}
