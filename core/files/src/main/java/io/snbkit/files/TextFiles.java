package io.snbkit.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.spi.Failures;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.StringReader;
import java.io.StringWriter;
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

/** Reads and writes text files, and turns an I/O failure into a message for the file's owner. */
public final class TextFiles {
  /** A line may be this long, without its line break. A quoted value does not end a line. */
  public static final int MAX_LINE_BYTES = 64 << 20;

  private static final String BYTE_ORDER_MARK_IN_LATIN_1 = "ï»¿";

  private static final String NOT_UTF_8 =
      "this is not UTF-8 text; save the file as UTF-8, or decompress it";
  private static final int REPLACEMENT_CHARACTER = 0xFFFD;

  /** Says that a file's fields may be quoted, below its first {@code linesBefore} lines. */
  public record Quoting(char separator, int linesBefore) {}

  private TextFiles() {}

  public static boolean isLineBreak(int character) {
    return character == '\n' || character == '\r';
  }

  /** Opens a file for reading, decompressed, within the line limit and past its byte-order mark. */
  public static BufferedReader open(Path file) {
    return open(file, null);
  }

  public static BufferedReader open(Path file, @Nullable Quoting quoting) {
    return open(file, () -> new LineLimit(file, quoting), UTF_8);
  }

  /** Opens a file for a parser that takes no whole lines, and that limits what it keeps. */
  public static BufferedReader openWithoutLineLimit(Path file) {
    return open(file, () -> CompressedFiles.open(file), UTF_8);
  }

  /** Opens a file in Latin-1, in which any bytes are text. A byte-order mark stays. */
  public static BufferedReader openAsLatin1(Path file) {
    return open(file, () -> new LineLimit(file, null), ISO_8859_1);
  }

  interface Bytes {
    InputStream open() throws IOException;
  }

  private static BufferedReader open(Path file, Bytes bytes, Charset charset) {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new InvalidArgumentException(
          "cannot read %s, which is a folder or a pipe; name a file".formatted(file));
    }
    try {
      BufferedReader reader =
          new BufferedReader(new InputStreamReader(bytes.open(), charset.newDecoder()));
      try {
        reader.mark(1);
        if (reader.read() != '\uFEFF') {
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

  /** Tells whether the file holds no bytes, once it is decompressed. */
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

  /** Reads a small UTF-8 file whole. */
  public static String read(Path file) {
    return read(file, open(file));
  }

  /** Reads a small file whole, as Latin-1 and without a byte-order mark. */
  public static String readAsLatin1(Path file) {
    return read(file, openAsLatin1(file)).replaceFirst("^" + BYTE_ORDER_MARK_IN_LATIN_1, "");
  }

  public static boolean hasByteOrderMark(Path file) {
    return read(file, openAsLatin1(file)).startsWith(BYTE_ORDER_MARK_IN_LATIN_1);
  }

  private static String read(Path file, BufferedReader reader) {
    StringWriter text = new StringWriter();
    try (reader) {
      reader.transferTo(text);
      return text.toString();
    } catch (IOException e) {
      throw unreadable(file, e);
    }
  }

  public static Properties properties(Path file) {
    return properties(file, read(file));
  }

  /** Parses the text of a property file, and names that file in a refusal. */
  public static Properties properties(Path file, String text) {
    Properties properties = new Properties();
    try {
      properties.load(new StringReader(text));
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

  public static Map<String, String> asMap(Properties properties) {
    Map<String, String> sorted = new TreeMap<>();
    properties.stringPropertyNames().forEach(key -> sorted.put(key, properties.getProperty(key)));
    return sorted;
  }

  /** Replaces the file in one step, as {@link AtomicFiles} does. */
  public static void write(Path file, String text) {
    CompressedFiles.requirePlainName(file);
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
    CompressedFiles.requirePlainName(file);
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
    if (cause instanceof LineLimit.BadLineException bad) {
      return atLine(file, bad.line, reason(bad), cause);
    }
    if (cause instanceof CharacterCodingException) {
      return atLine(file, firstUndecodableLine(file), NOT_UTF_8, cause);
    }
    if (CompressedFiles.isCompressed(file) && !(cause instanceof FileSystemException)) {
      OtherFormats.refuse(file);
      return new InvalidArgumentException(
          "%s is cut off, damaged or not compressed as its name says (%s); fetch or compress it again"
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
        new BufferedReader(new InputStreamReader(new LineLimit(file, null), UTF_8))) {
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
