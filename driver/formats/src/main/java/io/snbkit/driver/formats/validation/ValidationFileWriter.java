package io.snbkit.driver.formats.validation;

import io.snbkit.files.AtomicFiles;
import io.snbkit.files.CompressedFiles;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.text.Display;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Writes the answers of a backend as the lines of a validation file. */
public final class ValidationFileWriter {
  private ValidationFileWriter() {}

  /** Runs these operations in order, and writes one line for each. */
  public static void write(List<? extends Operation<?>> operations, Backend backend, Path file) {
    replace(
        file,
        out -> {
          for (Operation<?> operation : operations) {
            addLine(operation, backend, out);
          }
          return operations.size();
        });
  }

  /** Fills a file, and returns a summary of what it wrote. */
  public interface Writing<T> {
    T to(Writer out) throws IOException;
  }

  /**
   * Writes a file, and replaces an existing one only on success. After an interrupt, the lines so
   * far are kept in a file beside it, which the exception names.
   */
  public static <T> T replace(Path file, Writing<T> writing) {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new InvalidArgumentException(file + " is a folder or a device; name a file");
    }
    CompressedFiles.requirePlainName(file);
    try {
      Path draft = AtomicFiles.draftFor(file);
      try {
        T written;
        try (BufferedWriter out = Files.newBufferedWriter(draft)) {
          written = writing.to(out);
        } catch (SnbException e) {
          if (Thread.currentThread().isInterrupted()) {
            throw new UnavailableException(
                "the run was interrupted" + keepUnfinished(draft, file), e);
          }
          throw e;
        }
        AtomicFiles.publish(draft, file);
        return written;
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw TextFiles.unwritable(file, e);
    }
  }

  /**
   * Keeps the whole lines of a draft that was cut short, which are a valid file of their own.
   * Returns a clause that says where they are, or "" if there are none.
   */
  public static String keepUnfinished(Path draft, Path file) throws IOException {
    try (RandomAccessFile lines = new RandomAccessFile(draft.toFile(), "rw")) {
      long end = lines.length();
      for (; end > 0; end--) {
        lines.seek(end - 1);
        if (lines.read() == '\n') {
          break;
        }
      }
      lines.setLength(end);
    }
    if (Files.size(draft) == 0) {
      Files.delete(draft);
      return "";
    }
    return "; the lines so far are in " + Files.move(draft, unusedName(file, "unfinished"));
  }

  /** Names a file beside this one that does not exist, such as answers.new.csv for answers.csv. */
  public static Path unusedName(Path file, String mark) {
    String name = String.valueOf(file.getFileName());
    int dot = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
    return Stream.iterate(1, number -> number + 1)
        .map(number -> number == 1 ? mark : mark + "-" + number)
        .map(part -> file.resolveSibling(name.substring(0, dot) + "." + part + name.substring(dot)))
        .filter(sibling -> !Files.exists(sibling, LinkOption.NOFOLLOW_LINKS))
        .findFirst()
        .orElseThrow();
  }

  /** Runs the operation, writes its line, and returns the backend's answer. */
  public static Object addLine(Operation<?> operation, Backend backend, Writer out)
      throws IOException {
    Futures.requireNotInterrupted();
    Object result = execute(backend, operation);
    out.write(ValidationFormat.format(operation, result) + "\n");
    return result;
  }

  private static Object execute(Backend backend, Operation<?> operation) {
    try {
      return backend.execute(operation);
    } catch (SnbException e) {
      throw e.code()
          .exception("%s failed: %s".formatted(Display.operation(operation), e.getMessage()), e);
    }
  }
}
