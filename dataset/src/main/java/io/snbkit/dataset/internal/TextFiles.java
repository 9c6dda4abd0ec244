package io.snbkit.dataset.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.internal.Failures;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.channels.ClosedByInterruptException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Opens UTF-8 files, and turns what goes wrong with a file into a message for its owner. */
public final class TextFiles {
  public static final String MARK_IN_LATIN_1 = "ï»¿";
  private static final String BYTE_ORDER_MARK = "\uFEFF";
  private static final String NOT_UTF_8 =
      "this is not UTF-8 text; save the file as UTF-8, or unpack it";
  private static final int REPLACEMENT_CHARACTER = 0xFFFD;

  private TextFiles() {}

  /** Opens a file for reading, unpacked, within the line limit and past its byte-order mark. */
  public static BufferedReader open(Path file) {
    return open(file, CsvFile.Dialect.PLAIN);
  }

  static BufferedReader open(Path file, CsvFile.Dialect dialect) {
    return open(file, dialect, UTF_8, BYTE_ORDER_MARK);
  }

  /** As the LDBC driver would see it, with its byte-order mark. In Latin-1 any bytes are text. */
  public static BufferedReader openAsLatin1(Path file) {
    return open(file, CsvFile.Dialect.PLAIN, ISO_8859_1, "");
  }

  private static BufferedReader open(
      Path file, CsvFile.Dialect dialect, Charset charset, String skipped) {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new InvalidArgumentException(
          "cannot read %s, which is a folder or a pipe; name a file".formatted(file));
    }
    try {
      BufferedReader reader =
          new BufferedReader(
              new InputStreamReader(new LineLimit(file, dialect), charset.newDecoder()));
      try {
        reader.mark(skipped.length());
        for (int i = 0; i < skipped.length(); i++) {
          if (reader.read() != skipped.charAt(i)) {
            reader.reset();
            break;
          }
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

  /** Whether it holds no bytes, once it is unpacked. */
  public static boolean isEmpty(Path file) {
    try (BufferedReader text = openAsLatin1(file)) {
      return text.read() < 0;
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
    return properties(file, open(file));
  }

  private static Properties properties(Path file, BufferedReader text) {
    Properties properties = new Properties();
    try (text) {
      properties.load(text);
    } catch (IOException e) {
      throw unreadable(file, e);
    } catch (IllegalArgumentException e) {
      throw new InvalidArgumentException(file + " has a malformed \\u escape; write \\\\u", e);
    }
    Set<String> keys = asMap(properties).keySet();
    // UTF-16 is valid Latin-1, and would give keys that nobody asks for.
    if (keys.stream().anyMatch(key -> key.indexOf(0) >= 0)) {
      throw atLine(file, 1, NOT_UTF_8, null);
    }
    OtherWorkloads.refuseIfV2Keys(file, keys);
    return properties;
  }

  /**
   * A property file as the LDBC driver reads it, which is as Latin-1, but past a byte-order mark.
   */
  public static Map<String, String> driverProperties(Path file) {
    return asMap(properties(file, open(file, CsvFile.Dialect.PLAIN, ISO_8859_1, MARK_IN_LATIN_1)));
  }

  public static Map<String, String> asMap(Properties properties) {
    Map<String, String> sorted = new TreeMap<>();
    properties.stringPropertyNames().forEach(key -> sorted.put(key, properties.getProperty(key)));
    return sorted;
  }

  /** Replaces the file in one step, as {@link AtomicFiles} does. */
  public static void write(Path file, String text) {
    PackedFiles.requirePlainName(file);
    try {
      AtomicFiles.write(file, text.getBytes(UTF_8));
    } catch (IOException e) {
      throw unwritable(file, e);
    }
  }

  /**
   * Lets only its owner read the file, where the file system can say so. A new file is empty, and
   * private from its first moment.
   */
  public static void createPrivate(Path file) {
    PackedFiles.requirePlainName(file);
    if (AtomicFiles.isStream(file) || !AtomicFiles.hasPermissions(file)) {
      return;
    }
    Set<PosixFilePermission> ownerOnly = PosixFilePermissions.fromString("rw-------");
    try {
      if (Files.isRegularFile(file)) {
        Files.setPosixFilePermissions(file, ownerOnly);
      } else {
        Files.createFile(AtomicFiles.target(file), PosixFilePermissions.asFileAttribute(ownerOnly));
      }
    } catch (IOException e) {
      throw unwritable(file, e);
    }
  }

  public static InvalidArgumentException unreadable(Path file, IOException cause) {
    if (cause instanceof LineLimit.Broken broken) {
      return atLine(file, broken.line, reason(broken), cause);
    }
    if (cause instanceof CharacterCodingException) {
      return atLine(file, firstUndecodableLine(file), NOT_UTF_8, cause);
    }
    if (PackedFiles.isPacked(file) && !(cause instanceof FileSystemException)) {
      return new InvalidArgumentException(
          "%s is cut off, damaged or not packed as its name says (%s); fetch or pack it again"
              .formatted(file, cause instanceof EOFException ? "it ends too early" : reason(cause)),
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
        new BufferedReader(
            new InputStreamReader(new LineLimit(file, CsvFile.Dialect.PLAIN), UTF_8))) {
      long number = 1;
      for (String line = lenient.readLine();
          line != null && line.indexOf(REPLACEMENT_CHARACTER) < 0;
          line = lenient.readLine()) {
        number++;
      }
      return number;
    } catch (IOException e) {
      throw unreadable(file, e);
    }
  }

  public static InvalidArgumentException unwritable(Path file, IOException cause) {
    if (cause instanceof ClosedByInterruptException) {
      return new InvalidArgumentException("the run was interrupted while it wrote " + file, cause);
    }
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
