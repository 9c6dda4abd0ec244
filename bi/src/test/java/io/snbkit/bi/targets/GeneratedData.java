package io.snbkit.bi.targets;

import io.snbkit.bi.catalogue.Field;
import io.snbkit.bi.data.BiDataset;
import io.snbkit.bi.data.BiLayout;
import io.snbkit.bi.data.BiTable;
import io.snbkit.bi.data.PartValues;
import io.snbkit.bi.data.TableSet;
import io.snbkit.bi.generator.BiGenerator;
import io.snbkit.files.TextFiles;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;

/** The generator's snapshot and first batch, in both layouts. */
record GeneratedData(Path folder) {
  static final LocalDate DAY = LocalDate.of(2012, 11, 29);

  static GeneratedData write(Path folder) {
    GeneratedData data = new GeneratedData(folder);
    BiGenerator.write(data.root(BiLayout.MERGED), BiGenerator.DEFAULT_SEED);
    try (BiDataset merged = data.open(BiLayout.MERGED)) {
      for (BiTable table : BiTable.values()) {
        List<Field> columns = table.columns(BiLayout.PROJECTED);
        String kind = table.isStatic() ? "static/" : "dynamic/";
        String batch = kind + table.folder() + "/batch_id=" + DAY;
        data.project(
            merged.snapshot(), table, columns, "initial_snapshot/" + kind + table.folder());
        data.project(merged.inserts(DAY), table, columns, "inserts/" + batch);
        data.project(merged.deletes(DAY), table, table.deleteColumns(), "deletes/" + batch);
      }
    }
    return data;
  }

  private void project(TableSet from, BiTable table, List<Field> columns, String to) {
    if (from.has(table)) {
      List<Integer> kept = columns.stream().map(from.columns(table)::indexOf).toList();
      StringBuilder text = new StringBuilder();
      from.readRows(
          table,
          row -> text.append(PartValues.line(columns, kept.stream().map(row::get).toList())));
      writeFiles(root(BiLayout.PROJECTED), Map.of(to + "/part-0.csv", text.toString()));
    }
  }

  static void writeFiles(Path folder, Map<String, String> texts) {
    texts.forEach(
        (name, text) -> {
          TextFiles.createFolder(folder.resolve(name).getParent());
          TextFiles.write(folder.resolve(name), text);
        });
  }

  Path root(BiLayout layout) {
    return folder.resolve(layout.name());
  }

  Path parameters() {
    return root(BiLayout.MERGED).resolve(BiGenerator.PARAMETERS);
  }

  BiDataset open(BiLayout layout) {
    return BiDataset.open(root(layout));
  }
}
