package io.snbkit.acid.internal.durability;

import io.snbkit.acid.internal.durability.WriteRoute.State;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.calls.BackendThreads;
import io.snbkit.sdk.concurrent.Futures;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds out which nodes take updates, before a kill and again after it. */
final class WriteRoutes implements AutoCloseable {
  private static final Duration POLL = Duration.ofMillis(2);

  /**
   * The pause between two trials is this many times shorter than the outage so far. So a long
   * outage uses up few updates, and its end is still found to within that share.
   */
  private static final int PAUSES_IN_AN_OUTAGE = 20;

  private final BackendThreads threads = new BackendThreads();
  private final List<WriteRoute> routes;
  private final WriteRoute first;
  private final AtomicInteger turn = new AtomicInteger();
  private volatile boolean replicasMayTakeOver;
  private volatile boolean stopped;

  WriteRoutes(List<WatchedNode> entries) {
    routes = entries.stream().map(node -> new WriteRoute(node, threads)).toList();
    // An earlier run may have left the roles swapped, which a node can say itself.
    Predicate<WatchedNode> writable =
        node -> node.description().filter(info -> !info.topology().readOnly()).isPresent();
    List<WriteRoute> writers =
        Stream.of(writable.and(WatchedNode::isMeantForWrites), writable)
            .map(rule -> routes.stream().filter(route -> rule.test(route.node)).toList())
            .filter(found -> !found.isEmpty())
            .findFirst()
            .orElse(routes.subList(0, 1));
    first = writers.get(0);
    try {
      writers.forEach(WriteRoute::invite);
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  /** Returns the route of the reads, which stay on one node so that they never go back in time. */
  WriteRoute first() {
    return first;
  }

  BackendInfo describe() {
    return first.call(Backend::info);
  }

  /** Waits until a route can take an update. One that awaits its trial comes first. */
  List<WriteRoute> awaitUsable() {
    while (!stopped) {
      List<WriteRoute> usable = new ArrayList<>(in(State.AWAITS_TRIAL, State.OPEN));
      if (!usable.isEmpty()) {
        Collections.rotate(usable, -turn.getAndIncrement());
        List<WriteRoute> invited = in(State.AWAITS_TRIAL);
        usable.sort(Comparator.comparing(route -> !invited.contains(route)));
        return usable;
      }
      Futures.sleep(POLL);
    }
    throw new UnavailableException("the load has been stopped");
  }

  private List<WriteRoute> in(State... states) {
    return routes.stream().filter(route -> List.of(states).contains(route.state())).toList();
  }

  /** Returns the nodes whose last update was acknowledged. */
  List<WatchedNode> writing() {
    return in(State.OPEN).stream().map(route -> route.node).toList();
  }

  boolean areAllShut() {
    return in(State.SHUT).size() == routes.size();
  }

  boolean hasTrialsLeft() {
    return !in(State.AWAITS_TRIAL, State.ON_TRIAL).isEmpty();
  }

  /** Begins to give each shut route new trials. */
  @SuppressWarnings("FutureReturnValueIgnored") // The work ends only with the load.
  void keepTrying(ServiceClock clock) {
    routes.forEach(route -> threads.run(() -> keepTrying(route, clock)));
  }

  private void keepTrying(WriteRoute route, ServiceClock clock) {
    while (!stopped) {
      Futures.sleep(WatchedNode.POLL.plus(clock.outage().dividedBy(PAUSES_IN_AN_OUTAGE)));
      // An unguarded replica would take an update too, which would then be on no other node.
      boolean wanted = route.node.isMeantForWrites() || (replicasMayTakeOver && areAllShut());
      if (wanted && route.state() == State.SHUT) {
        route.inviteIfWritable();
      }
    }
  }

  void died(List<WatchedNode> dead) {
    routes.stream().filter(route -> dead.contains(route.node)).forEach(WriteRoute::died);
  }

  /** Lets a replica have trials too, as long as no other node takes updates. */
  void letReplicasTakeOver() {
    replicasMayTakeOver = true;
  }

  /** Frees the writers that wait for a route. The calls under way go on. */
  void stop() {
    stopped = true;
  }

  @Override
  public void close() {
    stop();
    routes.forEach(WriteRoute::close);
    threads.close();
  }
}
