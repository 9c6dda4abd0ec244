package io.snbkit.audit.power;

import io.snbkit.audit.power.Linux.Descriptor;
import io.snbkit.files.TextFiles;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Offers a new sparse image as a block device. The image has no name, and the device clears itself,
 * so the kernel frees both once this process and the last mount have gone.
 */
final class LoopDevice implements AutoCloseable {
  static final Path CONTROL = Path.of("/dev/loop-control");

  private static final long GET_FREE = 0x4C82;
  private static final long SET_FILE = 0x4C00;
  private static final long CLEAR_FILE = 0x4C01;
  private static final long SET_STATUS = 0x4C04;
  private static final long GET_STATUS = 0x4C05;
  private static final int ATTEMPTS = 100;

  // These are the size of loop_info64, and the places of its fields.
  private static final int STATUS_BYTES = 232;
  private static final int BACKING_DEVICE = 0;
  private static final int BACKING_INODE = 8;
  private static final int FLAGS = 52;
  private static final int CLEARS_ITSELF = 4;

  // These are columns of a block device's statistics. Linux has counted flushes since 5.5.
  private static final int WRITES = 4;
  private static final int FLUSHES = 15;

  final Path path;
  final long number;

  private final Descriptor image;
  private final Descriptor loop;
  private final Path statistics;
  private final boolean syncsByFlush;

  private LoopDevice(Path path, Descriptor image, Descriptor loop) throws IOException {
    this.path = path;
    this.image = image;
    this.loop = loop;
    number = loop.status().ownDevice();
    Path facts = Path.of("/sys/block").resolve(path.getFileName());
    statistics = facts.resolve("stat");
    syncsByFlush =
        Files.readString(facts.resolve("queue/write_cache")).startsWith("write back")
            && Files.readString(facts.resolve("queue/fua")).startsWith("0");
  }

  /** Makes the image on the file system of {@code folder}. */
  static LoopDevice create(Path folder, long bytes) throws IOException {
    Descriptor image = createImage(folder, bytes);
    try (Descriptor control = Linux.open(CONTROL, Linux.READ_WRITE)) {
      for (int attempt = 1; ; attempt++) {
        try {
          return attach(Path.of("/dev/loop" + control.control(GET_FREE, 0)), image);
        } catch (Linux.BusyException e) {
          // Another program has taken the free device first.
          if (attempt == ATTEMPTS) {
            throw e;
          }
        }
      }
    } catch (IOException e) {
      image.close();
      throw e;
    }
  }

  private static Descriptor createImage(Path folder, long bytes) throws IOException {
    Path file = Files.createTempFile(folder, "snbkit-disk", ".img");
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength(bytes);
      return Linux.open(file, Linux.READ_WRITE);
    } finally {
      Files.delete(file);
    }
  }

  private static LoopDevice attach(Path path, Descriptor image) throws IOException {
    Descriptor loop = Linux.open(path, Linux.READ_WRITE);
    boolean attached = false;
    try {
      loop.control(SET_FILE, image.number());
      attached = true;
      loop.control(SET_STATUS, Linux.buffer(STATUS_BYTES).putInt(FLAGS, CLEARS_ITSELF));
      return new LoopDevice(path, image, loop);
    } catch (IOException e) {
      try (loop) {
        if (attached) {
          loop.control(CLEAR_FILE, 0);
        }
      }
      throw e;
    }
  }

  /**
   * Tells whether an open file lies on this device, and the device is still backed by its image.
   */
  boolean holds(Descriptor file) throws IOException {
    ByteBuffer backing = Linux.buffer(STATUS_BYTES);
    loop.control(GET_STATUS, backing);
    Linux.Status own = image.status();
    return file.status().device() == loop.status().ownDevice()
        && backing.getLong(BACKING_DEVICE) == own.device()
        && backing.getLong(BACKING_INODE) == own.inode();
  }

  /** Tells whether the device is mounted anywhere, even where this process cannot see it. */
  boolean isMounted() throws IOException {
    try (Descriptor unused = Linux.open(path, Linux.EXCLUSIVE)) {
      return false;
    } catch (Linux.BusyException e) {
      return true;
    }
  }

  /** Returns a count that every sync of written data raises before it returns. */
  long syncs() {
    try {
      String[] counts = Files.readString(statistics).strip().split(" +", -1);
      return Long.parseLong(counts[syncsByFlush && counts.length > FLUSHES ? FLUSHES : WRITES]);
    } catch (IOException e) {
      throw TextFiles.unreadable(statistics, e);
    }
  }

  @Override
  public void close() {
    loop.close();
    image.close();
  }
}
