package io.snbkit.files;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.spi.Failures;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;

/** Finds and opens compressed files, which it knows by the ending of their names. */
public final class CompressedFiles {
  private static final int BUFFER_BYTES = 64 << 10;
  private static final Pattern ENDING =
      Pattern.compile(
          "(\\.tar)?\\.(gz|zstd?|tar|tgz|tzst|zip|7z|bz2|xz|lz4|snappy|deflate)$",
          Pattern.CASE_INSENSITIVE);

  /** If a file exists in several forms, the form that is listed first here is read. */
  private enum Compression {
    NONE,
    ZSTD,
    GZIP,
    UNREADABLE;

    static Compression of(Path file) {
      return switch (CompressedFiles.name(file)
          .substring(plainName(file).length())
          .toLowerCase(Locale.ROOT)) {
        case "" -> NONE;
        case ".zst", ".zstd" -> ZSTD;
        case ".gz" -> GZIP;
        default -> UNREADABLE;
      };
    }
  }

  /** This class loads only when it is needed, since the connectors' jars leave zstd out. */
  private static final class Zstd {
    // This is the largest window that 'zstd --long' can ask for.
    private static final int WINDOW_BITS = 31;

    static InputStream decompress(InputStream compressed) throws IOException {
      return new ZstdInputStreamNoFinalizer(compressed).setLongMax(WINDOW_BITS);
    }
  }

  private CompressedFiles() {}

  public static InputStream open(Path file) throws IOException {
    refuseIfArchive(file);
    Compression compression = Compression.of(file);
    if (compression != Compression.NONE && Files.size(file) == 0) {
      throw new EOFException();
    }
    InputStream stored = Files.newInputStream(file);
    try {
      return switch (compression) {
        case GZIP -> new GZIPInputStream(stored, BUFFER_BYTES);
        case ZSTD -> Zstd.decompress(stored);
        default -> stored;
      };
    } catch (IOException e) {
      stored.close();
      throw e;
    } catch (LinkageError e) {
      stored.close();
      throw new InvalidArgumentException(
          "cannot load the zstd library for %s (%s); decompress the file, use the archive for this platform, or set java.io.tmpdir to a folder that allows programs"
              .formatted(file, Failures.reason(e)),
          e);
    }
  }

  public static boolean isCompressed(Path file) {
    return Compression.of(file) != Compression.NONE;
  }

  /** Refuses an archive of several files, and any compression but gzip and zstd. */
  public static void refuseIfArchive(Path file) {
    if (Compression.of(file) == Compression.UNREADABLE && Files.isRegularFile(file)) {
      throw new InvalidArgumentException(
          "%s is an archive or has an unsupported compression; unpack it%s. Only single files in .gz or .zst are read as they are"
              .formatted(
                  file, name(file).matches("(?i).*\\.t(ar|gz|zst).*") ? " with tar -xf" : ""));
    }
  }

  /** Refuses to write plain text under a compressed file's name, as it could not be read back. */
  public static void requirePlainName(Path file) {
    if (isCompressed(file)) {
      throw new InvalidArgumentException(
          "%s would be plain text under the name of a compressed file; call it %s, and compress it afterwards"
              .formatted(file, plainName(file)));
    }
  }

  /** Returns the file's name without the ending of its compression. */
  public static String plainName(Path file) {
    return ENDING.matcher(name(file)).replaceFirst("");
  }

  /** Finds the file, or else a form of it that is compressed or named in another letter case. */
  public static Optional<Path> find(Path plain) {
    Path folder = Objects.requireNonNullElse(plain.getParent(), Path.of("."));
    if (Files.exists(plain) || !Files.isDirectory(folder)) {
      return Optional.of(plain).filter(Files::exists);
    }
    return in(folder).stream()
        .filter(file -> plainName(file).equalsIgnoreCase(name(plain)))
        .findFirst();
  }

  /** Lists a folder in order, with each file in only one of its forms. */
  public static List<Path> in(Path folder) {
    return oneFormOfEach(Folders.children(folder));
  }

  public static List<Path> oneFormOfEach(List<Path> files) {
    Map<String, Compression> best = new HashMap<>();
    BinaryOperator<Compression> first = BinaryOperator.minBy(Comparator.naturalOrder());
    files.forEach(file -> best.merge(Folders.plainName(file), Compression.of(file), first));
    return files.stream()
        .filter(file -> best.get(Folders.plainName(file)) == Compression.of(file))
        .toList();
  }

  private static String name(Path file) {
    return String.valueOf(file.getFileName());
  }
}
