package io.snbkit.dataset.graph;

import io.snbkit.dataset.Relation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A table's file as the CsvBasic layout has it.
 *
 * @param owner the vertices whose folder holds the file
 */
record TableFile(EntityTable owner, List<String> columns) {
  private static final Map<String, TableFile> BY_NAME = new HashMap<>();

  static {
    for (EntityTable entity : EntityTable.values()) {
      BY_NAME.put(entity.fileName(), new TableFile(entity, entity.columns()));
    }
    for (Relation relation : Relation.values()) {
      RelationTable edges = RelationTable.of(relation);
      BY_NAME.put(edges.fileName(), new TableFile(edges.source(), edges.columns()));
    }
    for (ListTable list : ListTable.values()) {
      BY_NAME.put(list.fileName, new TableFile(EntityTable.PERSON, list.columns()));
    }
  }

  static TableFile of(GraphTable table) {
    return Objects.requireNonNull(BY_NAME.get(table.name()));
  }
}
