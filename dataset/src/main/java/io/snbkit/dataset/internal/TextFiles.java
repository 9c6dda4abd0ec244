package io.snbkit.dataset.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.internal.Failures;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StringReader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Opens UTF-8 files, and turns what goes wrong with a file into a message for its owner. */
public final class TextFiles {
  public static final String MARK_IN_LATIN_1 = "ï»¿";
  private static final int BYTE_ORDER_MARK = 0xFEFF;
  private static final int REPLACEMENT_CHARACTER = 0xFFFD;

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

  public static void createFolder(Path folder) {
    try {
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw unwritable(folder, e);
    }
  }

  public static Properties properties(Path file) {
    Properties properties = new Properties();
    try (BufferedReader text = open(file)) {
      properties.load(text);
      return properties;
    } catch (IOException e) {
      throw unreadable(file, e);
    } catch (IllegalArgumentException e) {
      throw new InvalidArgumentException(file + " has a malformed backslash escape; remove it", e);
    }
  }

  /**
   * A property file as the LDBC driver reads it, which is as Latin-1, but past a byte-order mark.
   */
  public static Map<String, String> driverProperties(Path file) {
    Properties loaded = new Properties();
    try {
      loaded.load(
          new StringReader(
              Files.readString(file, ISO_8859_1).replaceFirst("^" + MARK_IN_LATIN_1, "")));
    } catch (IOException e) {
      throw unreadable(file, e);
    } catch (IllegalArgumentException e) {
      throw new InvalidArgumentException(file + " has a malformed \\u escape; write \\\\u", e);
    }
    return asMap(loaded);
  }

  public static Map<String, String> asMap(Properties properties) {
    Map<String, String> sorted = new TreeMap<>();
    properties.stringPropertyNames().forEach(key -> sorted.put(key, properties.getProperty(key)));
    return sorted;
  }

  public static void write(Path file, String text) {
    try {
      Files.write(file, text.getBytes(UTF_8));
    } catch (IOException e) {
      throw unwritable(file, e);
    }
  }

  /** Makes an empty file that only its owner can read, where the file system can say so. */
  public static void createPrivate(Path file) {
    write(file, "");
    PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
    try {
      if (view != null && Files.isRegularFile(file)) {
        view.setPermissions(PosixFilePermissions.fromString("rw-------"));
      }
    } catch (IOException e) {
      throw unwritable(file, e);
    }
  }

  public static InvalidArgumentException unreadable(Path file, IOException cause) {

    if (cause instanceof CharacterCodingException) {
      return atLine(
          file,
          firstUndecodableLine(file),
          "this is not UTF-8 text; save the file as UTF-8, or unpack it",
          cause);
    }
    return new InvalidArgumentException(
        cause instanceof NoSuchFileException
            ? file + " does not exist; check the path"
            : "cannot read %s (%s)".formatted(file, reason(cause)),
        cause);
  }

  /** A reader decodes ahead, so the line at which it fails is not the faulty one. */
  private static long firstUndecodableLine(Path file) {
    try (BufferedReader lenient =
        new BufferedReader(new InputStreamReader(Files.newInputStream(file), UTF_8))) {
      return lenient.lines().takeWhile(line -> line.indexOf(REPLACEMENT_CHARACTER) < 0).count() + 1;
    } catch (IOException e) {
      throw unreadable(file, e);
    }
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

  public static void requireAbsent(Path path) {
    if (Files.exists(path)) {
      throw new InvalidArgumentException(
          path + " already exists; remove it, or choose another folder");
    }
  }
}
