package io.snbkit.bi.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.snbkit.files.TextFiles;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * A file that grows by whole lines. It uses no channel, since Ctrl-C interrupts the thread and that
 * would close a channel before the last lines are written.
 */
final class LineFile implements AutoCloseable {
  private final Path path;
  private final RandomAccessFile file;

  LineFile(Path path) {
    this.path = path;
    try {
      file = new RandomAccessFile(path.toFile(), "rw");
    } catch (IOException e) {
      throw TextFiles.unwritable(path, e);
    }
  }

  /** Adds all the lines in one write, or none of them if the disk is full. */
  void append(Stream<String> lines) {
    byte[] bytes = Stream.concat(lines, Stream.of("")).collect(joining("\n")).getBytes(UTF_8);
    try {
      long end = file.length();
      try {
        file.seek(end);
        file.write(bytes);
      } catch (IOException e) {
        file.setLength(end);
        throw e;
      }
    } catch (IOException e) {
      throw TextFiles.unwritable(path, e);
    }
  }

  @Override
  public void close() {
    try {
      file.close();
    } catch (IOException e) {
      throw TextFiles.unwritable(path, e);
    }
  }
}
