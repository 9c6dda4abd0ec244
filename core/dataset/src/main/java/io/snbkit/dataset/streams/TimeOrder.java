package io.snbkit.dataset.streams;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.snbkit.files.CompressedFiles;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Follows the times of one stream, and refuses a leap back. A small step back is allowed, since
 * people move a row below the one that it refers to.
 */
final class TimeOrder {
  private static final Duration LEEWAY = Duration.ofHours(1);
  private static final int WINDOWS = 32;
  private static final int WINDOW_BYTES = 2048;
  private static final Pattern TIME = Pattern.compile("\n([0-9]{13})\\|[0-9]+\\|[1-8]\\|");

  private Instant latest = Instant.MIN;

  private boolean follows(Instant time) {
    latest = time.isAfter(latest) ? time : latest;
    return time.equals(latest) || !time.plus(LEEWAY).isBefore(latest);
  }

  void require(Instant time) {
    if (!follows(time)) {
      throw new InvalidArgumentException(
          "the time goes back from %s to %s, so streams have been joined end to end or sorted by something else; use the separate files, or let 'snbkit convert --partitions N' put the rows in order"
              .formatted(latest, time));
    }
  }

  /**
   * Looks at rows from all over a plain file. A short run never reaches the place where two streams
   * were joined, and would fail for lack of the rows behind it.
   */
  static boolean isBrokenSomewhere(Path file) {
    if (CompressedFiles.isCompressed(file)) {
      return false;
    }
    TimeOrder order = new TimeOrder();
    byte[] window = new byte[WINDOW_BYTES];
    try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
      long lastStart = Math.max(0, in.length() - WINDOW_BYTES);
      for (int i = 0; i <= WINDOWS; i++) {
        long start = Math.max(in.getFilePointer(), lastStart * i / WINDOWS);
        in.seek(start);
        String text = new String(window, 0, Math.max(0, in.read(window)), ISO_8859_1);
        for (Matcher row = TIME.matcher(start == 0 ? "\n" + text : text); row.find(); ) {
          if (!order.follows(Instant.ofEpochMilli(Long.parseLong(row.group(1))))) {
            return true;
          }
        }
      }
      return false;
    } catch (IOException e) {
      throw TextFiles.unreadable(file, e);
    }
  }
}
