package io.snbkit.audit.calibration;

import io.snbkit.files.TextFiles;
import io.snbkit.results.json.CalibrationJson;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.concurrent.Futures;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;

/** Appends a few bytes and waits until the disk has them, which no durable update can beat. */
public final class SyncRate implements Contender.Caller {
  private final ByteBuffer record = ByteBuffer.allocate(CalibrationJson.SYNCED_BYTES);
  private final FileChannel file;

  /** Writes to a new file in {@code folder}. Closing deletes the file. */
  public SyncRate(Path folder) {
    try {
      file =
          FileChannel.open(
              Files.createTempFile(folder, "snbkit-sync", null),
              StandardOpenOption.WRITE,
              StandardOpenOption.DELETE_ON_CLOSE);
    } catch (IOException e) {
      throw TextFiles.unwritable(folder, e);
    }
  }

  static double writesPerSecond(Path folder, Duration time) {
    if (!Files.isDirectory(folder)) {
      throw new InvalidArgumentException(
          folder + " is not a folder; name one on the disk that the database will use");
    }
    try (SyncRate writer = new SyncRate(folder)) {
      long start = System.nanoTime();
      long writes = 0;
      do {
        writer.call(0);
        writes++;
      } while (System.nanoTime() - start < time.toNanos());
      return writes * 1e9 / (System.nanoTime() - start);
    } catch (IOException e) {
      Futures.requireNotInterrupted();
      throw TextFiles.unwritable(folder, e);
    }
  }

  @Override
  public boolean call(int index) throws IOException {
    file.write(record.clear());
    file.force(false);
    return true;
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
