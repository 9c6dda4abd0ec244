package io.snbkit.audit.power;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.audit.power.Linux.Descriptor;
import io.snbkit.dataset.Dataset;
import io.snbkit.files.TextFiles;
import io.snbkit.queries.Project;
import io.snbkit.queries.ProjectDisk;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.spi.Failures;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Mounts a new ext4 image at a folder, and makes it drop all that has not been synced. */
public final class ScratchDisk implements AutoCloseable {
  /** This request stops whichever file system holds the descriptor that it is made on. */
  private static final long SHUT_DOWN = 0x8004587DL;

  private static final int WITHOUT_FLUSH = 2;

  // The file system syncs as little as it can by itself, and a cut must never panic the kernel.
  private static final String MOUNT_OPTIONS = "commit=600,noinit_itable,errors=continue";

  private static final long SMALLEST_BYTES = 8L << 30;
  private static final int TIMES_THE_DATA = 30;
  private static final long ROOM_TO_RECOVER = 32 << 20;

  private static final Duration TIME_TO_LET_GO = Duration.ofSeconds(10);
  private static final Duration TIME_TO_CLEAN_UP = Duration.ofSeconds(2);
  private static final Duration POLL = Duration.ofMillis(20);

  final DiskUsers users;

  private final MountPoint folder;
  private final LoopDevice device;
  private final String id = UUID.randomUUID().toString();
  private final Consumer<String> warnings;
  private @Nullable DiskWatcher watcher;

