package io.snbkit.files;

import io.snbkit.sdk.InvalidArgumentException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A temporary folder that is deleted on closing, with all that it holds. */
public final class ScratchFolder implements AutoCloseable {
  public final Path path = create();

  /** Makes a temporary folder that the caller keeps or deletes. */
  public static Path create() {
    try {
      return Files.createTempDirectory("snbkit");
    } catch (IOException e) {
      throw unusable(e);
    }
  }

  public static InvalidArgumentException unusable(IOException cause) {
    return TextFiles.unwritable(Path.of(System.getProperty("java.io.tmpdir")), cause);
  }

  @Override
  public void close() {
    try {
      delete(path);
    } catch (IOException e) {
      throw unusable(e);
    }
  }

  /** Removes a folder with all it holds, if it exists. */
  public static void delete(Path folder) throws IOException {
    try (Stream<Path> files = Files.exists(folder) ? Files.walk(folder) : Stream.of()) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }
}
