package io.snbkit.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Knows by its first bytes a file that lies in the place of delimited text, but is none. */
public final class OtherFormats {
  private static final int BYTES_READ = 256;
  private static final String USE_CSV =
      "; snbkit reads Hadoop Datagen's CSV layouts, so use one of them, such as CsvComposite";

  private record Format(Pattern start, String verdict) {
    Format(String start, String verdict) {
      this(Pattern.compile("(ï»¿)?\\s*(" + start + ")"), verdict);
    }
  }

  private static final List<Format> FORMATS =
      List.of(
          new Format(
              "version https://git-lfs",
              "a Git LFS pointer, and not the data; fetch that with 'git lfs pull'"),
          new Format(
              "(?i)<!doctype html|<html|<head|<\\?xml",
              "a web page, and not the data, so its download has failed; download it again"),
          new Format("@prefix |@base |PREFIX \\w*: ?<", "RDF in Turtle" + USE_CSV),
          new Format("(<http\\S+>|_:\\w+) <http", "RDF in Turtle or N-Triples" + USE_CSV),
          new Format("PAR1\\x15", "Parquet" + USE_CSV));

  private OtherFormats() {}

  /** Passes anything that cannot be read, which its own reader then refuses. */
  public static void refuse(Path file) {
    if (!Files.isRegularFile(file)) {
      return;
    }
    // A failed download keeps the name of the compressed file that was asked for.
    refuse(file, () -> Files.newInputStream(file));
    if (CompressedFiles.isCompressed(file)) {
      refuse(file, () -> CompressedFiles.open(file));
    }
  }

  private static void refuse(Path file, TextFiles.Bytes bytes) {
    String start;
    try (InputStream in = bytes.open()) {
      start = new String(in.readNBytes(BYTES_READ), ISO_8859_1);
    } catch (IOException e) {
      return;
    }
    for (Format format : FORMATS) {
      if (format.start().matcher(start).lookingAt()) {
        throw TextFiles.atLine(file, 1, "this is " + format.verdict(), null);
      }
    }
  }

  /** Refuses a graph in another format, in the given file or folder or a few levels below. */
  public static void refuseGraph(Path given) {
    refuseGraph(given, 3);
  }

  private static void refuseGraph(Path path, int levels) {
    if (Folders.plainName(path).matches(".*\\.(ttl|nt|nq|n3|parquet)")) {
      refuse(path);
    }
    if (levels > 0 && Files.isDirectory(path) && Files.isReadable(path)) {
      Folders.children(path).stream()
          .filter(child -> !Folders.name(child).matches("\\..*|.*config.*"))
          .forEach(child -> refuseGraph(child, levels - 1));
    }
  }
}
