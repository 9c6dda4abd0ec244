package io.snbkit.fuzz;

import io.snbkit.bi.catalogue.Field;
import io.snbkit.bi.catalogue.Read;
import io.snbkit.bi.catalogue.Variant;
import io.snbkit.bi.data.BiDataset;
import io.snbkit.bi.data.BiLayout;
import io.snbkit.bi.data.BiTable;
import io.snbkit.bi.data.PartValues;
import io.snbkit.bi.data.TableSet;
import io.snbkit.bi.files.ParameterFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The BI workload's files, one at a time among sound ones. */
final class BiParsers {
  private BiParsers() {}

  static List<Parser> data(Path folder) throws IOException {
    for (BiTable table : BiTable.values()) {
      if (table.isIn(BiLayout.MERGED)) {
        Path parts = Files.createDirectories(parts(folder, table));
        Files.writeString(
            parts.resolve("part-0.csv"),
            PartValues.header(table.columns())
                + PartValues.line(table.columns(), values(table.columns())));
      }
    }
    TableSet snapshot = BiDataset.open(folder).snapshot();
    List<Parser> parsers = new ArrayList<>();
    for (BiTable table : List.of(BiTable.PLACE, BiTable.PERSON, BiTable.POST)) {
      Path file = parts(folder, table).resolve("part-0.csv");
      parsers.add(Parser.ofFile(file, () -> snapshot.readRows(table, row -> {})));
    }
    return parsers;
  }

  private static Path parts(Path root, BiTable table) {
    return root.resolve(
        Path.of("initial_snapshot", table.isStatic() ? "static" : "dynamic", table.folder()));
  }

  static List<Parser> parameters(Path folder) throws IOException {
    for (Variant variant : Variant.values()) {
      Read read = new Read(variant, values(variant.query().parameters()));
      ParameterFiles.write(folder, Map.of(variant, List.of(read)));
    }
    List<Parser> parsers = new ArrayList<>();
    for (String name : List.of("bi-1.csv", "bi-10a.csv", "bi-12.csv")) {
      parsers.add(Parser.ofFile(folder.resolve(name), () -> ParameterFiles.read(folder)));
    }
    return parsers;
  }

  private static List<Object> values(List<Field> fields) {
    return fields.stream().map(BiParsers::value).toList();
  }

  private static Object value(Field field) {
    return switch (field.type()) {
      case ID, INT -> 7;
      case DATE, DATETIME -> Instant.parse("2012-11-29T00:00:00Z");
      case STRING_LIST -> List.of("ar", "de");
      default -> "Zoé \"a\\b\" | c";
    };
  }
}
