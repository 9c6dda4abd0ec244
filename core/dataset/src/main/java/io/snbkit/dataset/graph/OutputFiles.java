package io.snbkit.dataset.graph;

import static java.util.Objects.requireNonNull;

import io.snbkit.files.TextFiles;
import io.snbkit.files.csv.TextValues;
import io.snbkit.sdk.InvalidArgumentException;
import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** The open files of a data set that is being written, each known by its path in the data set. */
final class OutputFiles implements AutoCloseable {
  private static final Pattern UNWRITABLE = Pattern.compile("[|\r\n]");

  private final Path folder;
  private final Map<String, BufferedWriter> open = new HashMap<>();

  OutputFiles(Path folder) {
    this.folder = folder;
  }

  /** Creates the file, even if no row follows. */
  BufferedWriter create(String name) {
    Path file = folder.resolve(name);
    try {
      Files.createDirectories(requireNonNull(file.getParent()));
      BufferedWriter writer = Files.newBufferedWriter(file);
      open.put(name, writer);
      return writer;
    } catch (IOException e) {
      throw TextFiles.unwritable(file, e);
    }
  }

  void row(String name, List<?> values) {
    StringJoiner row = new StringJoiner("|", "", "\n");
    for (Object value : values) {
      String text = TextValues.format(value);
      if (UNWRITABLE.matcher(text).find()) {
        throw TextValues.wrong(
            "a value for " + name, text, "Datagen's files cannot hold a '|' or a line break");
      }
      row.add(text);
    }
    try {
      (open.containsKey(name) ? open.get(name) : create(name)).write(row.toString());
    } catch (IOException e) {
      throw TextFiles.unwritable(folder.resolve(name), e);
    }
  }

  @Override
  public void close() {
    InvalidArgumentException failure = null;
    for (Map.Entry<String, BufferedWriter> file : open.entrySet()) {
      try {
        file.getValue().close();
      } catch (IOException e) {
        failure = TextFiles.unwritable(folder.resolve(file.getKey()), e);
      }
    }
    if (failure != null) {
      throw failure;
    }
  }
}
