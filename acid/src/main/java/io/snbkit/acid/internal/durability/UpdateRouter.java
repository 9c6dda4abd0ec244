package io.snbkit.acid.internal.durability;

import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.updates.GraphNames;
import io.snbkit.dataset.updates.UpdateDependencies;
import io.snbkit.dataset.updates.UpdateFinder;
import io.snbkit.dataset.updates.VertexKey;
import io.snbkit.journal.Journal;
import io.snbkit.sdk.AlreadyExistsException;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.ConflictException;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.Update;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Sends each update of a round at most once, to a node that has what the update refers to, and
 * writes the journal. It keeps from its callers the failures that a kill or a lagging node explain,
 * so that the load goes on. They must not send an update before the calls that create what it needs
 * have returned.
 */
final class UpdateRouter implements Backend {
  private record Creation(Update update, WriteRoute route) {}

  private final WriteRoutes routes;
  private final ServiceClock clock;
  private final GraphNames names;
  private final boolean mayLag;
  private final Backend journal;
  private final Map<Operation<?>, WriteRoute> chosen = new ConcurrentHashMap<>();
  private final Map<VertexKey, Creation> created = new ConcurrentHashMap<>();
  private final Set<VertexKey> inDoubt = ConcurrentHashMap.newKeySet();
  private final CompletableFuture<Void> stopped = new CompletableFuture<>();

  /** With {@code mayLag}, a call may reach a node that lacks what another has acknowledged. */
  UpdateRouter(
      WriteRoutes routes, ServiceClock clock, GraphNames names, boolean mayLag, Path journalFile) {
    this.routes = routes;
    this.clock = clock;
    this.names = names;
    this.mayLag = mayLag;
    journal = Journal.record(new ChosenRoute(), journalFile);
  }

  /** Stands behind the journal, which takes one backend. */
  private final class ChosenRoute implements Backend {
    @Override
    public <R> R execute(Operation<R> update) {
      return requireNonNull(chosen.get(update)).call(backend -> backend.execute(update));
    }

    @Override
    public BackendInfo info() {
      return routes.describe();
    }
  }

  @Override
  @SuppressWarnings("unchecked") // Every update returns Done.
  public <R> R execute(Operation<R> operation) {
    if (!(operation instanceof Update update)) {
      return read(operation);
    }
    UpdateDependencies dependencies = UpdateDependencies.of(update);
    Optional<WriteRoute> route =
        Collections.disjoint(inDoubt, dependencies.needs())
            ? claimRoute(dependencies.needs())
            : Optional.empty();
    if (route.isPresent() && send(update, route.get())) {
      dependencies.creates().ifPresent(key -> created.put(key, new Creation(update, route.get())));
    } else {
      dependencies.creates().ifPresent(inDoubt::add);
    }
    return (R) Done.INSTANCE;
  }

  /** The reads only keep the database busy, so a failure that is explained just ends them. */
  private <R> R read(Operation<R> read) {
    try {
      return routes.first().call(backend -> backend.execute(read));
    } catch (NotImplementedException e) {
      throw e;
    } catch (RuntimeException e) {
      if (clock.hasKillBegun() || (mayLag && e instanceof NotFoundException)) {
        Futures.awaitInterruptibly(stopped);
      }
      throw e;
    }
  }

  /**
   * Prefers the node that has created the forum or message, since no read is sure to show a forum.
   * If no node has everything yet, the update is left out, because a wait would look like an
   * outage.
   */
  private Optional<WriteRoute> claimRoute(List<VertexKey> needs) {
    List<Creation> recent = needs.stream().map(created::get).filter(Objects::nonNull).toList();
    for (boolean contested = true; contested; ) {
      contested = false;
      List<WriteRoute> usable = routes.awaitUsable();
      if (!recent.isEmpty() && usable.remove(recent.get(recent.size() - 1).route())) {
        usable.add(0, recent.get(recent.size() - 1).route());
      }
      for (WriteRoute route : usable) {
        if (recent.stream().allMatch(need -> need.route() == route || shows(route, need))) {
          if (route.claim()) {
            return Optional.of(route);
          }
          contested = true;
        }
      }
    }
    return Optional.empty();
  }

  private boolean shows(WriteRoute route, Creation need) {
    try {
      return route
          .call(backend -> new UpdateFinder(backend).find(need.update(), names))
          .map(found -> found.state() == Presence.State.WHOLE)
          .orElse(true);
    } catch (RuntimeException e) {
      return false;
    }
  }

  /** Tells whether the update was acknowledged. */
  private boolean send(Update update, WriteRoute route) {
    boolean trial = route.state() != WriteRoute.State.OPEN;
    long sent = System.nanoTime();
    chosen.put(update, route);
    try {
      journal.execute(update);
      route.acknowledged();
      clock.acknowledged(sent);
      return true;
    } catch (RuntimeException e) {
      judge(e, update, route, trial);
      return false;
    } finally {
      chosen.remove(update);
    }
  }

  /** Throws a failure that neither the kill, nor lag, nor the node's role explains. */
  private void judge(RuntimeException failure, Update update, WriteRoute route, boolean trial) {
    if (mayLag && isLag(failure, update)) {
      route.undecided();
    } else if (clock.hasKillBegun()) {
      clock.failed();
      route.shut();
    } else if (trial && !(failure instanceof AlreadyExistsException)) {
      route.shut();
      if (routes.areAllShut()) {
        throw failure;
      }
    } else {
      throw failure;
    }
  }

  /** Only what this round has created can still be on its way, so other data is still noticed. */
  private boolean isLag(RuntimeException failure, Update update) {
    return failure instanceof ConflictException
        || (failure instanceof NotFoundException
            && UpdateDependencies.of(update).needs().stream().anyMatch(created::containsKey));
  }

  /** Frees the callers that wait. The updates under way may still be acknowledged. */
  void stop() {
    routes.stop();
    stopped.complete(null);
  }

  @Override
  public void close() {
    journal.close();
  }
}
