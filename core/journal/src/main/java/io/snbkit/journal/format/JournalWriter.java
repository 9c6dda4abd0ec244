package io.snbkit.journal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.files.CompressedFiles;
import io.snbkit.files.TextFiles;
import io.snbkit.protocol.http.JsonCodec;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.Update;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Appends the lines of a journal, which are JSON in pure ASCII so that no cut can fall inside a
 * character. After a failed write it appends no more, so only the last line can be torn.
 */
public final class JournalWriter implements AutoCloseable {
  static final String FORMAT = "snbkit-journal";
  static final int VERSION = 1;
  private static final String HEADER_START =
      "{\"format\":\"" + FORMAT + "\",\"formatVersion\":" + VERSION;
  private static final int LONGEST_HEADER_BYTES = 1 << 16;

  private final Path file;
  // This is not a channel, which an interrupted thread would close.
  private final FileOutputStream out;
  private @Nullable IOException failure;

  /** The header names the backend that acknowledges the updates, if that could be asked. */
  public JournalWriter(Path file, Optional<BackendInfo> backend) {
    this.file = file;
    CompressedFiles.requirePlainName(file);
    try {
      if (Files.isRegularFile(file) && Files.size(file) > 0 && !holdsOnlyHeader(file)) {
        throw new InvalidArgumentException(
            "the journal %s already exists; move or remove it, or name another file"
                .formatted(file));
      }
      Files.createDirectories(file.toAbsolutePath().resolveSibling("."));
      String named = backend.map(info -> ",\"backend\":" + JsonCodec.ascii(info)).orElse("");
      Files.writeString(file, HEADER_START + named + "}\n");
      out = new FileOutputStream(file.toFile(), true);
    } catch (IOException e) {
      throw TextFiles.unwritable(file, e);
    }
  }

  /** A run that never got to its first update leaves only the header. */
  private static boolean holdsOnlyHeader(Path file) throws IOException {
    if (Files.size(file) > LONGEST_HEADER_BYTES) {
      return false;
    }
    String text = new String(Files.readAllBytes(file), UTF_8);
    return text.startsWith(HEADER_START) && text.indexOf('\n') == text.length() - 1;
  }

  public void sent(long number, Update update) {
    append(
        "{\"sent\":"
            + number
            + ",\"at\":"
            + System.currentTimeMillis()
            + ",\"type\":\""
            + update.type()
            + "\",\"update\":"
            + JsonCodec.ascii(update)
            + "}",
        ErrorCode.INVALID_ARGUMENT);
  }

  public void acknowledged(long number) {
    append("{\"acknowledged\":" + number + "}", ErrorCode.OUTCOME_UNKNOWN);
  }

  public void failed(long number, ErrorCode code) {
    append("{\"failed\":" + number + ",\"code\":\"" + code.id() + "\"}", code);
  }

  public void outage(ErrorCode code) {
    append("{\"outage\":" + System.currentTimeMillis() + "}", code);
  }

  /** If the write fails, {@code meaning} tells the caller what became of its update. */
  private void append(String line, ErrorCode meaning) {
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
