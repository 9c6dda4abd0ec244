package io.snbkit.dataset.graph;

import io.snbkit.dataset.Layout;
import io.snbkit.dataset.layout.DatasetFolder;
import io.snbkit.dataset.streams.StreamNames;
import io.snbkit.files.Folders;
import io.snbkit.files.OtherWorkloads;
import io.snbkit.files.csv.CsvTable;
import io.snbkit.files.csv.HeaderSearch;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Opens the parts of a graph's tables, and refuses those that do not belong together. */
record TableParts(DatasetFolder folder) {
  // These columns show in files that someone has joined from Spark's parts.
  private static final List<String> SPARK_COLUMNS = List.of("PartOfPlaceId", "LocationCityId");

  List<CsvTable> of(EntityTable entity) {
    return open(entity, entity.fileName(), entity.columns(), ColumnNames.of(entity));
  }

  List<CsvTable> of(RelationTable relation) {
    return open(
        relation.source(), relation.fileName(), relation.columns(), ColumnNames.of(relation));
  }

  List<CsvTable> of(ListTable list) {
    return open(EntityTable.PERSON, list.fileName, list.columns(), ColumnNames.of(list));
  }

  private List<CsvTable> open(
      EntityTable owner, String name, List<String> columns, ColumnNames names) {
    HeaderSearch search = new HeaderSearch(columns, names, TableParts::isGraphFile);
    Optional<Path> header = folder.header(name);
    List<CsvTable> parts =
        folder.parts(owner.folder(), name).stream()
            .map(part -> search.open(part, header, () -> usualHeaders(name)))
            .toList();
    for (CsvTable part : parts) {
      refuseIfOfAnotherDatagen(part);
      part.requireColumns();
    }
    return parts;
  }

  private static List<List<String>> usualHeaders(String name) {
    GraphTable table = GraphTable.named(name).orElseThrow();
    return Arrays.stream(Layout.values()).map(layout -> GraphFormat.header(table, layout)).toList();
  }

  /** A raw graph holds the whole simulation, with all that the streams insert or delete. */
  private static void refuseIfOfAnotherDatagen(CsvTable part) {
    if (part.has("deletionDate")) {
      throw part.refusal(
          OtherWorkloads.belongsTo("has a deletionDate, and so", OtherWorkloads.SPARK_RAW));
    }
    if (SPARK_COLUMNS.stream().anyMatch(part::has)) {
      throw new InvalidArgumentException(
          OtherWorkloads.belongsTo(part.path(), OtherWorkloads.SPARK));
    }
  }

  /**
   * Tells whether a relation or a list is a column of the vertices' parts, and not a table of its
   * own.
   *
   * @param others the vertices' other columns of that kind, which show the layout
   */
  boolean isColumn(List<CsvTable> vertices, String column, String table, List<String> others) {
    Optional<CsvTable> with = vertices.stream().filter(part -> part.has(column)).findFirst();
    for (CsvTable part : vertices) {
      if (part.has(column)) {
        continue;
      }
      if (with.isPresent()) {
        throw part.refusal(
            "lacks the column '%s', which %s has, so these parts are of different layouts; keep those of one"
                .formatted(column, with.get().path().getFileName()));
      }
      if (!folder.has(table) && others.stream().anyMatch(part::has)) {
        throw part.refusal(
            "has no column '%s', and there is no file of %s in its place; add either"
                .formatted(column, table));
      }
    }
    return with.isPresent();
  }

  /** Refuses two parts that begin alike. Every row would count twice, in some tables unnoticed. */
  static List<CsvTable> distinct(List<CsvTable> parts) {
    Map<List<String>, Path> beginnings = new HashMap<>();
    for (CsvTable part : parts.size() > 1 ? parts : List.<CsvTable>of()) {
      Path twin = part.firstRow().map(row -> beginnings.put(row, part.path())).orElse(null);
      if (twin != null) {
        throw new InvalidArgumentException(
            "%s and %s begin with the same row, so a merged file or a copy lies beside the parts and rows would count twice; keep either the merged file or the parts"
                .formatted(twin, part.path().getFileName()));
      }
    }
    return parts;
  }

  private static boolean isGraphFile(Path file) {
    return Folders.plainName(file).endsWith(".csv") && !StreamNames.isStreamOfDataset(file);
  }
}
