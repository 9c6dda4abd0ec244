package io.snbkit.acid;

import io.snbkit.dataset.Dataset;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.ForwardingBackend;
import io.snbkit.testkit.FakeBackends;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** The engine with a list for a disk, so that a test decides what a crash leaves. */
final class SimulatedServer implements Crashable {
  /** What is left of the acknowledged updates after a kill. */
  UnaryOperator<List<Update>> crash = written -> written;

  /** What each connection makes of the running engine. */
  UnaryOperator<Backend> front = backend -> backend;

  boolean survivesKills;
  boolean behindAProxy;
  boolean unsynced;
  Runnable beforeKill = () -> {};
  int starts;

  private final Dataset data;
  private List<Update> disk = new ArrayList<>();
  private Backend engine;

  SimulatedServer(Dataset data) {
    this.data = data;
  }

  /** Offers the 29 operations and nothing else. */
  static Backend withoutProbe(Backend backend) {
    return FakeBackends.answering(backend::execute);
  }

  @Override
  public synchronized void start() {
    starts++;
    engine = Engines.open(data);
    for (Update update : disk) {
      try {
        engine.execute(update);
      } catch (NotFoundException e) {
        // What it refers to was lost.
      }
    }
  }

  @Override
  public Backend connect() {
    return front.apply(
        new ForwardingBackend() {
          @Override
          protected Backend target() {
            return running();
          }

          /** The engine is in memory, but this server has a disk of its own. */
          @Override
          public BackendInfo info() {
            BackendInfo own = running().info();
            return new BackendInfo(
                "A simulated server",
                own.operations(),
                "",
                "",
                unsynced,
                behindAProxy ? "the first start" : own.incarnation());
          }

          @Override
          public <R> R execute(Operation<R> operation) {
            return operation instanceof Update ? write(operation) : super.execute(operation);
          }

          @Override
          public void close() {}
        });
  }

  private synchronized Backend running() {
    if (engine == null) {
      throw new UnavailableException("it is down");
    }
    return engine;
  }

  private synchronized <R> R write(Operation<R> update) {
    R done = running().execute(update);
    disk.add((Update) update);
    return done;
  }

  @Override
  public void kill() {
    beforeKill.run();
    die();
  }

  private synchronized void die() {
    if (!survivesKills && engine != null) {
      engine = null;
      disk = new ArrayList<>(crash.apply(disk));
    }
  }
}
