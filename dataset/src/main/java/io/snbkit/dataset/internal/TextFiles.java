package io.snbkit.dataset.internal;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.internal.Failures;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Opens UTF-8 files, and turns what goes wrong with a file into a message for its owner. */
public final class TextFiles {
  private static final int BYTE_ORDER_MARK = 0xFEFF;

  private TextFiles() {}

  /** Opens a file for reading, past its byte-order mark. */
  public static BufferedReader open(Path file) {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new InvalidArgumentException(file + " is a folder or a pipe; name a file");
    }
    try {
      BufferedReader reader = Files.newBufferedReader(file);
      try {
        reader.mark(1);
        if (reader.read() != BYTE_ORDER_MARK) {
          reader.reset();
        }
        return reader;
      } catch (IOException e) {
        reader.close();
        throw e;
      }
    } catch (IOException e) {
      throw unreadable(file, e);
    }
  }

  public static InvalidArgumentException unreadable(Path file, IOException cause) {
    String message;
    if (cause instanceof CharacterCodingException) {
      message = file + " is not UTF-8 text; unpack it, or save it as UTF-8";
    } else if (cause instanceof NoSuchFileException) {
      message = file + " does not exist; check the path";
    } else {
      message = "cannot read %s (%s)".formatted(file, reason(cause));
    }
    return new InvalidArgumentException(message, cause);
  }

  public static InvalidArgumentException unwritable(Path file, IOException cause) {
    return new InvalidArgumentException(
        "cannot write %s (%s); choose another place".formatted(file, reason(cause)), cause);
  }

  public static InvalidArgumentException atLine(
      Path file, long line, String problem, @Nullable Throwable cause) {
    return new InvalidArgumentException("%s, line %s: %s".formatted(file, line, problem), cause);
  }

  private static String reason(IOException cause) {
    if (cause instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (cause instanceof NoSuchFileException) {
      return "its folder does not exist";
    }
    if (cause instanceof FileAlreadyExistsException inTheWay) {
      return inTheWay.getFile() + " is in the way";
    }
    return Failures.reason(cause);
  }
}
