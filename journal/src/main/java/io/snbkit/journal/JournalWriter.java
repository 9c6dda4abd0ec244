package io.snbkit.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.dataset.internal.PackedFiles;
import io.snbkit.dataset.internal.TextFiles;
import io.snbkit.journal.internal.JournalFormat;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.InvalidArgumentException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Appends whole lines. After a failed write it appends no more, so only the last can be torn. */
final class JournalWriter implements AutoCloseable {
  private static final int LONGEST_HEADER_BYTES = 1 << 16;

  private final Path file;
  // Not a channel, which an interrupted thread would close.
  private final FileOutputStream out;
  private @Nullable IOException failure;

  JournalWriter(Path file, Optional<BackendInfo> backend) {
    this.file = file;
    PackedFiles.requirePlainName(file);
    try {
      if (Files.isRegularFile(file) && Files.size(file) > 0 && !holdsOnlyHeader(file)) {
        throw new InvalidArgumentException(
            "the journal %s already exists; move or remove it, or name another file"
                .formatted(file));
      }
      Files.createDirectories(file.toAbsolutePath().resolveSibling("."));
      Files.writeString(file, JournalFormat.header(backend) + "\n");
      out = new FileOutputStream(file.toFile(), true);
    } catch (IOException e) {
      throw TextFiles.unwritable(file, e);
    }
  }

  /** What a run leaves that never got to its first update. */
  private static boolean holdsOnlyHeader(Path file) throws IOException {
    if (Files.size(file) > LONGEST_HEADER_BYTES) {
      return false;
    }
    String text = new String(Files.readAllBytes(file), UTF_8);
    return text.startsWith(JournalFormat.HEADER_START) && text.indexOf('\n') == text.length() - 1;
  }

  /** A failure comes out as {@code meaning}. */
  void append(String line, ErrorCode meaning) {
    byte[] bytes = (line + "\n").getBytes(UTF_8);
    synchronized (this) {
      try {
        if (failure != null) {
          throw failure;
        }
        out.write(bytes);
      } catch (IOException e) {
        failure = e;
        throw meaning.exception(TextFiles.unwritable(file, e).getMessage(), e);
      }
    }
  }

  @Override
  public synchronized void close() {
    if (failure == null) {
      failure = new IOException("it is closed");
      try (out) {
        if (Files.isRegularFile(file)) {
          out.getFD().sync();
        }
      } catch (IOException e) {
        throw TextFiles.unwritable(file, e);
      }
    }
  }
}
