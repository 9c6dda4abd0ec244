package io.snbkit.dataset.graph;

import io.snbkit.files.csv.PipeFile;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** The open files of a data set that is being written, each known by its path in the data set. */
public final class OutputFiles implements AutoCloseable {
  private final Path folder;
  private final Map<String, PipeFile> open = new HashMap<>();

  public OutputFiles(Path folder) {
    this.folder = folder;
  }

  /** Creates the file on the first call, even if no row follows. */
  public PipeFile file(String name) {
    return open.computeIfAbsent(name, unused -> new PipeFile(folder.resolve(name)));
  }

  @Override
  public void close() {
    InvalidArgumentException failure = null;
    for (PipeFile file : open.values()) {
      try {
        file.close();
      } catch (InvalidArgumentException e) {
        failure = e;
      }
    }
    if (failure != null) {
      throw failure;
    }
  }
}
