package io.snbkit.bi.generator;

import io.snbkit.bi.catalogue.Field;
import io.snbkit.bi.catalogue.Read;
import io.snbkit.bi.data.BiTable;
import io.snbkit.bi.data.PartValues;
import io.snbkit.dataset.random.SeededRandom;
import io.snbkit.files.TextFiles;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Collects rows, and writes them in Datagen's merged layout. Values are never quoted, so none may
 * hold a pipe or a double quote: LDBC's own loaders disagree on how to read those.
 */
final class DatagenFiles {
  private static final int ROWS_IN_A_PART = 1000;

  private record Folder(List<Field> columns, List<String> lines) {}

  private final Map<String, Folder> folders = new TreeMap<>();

  void addStatic(BiTable table, Object... values) {
    add("initial_snapshot/static/" + table.folder(), table.columns(), join(values));
  }

  /** Adds a row to the snapshot, or to the batch of its day. An empty string is a null. */
  void insert(BiTable table, long time, Object... values) {
    String folder =
        time < Timeline.FIRST_BATCH
            ? "initial_snapshot/dynamic/" + table.folder()
            : batchFolder("inserts", table, time);
    add(folder, table.columns(), dated(time, values));
  }

  /** Adds an explicit delete, unless {@code time} is {@link Life#NEVER}. */
  void delete(BiTable table, long time, Object... ids) {
    if (time != Life.NEVER) {
      add(batchFolder("deletes", table, time), table.deleteColumns(), dated(time, ids));
    }
  }

  /** Shuffles each table, so that replies often come before the messages that they answer. */
  void write(Path root, SeededRandom random) {
    folders.forEach(
        (name, folder) -> {
          TextFiles.createFolder(root.resolve(name));
          String header = PartValues.header(folder.columns());
          List<String> lines = random.shuffled(folder.lines());
          int parts = lines.size() < 10 ? 1 : 2 + lines.size() / ROWS_IN_A_PART;
          for (int part = 0; part < parts; part++) {
            List<String> rows =
                lines.subList(part * lines.size() / parts, (part + 1) * lines.size() / parts);
            TextFiles.write(
                root.resolve(name).resolve(String.format(Locale.ROOT, "part-%05d.csv", part)),
                header + String.join("\n", rows) + "\n");
          }
        });
  }

  private void add(String folder, List<Field> columns, String line) {
    folders
        .computeIfAbsent(folder, unused -> new Folder(columns, new ArrayList<>()))
        .lines()
        .add(line);
  }

  private static String batchFolder(String kind, BiTable table, long time) {
    return kind + "/dynamic/" + table.folder() + "/batch_id=" + Timeline.dayOf(time);
  }

  private static String dated(long time, Object[] values) {
    return Read.DATETIME.format(Instant.ofEpochMilli(time)) + "|" + join(values);
  }

  private static String join(Object[] values) {
    return Arrays.stream(values).map(String::valueOf).collect(Collectors.joining("|"));
  }
}
