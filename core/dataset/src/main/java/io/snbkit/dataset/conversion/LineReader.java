package io.snbkit.dataset.conversion;

import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.streams.UpdateStreams;
import io.snbkit.dataset.updates.UpdateDependencies;
import io.snbkit.files.CompressedFiles;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.concurrent.Futures;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads the lines of one update stream. From the first line that is not as Datagen writes it, the
 * general reader takes over, so the results and the refusals are always that reader's.
 */
final class LineReader implements Supplier<@Nullable StreamLine>, AutoCloseable {
  private static final int BUFFER_BYTES = 64 << 10;

  private final Path file;
  private final InputStream in;
  private final DatagenLines parser = new DatagenLines();
  private final byte[] buffer = new byte[BUFFER_BYTES];
  private int start;
  private int wholeLinesEnd;
  private int filled;
  private long linesGiven;
  private @Nullable UpdateStreams general;

  LineReader(Path file) {
    this.file = file;
    try {
      in = CompressedFiles.open(file);
    } catch (IOException e) {
      throw TextFiles.unreadable(file, e);
    }
  }

  /** Returns the next line, or null at the end. */
  @Override
  public @Nullable StreamLine get() {
    if (general == null) {
      if (start == wholeLinesEnd) {
        refill();
      }
      if (filled == 0) {
        return null;
      }
      StreamLine line = start < wholeLinesEnd ? parser.parse(buffer, start) : null;
      if (line != null) {
        start += line.bytes().length;
        linesGiven++;
        return line;
      }
      general = UpdateStreams.inAnyOrder(file);
      for (long i = 0; i < linesGiven; i++) {
        Futures.requireNotInterrupted();
        general.next();
      }
    }
    return nextOf(general);
  }

  private static @Nullable StreamLine nextOf(UpdateStreams rows) {
    UpdateStreams.Row row = rows.next();
    if (row == null) {
      return null;
    }
    ScheduledUpdate scheduled = row.scheduled();
    return StreamLine.of(
        scheduled.dueTime().toEpochMilli(),
        scheduled.dependencyTime().toEpochMilli(),
        UpdateDependencies.of(scheduled.update()),
        rows.text() + "\n");
  }

  private void refill() {
    int begun = filled - start;
    System.arraycopy(buffer, start, buffer, 0, begun);
    try {
      filled = begun + in.readNBytes(buffer, begun, buffer.length - begun);
    } catch (IOException e) {
      throw TextFiles.unreadable(file, e);
    }
    start = 0;
    wholeLinesEnd = filled;
    while (wholeLinesEnd > 0 && buffer[wholeLinesEnd - 1] != '\n') {
      wholeLinesEnd--;
    }
  }

  @Override
  public void close() {
    try (in) {
      if (general != null) {
        general.close();
      }
    } catch (IOException e) {
      throw TextFiles.unreadable(file, e);
    }
  }
}
