package io.snbkit.audit.check;

import io.snbkit.audit.power.DiskServer;
import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Futures;
import java.util.function.Consumer;

/** Brings a user's server from an empty disk to running on the freshly loaded data set. */
record FirstStart(
    DiskServer server,
    CheckTarget target,
    Dataset dataset,
    Consumer<String> narration,
    Progress progress)
    implements Runnable {
  @Override
  public void run() {
    if (server.answers()) {
      throw new UnavailableException(
          "something already answers at the target, and its data is not on the scratch disk; stop"
              + " it first");
    }
    narration.accept("Starting the server on the empty disk");
    if (!startsEmpty()) {
      // Nothing can be asked, so only a project that follows the disk is sure to hold no graph.
      loadWhileStopped(target.followsDisk());
    } else if (!holdsAGraph()) {
      loadEitherWay();
    }
    requireRestart();
  }

  /** A server may refuse to start until the load command has made its files. */
  private boolean startsEmpty() {
    try {
      server.start();
      server.awaitRest();
      return true;
    } catch (UnavailableException e) {
      if (!target.hasLoadCommand() || server.startFailure().isEmpty()) {
        throw e;
      }
      narration.accept("Loading first, since " + e.getMessage());
      return false;
    }
  }

  /** The likelier way comes first, as in the other steps of a check. */
  private void loadEitherWay() {
    boolean whileStopped = target.hasLoadCommand() && server.runsInForeground();
    try {
      load(whileStopped);
    } catch (UnavailableException first) {
      Futures.requireNotInterrupted();
      if (!target.hasLoadCommand()) {
        throw first;
      }
      narration.accept(
          "Trying the load again with the server %s, since %s"
              .formatted(whileStopped ? "running" : "stopped", first.getMessage()));
      load(!whileStopped);
    }
    server.awaitRest();
  }

  private void load(boolean whileStopped) {
    if (whileStopped) {
      loadWhileStopped(true);
      return;
    }
    if (!server.answers()) {
      server.start();
    }
    // The start command may ignore the disk, and a loader of snbkit's would drop the user's tables.
    load(target, target.followsDisk() || target.hasLoadCommand(), dataset, narration, progress);
  }

  private void loadWhileStopped(boolean replace) {
    server.stop();
    load(target, replace, dataset, narration, progress);
    if (!server.answers()) {
      server.start();
    }
  }

  /** Loads the data set. Without {@code replace}, a graph that is there stays as it is. */
  static void load(
      CheckTarget target,
      boolean replace,
      Dataset dataset,
      Consumer<String> narration,
      Progress progress) {
    BulkLoader loader =
        target
            .loader()
            .orElseThrow(
                () ->
                    new InvalidArgumentException(
                        "the disk starts empty, and snbkit cannot load %s; make the first start load $SNBKIT_DATA, or %s"
                            .formatted(target, target.addKeys("load=COMMAND"))));
    narration.accept("Loading the data set");
    CheckTarget how = target.with(replace ? BulkLoader.REPLACE : BulkLoader.IF_EMPTY, "true");
    loader.load(how.url(), how.settings(), dataset, progress);
  }

  /** Only after this test does a start that fails after a cut speak against the database. */
  private void requireRestart() {
    narration.accept("Restarting the server once without a cut");
    server.stop();
    String remedy =
        "after a plain kill with the power on, %s. The start command must also restart the database"
            + " that it has made";
    try {
      server.start();
    } catch (UnavailableException e) {
      Futures.requireNotInterrupted();
      throw new UnavailableException(remedy.formatted(e.getMessage()), e);
    }
  }

  private boolean holdsAGraph() {
    try (Backend backend = target.open()) {
      return CheckedDatabase.holdsAGraph(backend, dataset);
    }
  }
}
