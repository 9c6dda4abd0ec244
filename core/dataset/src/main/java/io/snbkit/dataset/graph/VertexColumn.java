package io.snbkit.dataset.graph;

import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Relation;
import java.util.ArrayList;
import java.util.List;

/**
 * A to-one relation or a list, which is a column of a vertex's file in some layouts, and has a file
 * of its own in the others.
 *
 * @param name the column's name in the vertex's file
 * @param ownerIndex which of the two columns of its own file holds the vertex's id
 */
public record VertexColumn(GraphTable table, String name, int ownerIndex, boolean isList) {
  /** Lists a table's such columns in Datagen's order. Only tables of vertices have any. */
  public static List<VertexColumn> of(GraphTable vertices) {
    List<VertexColumn> columns = new ArrayList<>();
    for (Relation relation : Relation.values()) {
      RelationTable key = RelationTable.of(relation);
      if (key.isToOne() && key.keyOwner().fileName().equals(vertices.name())) {
        int owner = key.keyIsInTarget() ? 1 : 0;
        columns.add(new VertexColumn(GraphTable.of(relation), key.foreignKey(), owner, false));
      }
    }
    if (vertices.name().equals(EntityTable.PERSON.fileName())) {
      columns.add(new VertexColumn(GraphTable.LANGUAGES, ListTable.LANGUAGE.column, 0, true));
      columns.add(new VertexColumn(GraphTable.EMAILS, ListTable.EMAIL.column, 0, true));
    }
    return List.copyOf(columns);
  }

  /** Tells whether the layout has it as a column. */
  public boolean isIn(Layout layout) {
    return isList ? layout.hasListColumns() : layout.hasForeignKeys();
  }
}
