package io.snbkit.dataset.internal;

import io.snbkit.sdk.InvalidArgumentException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A temporary folder that goes with all it holds. */
public final class ScratchFolder implements Closeable {
  public final Path path = Files.createTempDirectory("snbkit");

  public ScratchFolder() throws IOException {}

  public static InvalidArgumentException unusable(IOException cause) {
    return TextFiles.unwritable(Path.of(System.getProperty("java.io.tmpdir")), cause);
  }

  @Override
  public void close() throws IOException {
    delete(path);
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
