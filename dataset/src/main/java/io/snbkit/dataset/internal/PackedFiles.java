package io.snbkit.dataset.internal;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.internal.Failures;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;

/** The one place that decompresses. It goes by the ending of a file's name alone. */
public final class PackedFiles {
  private static final int BUFFER_BYTES = 64 << 10;
  private static final Pattern ENDING =
      Pattern.compile(
          "(\\.tar)?\\.(gz|zstd?|tar|tgz|tzst|zip|7z|bz2|xz|lz4|snappy|deflate)$",
          Pattern.CASE_INSENSITIVE);

  /** Of several forms of one file, the earliest of these is read. */
  private enum Packing {
    NONE,
    ZSTD,
    GZIP,
    UNREADABLE;

    static Packing of(Path file) {
      return switch (PackedFiles.name(file)
          .substring(plainName(file).length())
          .toLowerCase(Locale.ROOT)) {
        case "" -> NONE;
        case ".zst", ".zstd" -> ZSTD;
        case ".gz" -> GZIP;
        default -> UNREADABLE;
      };
    }
  }

  /** A class of its own, since the connectors' jars leave the library out. */
  private static final class Zstd {
    // The largest window that 'zstd --long' can ask for.
    private static final int WINDOW_BITS = 31;

    static InputStream unpack(InputStream packed) throws IOException {
      return new ZstdInputStreamNoFinalizer(packed).setLongMax(WINDOW_BITS);
    }
  }

  private PackedFiles() {}

  /** The bytes that the file holds. */
  static InputStream open(Path file) throws IOException {
    refuseIfArchive(file);
    Packing packing = Packing.of(file);
    if (packing != Packing.NONE && Files.size(file) == 0) {
      throw new EOFException();
    }
    InputStream stored = Files.newInputStream(file);
    try {
      return switch (packing) {
        case GZIP -> new GZIPInputStream(stored, BUFFER_BYTES);
        case ZSTD -> Zstd.unpack(stored);
        default -> stored;
      };
    } catch (IOException e) {
      stored.close();
      throw e;
    } catch (LinkageError e) {
      stored.close();
      throw new InvalidArgumentException(
          "cannot load the zstd library for %s (%s); unpack the file, or set java.io.tmpdir to a folder that allows programs"
              .formatted(file, Failures.reason(e)),
          e);
    }
  }

  public static boolean isPacked(Path file) {
    return Packing.of(file) != Packing.NONE;
  }

  /** Refuses an archive of several files, and any compression but gzip and zstd. */
  public static void refuseIfArchive(Path file) {
    if (Packing.of(file) == Packing.UNREADABLE && Files.isRegularFile(file)) {
      throw new InvalidArgumentException(
          "%s is still packed; unpack it%s. Only single files in .gz or .zst are read as they are"
              .formatted(
                  file, name(file).matches("(?i).*\\.t(ar|gz|zst).*") ? " with tar -xf" : ""));
    }
  }

  /** For a file to be written, which could not be read back under such a name. */
  public static void requirePlainName(Path file) {
    if (isPacked(file)) {
      throw new InvalidArgumentException(
          "%s would be plain text under the name of a packed file; call it %s, and pack it afterwards"
              .formatted(file, plainName(file)));
    }
  }

  /** The name that the file has once it is unpacked. */
  public static String plainName(Path file) {
    return ENDING.matcher(name(file)).replaceFirst("");
  }

  /** The file, or else the one beside it that is packed or in another letter case. */
  public static Optional<Path> find(Path plain) {
    Path folder = Objects.requireNonNullElse(plain.getParent(), Path.of("."));
    if (Files.exists(plain) || !Files.isDirectory(folder)) {
      return Optional.of(plain).filter(Files::exists);
    }
    return in(folder).stream()
        .filter(file -> plainName(file).equalsIgnoreCase(name(plain)))
        .findFirst();
  }

  /** What a folder holds, sorted, and each file in only one of its forms. */
  public static List<Path> in(Path folder) {
    return withoutTwins(Folders.children(folder));
  }

  static List<Path> withoutTwins(List<Path> files) {
    Map<String, Packing> best = new HashMap<>();
    for (Path file : files) {
      best.merge(
          Folders.plainName(file),
          Packing.of(file),
          (one, other) -> one.compareTo(other) < 0 ? one : other);
    }
    return files.stream()
        .filter(file -> best.get(Folders.plainName(file)) == Packing.of(file))
        .toList();
  }

  private static String name(Path file) {
    return String.valueOf(file.getFileName());
  }
}
