package io.snbkit.audit.power;

import io.snbkit.acid.crash.PoweredServer;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Deadline;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns each kill of a server into a cut of its disk's power, and each start into a reboot. */
public final class PowerCutServer implements PoweredServer {
  private static final Duration BETWEEN_SEARCHES = Duration.ofSeconds(2);

  private enum State {
    NEW,
    RUNNING,
    RESTARTED,
    OFF
  }

  private final DiskServer server;
  private final ScratchDisk disk;
  private final Runnable firstStart;
  private final CutWitness witness;
  private State state = State.NEW;
  private Instant loaded = Instant.now();
  private boolean hasCut;
  private boolean hasInspected;
  private Optional<String> misplacement = Optional.of("the server acknowledged no update");
  private boolean knowsItsProcesses;
  private Deadline nextSearch = Deadline.after(BETWEEN_SEARCHES);
  private int emptySearches;

  /** Takes the work that leaves the server running, with the data set on the empty disk. */
  public PowerCutServer(DiskServer server, Runnable firstStart) {
    this.server = server;
    disk = server.disk;
    this.firstStart = firstStart;
    witness = new CutWitness(disk::syncs);
  }

  @Override
  public void start() {
    if (state == State.NEW) {
      firstStart.run();
      disk.sync();
      loaded = Instant.now();
      state = State.RUNNING;
      return;
    }
    disk.restorePower();
    witness.restore();
    state = State.RESTARTED;
    launch();
  }

  private void launch() {
    nextSearch = Deadline.after(BETWEEN_SEARCHES);
    emptySearches = 0;
    server.launch();
  }

  @Override
  public Backend connect() {
    return watch(server.commands.connect());
  }

  @Override
  public Backend watch(Backend connection) {
    return witness.watch(connection);
  }

  @Override
  public void kill() {
    boolean hasPower = state == State.RUNNING || state == State.RESTARTED;
    state = State.OFF;
    server.killAfter(hasPower ? this::cut : () -> {});
  }

  @Override
  public void killWithoutCut() {
    server.killAfter(() -> {});
  }

  private void cut() {
    hasCut = true;
    if (!hasInspected && witness.hasSeenUpdates()) {
      inspect();
      witness.cutAndTry(disk::cutPower);
    } else {
      witness.cut(disk::cutPower);
    }
  }

  /** Looks where the server writes, while it is still under load. */
  private void inspect() {
    hasInspected = true;
    knowsItsProcesses = !disk.users.startedHolders().isEmpty();
    DiskUsers.OpenFiles files = disk.users.openFiles(loaded);
    misplacement =
        files.beyondOutput() || hasChangedFiles()
            ? files.dataElsewhere()
            : Optional.of("the server wrote nothing to the disk while it took updates");
  }

  private boolean hasChangedFiles() {
    try (Stream<Path> changed =
        Files.find(
            disk.folder(),
            Integer.MAX_VALUE,
            (file, facts) -> facts.lastModifiedTime().toInstant().isAfter(loaded))) {
      return changed.findAny().isPresent();
    } catch (IOException | UncheckedIOException e) {
      // A file has gone during the search, and that is a change too.
      return true;
    }
  }

  @Override
  public List<String> doubts(boolean lostUpdates) {
    if (disk.isFull()) {
      return List.of(
          "the scratch disk is full; raise --disk-size, or make room in "
              + ScratchDisk.imageFolder());
    }
    String remedy = "%s, so the cut may have missed its data; keep all of that in %s, and sync it";
    return misplacement
        .or(() -> witness.doubt().filter(unused -> !lostUpdates))
        .filter(unused -> hasCut)
        .map(sign -> remedy.formatted(sign, disk.folder()))
        .stream()
        .toList();
  }

  /** The first start has shown that the command restarts a killed server on a sound disk. */
  @Override
  public boolean isBeyondRecovery() {
    if (state != State.RESTARTED || startFailure().isEmpty() || disk.isFull()) {
      return false;
    }
    try {
      // A port that was taken for a moment is no fault of the disk's.
      killWithoutCut();
      launch();
      server.await(this);
      return false;
    } catch (UnavailableException e) {
      return !Thread.currentThread().isInterrupted() && startFailure().isPresent();
    }
  }

  /** A command that detaches its server ends well, even if the server then gives up. */
  @Override
  public Optional<String> startFailure() {
    if (knowsItsProcesses && nextSearch.hasPassed()) {
      emptySearches = disk.users.started().isEmpty() ? emptySearches + 1 : 0;
      nextSearch = Deadline.after(BETWEEN_SEARCHES);
    }
    // One search can miss a process that is just forking into the background.
    return server
        .commands
        .startFailure()
        .or(() -> Optional.of("all its processes have ended").filter(unused -> emptySearches > 1));
  }

  @Override
  public List<String> survivors() {
    return server.commands.survivors();
  }

  @Override
  public String lastOutput() {
    return server.commands.lastOutput();
  }
}
