package io.snbkit.audit.internal.calibration;

import io.snbkit.dataset.internal.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.internal.Futures;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;

/** The floor under a durable update: a small append, and a wait until the disk has it. */
public final class SyncRate {
  private static final int RECORD_BYTES = 128;

  private SyncRate() {}

  /** Synced writes a second from one thread, to a file in {@code folder} that goes afterwards. */
  public static double measure(Path folder, Duration time) {
    if (!Files.isDirectory(folder)) {
      throw new InvalidArgumentException(
          folder + " is not a folder; name one on the disk that the database will use");
    }
    try (FileChannel file =
        FileChannel.open(
            Files.createTempFile(folder, "snbkit-sync", null),
            StandardOpenOption.WRITE,
            StandardOpenOption.DELETE_ON_CLOSE)) {
      ByteBuffer record = ByteBuffer.allocate(RECORD_BYTES);
      long start = System.nanoTime();
      long writes = 0;
      do {
        file.write(record.clear());
        file.force(false);
        writes++;
      } while (System.nanoTime() - start < time.toNanos());
      return writes * 1e9 / (System.nanoTime() - start);
    } catch (IOException e) {
      Futures.requireNotInterrupted();
      throw TextFiles.unwritable(folder, e);
    }
  }
}
