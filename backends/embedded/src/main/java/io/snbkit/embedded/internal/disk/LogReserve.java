package io.snbkit.embedded.internal.disk;

import static java.nio.file.StandardOpenOption.APPEND;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Keeps zeros at the end of RocksDB's write-ahead log, which RocksDB then overwrites. A sync of a
 * file that has not grown writes no metadata, and so saves a trip to the disk. RocksDB's own
 * preallocation leaves the file's size to grow, and its recycling of logs is off in the recovery
 * mode that reports damage.
 *
 * <p>Assumes that only the database's one writer calls it, between two writes, so that the end of
 * the file never lies before RocksDB's position. RocksDB skips zeros when it reads a log, and cuts
 * them off when it closes one. A reserve that is too small or missing only slows the syncs.
 */
final class LogReserve {
  // This is a multiple of the log's blocks of 32 KiB, so that the zeros never look like a torn end.
  static final int STEP_BYTES = 256 << 10;
  // Larger writes can get larger pages in the kernel's cache, which each sync would go through.
  private static final int PAGE_BYTES = 4 << 10;
  private static final int RECORD_HEADER_BYTES = 8;
  // RocksDB writes its log through other code on Windows, where no test has tried a second writer.
  private static final boolean SUPPORTED = File.separatorChar == '/';

  private final Path folder;
  // This is an estimate, which is too high for a while after RocksDB has begun a new log.
  private long freeBytes;

  LogReserve(Path folder) {
    this.folder = folder;
  }

  /** Makes room for a write of this size, whose sync then covers the new zeros too. */
  void take(long bytes) {
    freeBytes -= bytes + RECORD_HEADER_BYTES;
    if (freeBytes >= 0 || !SUPPORTED) {
      return;
    }
    try {
      Optional<Path> log = currentLog();
      freeBytes = log.isPresent() ? Math.max(0, freeBytes + extend(log.get())) : STEP_BYTES;
    } catch (IOException | UncheckedIOException e) {
      // RocksDB's own write reports a full or broken disk.
      freeBytes = STEP_BYTES;
    }
  }

  private Optional<Path> currentLog() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> String.valueOf(file.getFileName()).matches("[0-9]+\\.log"))
          .max(
              Comparator.comparingInt((Path file) -> file.toString().length())
                  .thenComparing(Comparator.naturalOrder()));
    }
  }

  private static long extend(Path log) throws IOException {
    long added = STEP_BYTES - Files.size(log) % STEP_BYTES;
    byte[] zeros = new byte[PAGE_BYTES];
    try (OutputStream end = Files.newOutputStream(log, APPEND)) {
      end.write(zeros, 0, (int) (added % PAGE_BYTES));
      for (long page = 0; page < added / PAGE_BYTES; page++) {
        end.write(zeros);
      }
    }
    return added;
  }
}
