package io.snbkit.queries.internal.project;

import io.snbkit.files.TextFiles;
import io.snbkit.files.csv.TextValues;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;

/**
 * Notes a project's last load, for the commands that come later.
 *
 * @param data the folder that the load was given
 * @param persons some ids of that graph, by which it can be found again
 */
public record LoadRecord(Path data, List<Long> persons) {
  static final String FILE = ".snbkit-load.properties";

  private static final String VERSION = "1";

  /** Reads the record in a project's folder, if there is one. */
  public static Optional<LoadRecord> in(Path project) {
    Path file = project.resolve(FILE);
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    Properties keys = TextFiles.properties(file);
    String data = keys.getProperty("data");
    String persons = keys.getProperty("persons", "");
    if (!VERSION.equals(keys.getProperty("version"))
        || data == null
        || !persons.matches("([0-9]{1,18};?)*+")) {
      throw new InvalidArgumentException(
          "%s is damaged, or is not of version %s; delete it, and load again"
              .formatted(file, VERSION));
    }
    return Optional.of(
        new LoadRecord(
            Path.of(data), TextValues.list(persons).stream().map(Long::valueOf).toList()));
  }

  /** Does nothing in a folder that cannot be written, since the load itself has worked. */
  void saveIn(Path project) {
    if (Files.isWritable(project)) {
      TextFiles.write(
          project.resolve(FILE),
          "# snbkit notes the last load here.\nversion=%s\ndata=%s\npersons=%s\n"
              .formatted(
                  VERSION, data.toString().replace("\\", "\\\\"), TextValues.format(persons)));
    }
  }
}