  /** Means that this machine cannot make a scratch disk. */
  public static final class Unsupported extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Unsupported(String reason, @Nullable Throwable cause) {
      super(reason, cause);
    }
  }

  private ScratchDisk(MountPoint folder, LoopDevice device, Consumer<String> warnings) {
    this.folder = folder;
    this.device = device;
    this.warnings = warnings;
    users = new DiskUsers(device.number, id);
  }

  /** Returns a size with room for indexes, logs and a few nodes. The image is sparse. */
  public static long bytesFor(Dataset dataset) {
    try (Stream<Path> files = Files.walk(dataset.folder(), FileVisitOption.FOLLOW_LINKS)) {
      return SMALLEST_BYTES
          + TIMES_THE_DATA * files.mapToLong(file -> file.toFile().length()).sum();
    } catch (IOException e) {
      throw TextFiles.unreadable(dataset.folder(), e);
    }
  }

  /**
   * Returns the data set of the check that has started this process, if these files are on that
   * check's disk.
   */
  public static Optional<Path> dataFor(Path files) {
    return Optional.ofNullable(System.getenv(ProjectDisk.ID_VARIABLE))
        .map(unused -> System.getenv(ProjectDisk.VARIABLE))
        .filter(disk -> MountPoint.resolve(files).startsWith(disk))
        .map(unused -> System.getenv(Project.DATA_VARIABLE))
        .map(Path::of);
  }

  /** Returns the folder on whose file system the image lies. */
  public static Path imageFolder() {
    return Path.of(System.getProperty("java.io.tmpdir"));
  }

  /**
   * Refuses what {@link #mount} would, as far as that shows without changing anything.
   *
   * @param outputs the files and folders that must outlast the disk
   */
  public static void check(Path at, List<Path> outputs) {
    String unmet = DiskRequirements.unmet().orElse(null);
    if (unmet != null) {
      throw new Unsupported("it needs " + unmet, null);
    }
    MountPoint folder = new MountPoint(at);
    outputs.forEach(folder::requireOutside);
    folder.requireOutside(imageFolder());
    folder.requireOutside(Path.of("").toAbsolutePath());
  }

  /**
   * Mounts an empty disk. If that fails, nothing has changed.
   *
   * @param warnings gets what the clean-up had to leave
   * @throws InvalidArgumentException if the folder is neither new nor empty
   * @throws Unsupported if this machine or this user cannot do it
   */
  public static ScratchDisk mount(Path at, long bytes, Consumer<String> warnings) {
    check(at, List.of());
    return mount(at, bytes, imageFolder(), warnings);
  }

  static ScratchDisk mount(Path at, long bytes, Path imageFolder, Consumer<String> warnings) {
    MountPoint folder = new MountPoint(at);
    try {
      ScratchDisk disk = new ScratchDisk(folder, LoopDevice.create(imageFolder, bytes), warnings);
      try {
        disk.prepare();
        return disk;
      } catch (IOException | RuntimeException e) {
        disk.close();
        throw e;
      }
    } catch (IOException | LinkageError e) {
      Futures.requireNotInterrupted();
      throw new Unsupported("no disk image could be mounted (%s)".formatted(Failures.reason(e)), e);
    }
  }

  private void prepare() throws IOException {
    format();
    watcher = new DiskWatcher(id, device, folder);
    folder.create();
    mount();
    // Many servers refuse a data folder that is not empty.
    Files.delete(folder.path.resolve("lost+found"));
    folder.passOwnerOn();
  }

  private void format() throws IOException {
    String program = DiskRequirements.program(DiskRequirements.FORMATTER).orElseThrow().toString();
    String lazily = "lazy_itable_init=1,lazy_journal_init=1,nodiscard";
    Process formatter =
        new ProcessBuilder(program, "-q", "-m", "0", "-E", lazily, device.path.toString())
            .redirectErrorStream(true)
            .start();
    formatter.getOutputStream().close();
    String said = new String(formatter.getInputStream().readAllBytes(), UTF_8).strip();
    if (formatter.onExit().join().exitValue() != 0) {
      throw new IOException(DiskRequirements.FORMATTER + ": " + said);
    }
  }

  private void mount() throws IOException {
    folder.requireFree();
    Linux.mount(device.path, folder.path, "ext4", MOUNT_OPTIONS);
  }

  public Path folder() {
    return folder.path;
  }

  public boolean contains(Path file) {
    return folder.contains(file);
  }

  /** Returns what a command gets in its environment, by which its processes are also known. */
  public Map<String, String> variables() {
    return Map.of(ProjectDisk.VARIABLE, folder.path.toString(), ProjectDisk.ID_VARIABLE, id);
  }

  long syncs() {
    return device.syncs();
  }

  /** Tells whether the disk, or the file system under its image, has too little room to recover. */
  boolean isFull() {
    return Stream.of(folder.path, imageFolder())
        .map(Path::toFile)
        .anyMatch(place -> place.getTotalSpace() > 0 && place.getUsableSpace() < ROOM_TO_RECOVER);
  }

  /** Writes everything that is on the disk so far for good. */
  void sync() {
    try (Descriptor root = openOwn()) {
      root.syncFileSystem();
    } catch (IOException e) {
      throw failure("sync", e);
    }
  }

  /**
   * Stops the file system without a flush. Every later call on its files fails.
   *
   * @throws UnavailableException if the folder no longer leads to this disk
   */
  void cutPower() {
    try (Descriptor root = openOwn()) {
      root.control(SHUT_DOWN, Linux.buffer(Integer.BYTES).putInt(0, WITHOUT_FLUSH));
    } catch (IOException e) {
      throw failure("cut the power of", e);
    }
  }

  /** The proof is about the descriptor and not the path, so no later mount or link can undo it. */
  private Descriptor openOwn() throws IOException {
    Descriptor root = Linux.openFolder(folder.path);
    try {
      if (!device.holds(root)) {
        throw new IOException(
            "the folder no longer leads to snbkit's own image, so nothing was done; no command may"
                + " mount, unmount or replace it");
      }
      return root;
    } catch (IOException e) {
      root.close();
      throw e;
    }
  }

  /** Mounts the disk again after a cut, which replays its journal as a reboot would. */
  void restorePower() {
    try {
      if (!unmount(TIME_TO_LET_GO)) {
        throw new IOException(
            "it is still in use by %s; end that, or make the kill command end it"
                .formatted(holders()));
      }
      mount();
    } catch (IOException | InvalidArgumentException e) {
      Futures.requireNotInterrupted();
      throw failure("restart", e);
    }
  }

  /** Tells whether the file system has gone. While it lives on, a new mount would only share it. */
  private boolean unmount(Duration patience) throws IOException {
    for (Deadline deadline = Deadline.after(patience); ; Futures.sleep(POLL)) {
      try {
        if (isOnTop()) {
          Linux.unmount(folder.path, false);
        }
        if (!device.isMounted()) {
          return true;
        }
        folder.dropCopies();
      } catch (Linux.BusyException e) {
        // A process that was killed takes a moment to close its files.
      }
      if (deadline.hasPassed()) {
        return false;
      }
    }
  }

  /** An unmount takes whatever is on top, which must not be another's file system. */
  private boolean isOnTop() throws IOException {
    List<Long> mounted = folder.mountedDevices();
    return !mounted.isEmpty() && mounted.get(mounted.size() - 1) == device.number;
  }

  private String holders() {
    List<String> names = users.holderNames();
    return names.isEmpty()
        ? "another mount, such as one on top of it or in a container"
        : String.join(", ", names);
  }

  private UnavailableException failure(String verb, Exception cause) {
    return new UnavailableException(
        "cannot %s the disk at %s: %s".formatted(verb, folder.path, Failures.reason(cause)), cause);
  }

  /** Ends what the commands have started, and removes the disk, also after Ctrl-C. */
  @Override
  public void close() {
    boolean interrupted = Thread.interrupted();
    try (device;
        DiskWatcher unused = watcher) {
      users.killStarted();
      // A process shows no environment while it is starting a program.
      users.killStarted();
      release();
      folder.remove();
    } catch (IOException e) {
      warnings.accept(failure("unmount", e).getMessage());
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private void release() throws IOException {
    try {
      if (!unmount(TIME_TO_CLEAN_UP)) {
        warnings.accept(
            "the disk at %s is still in use by %s; %s is freed when that ends"
                .formatted(folder.path, holders(), device.path));
      }
    } catch (UnavailableException e) {
      // Ctrl-C has ended the wait, and the clean-up goes on.
    }
    if (isOnTop()) {
      Linux.unmount(folder.path, true);
    }
  }
}
