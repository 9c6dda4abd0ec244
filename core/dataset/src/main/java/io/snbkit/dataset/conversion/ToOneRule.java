package io.snbkit.dataset.conversion;

import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.graph.GraphTable;
import io.snbkit.dataset.graph.VertexColumn;
import io.snbkit.files.csv.CsvRow;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Which to-one relations a vertex must have. A set of relations is a mask, with a bit for each of
 * the vertex's {@link VertexColumn}s.
 */
final class ToOneRule {
  /** This bit marks a vertex that needs no parent. No vertex has more than four columns. */
  static final int ROOT = 1 << 4;

  static final int MASKS = 2 * ROOT;

  private static final List<GraphTable> REPLIES =
      List.of(
          GraphTable.of(Relation.COMMENT_REPLY_OF_POST),
          GraphTable.of(Relation.COMMENT_REPLY_OF_COMMENT));
  private static final int TYPE_OF_PLACE = 3;

  private final GraphTable vertices;
  private final List<VertexColumn> columns;
  private final boolean places;
  private final boolean tagClasses;
  private int required;
  private int exactlyOne;

  ToOneRule(GraphTable vertices) {
    this.vertices = vertices;
    columns = VertexColumn.of(vertices);
    places = vertices.equals(GraphTable.of(Vertex.Place.class));
    tagClasses = vertices.equals(GraphTable.of(Vertex.TagClass.class));
    for (int i = 0; i < columns.size(); i++) {
      if (REPLIES.contains(columns.get(i).table())) {
        exactlyOne |= 1 << i;
      } else if (!columns.get(i).isList()) {
        required |= 1 << i;
      }
    }
  }

  /** Tells whether the vertex in this row may be the top of its tree, and so have no parent. */
  boolean mayBeRoot(CsvRow row) {
    return tagClasses
        || (places
            && row.choice(TYPE_OF_PLACE, Vertex.PlaceType.class) == Vertex.PlaceType.CONTINENT);
  }

  boolean accepts(int present) {
    return (present & ROOT) != 0
        || ((present & required) == required
            && (exactlyOne == 0 || Integer.bitCount(present & exactlyOne) == 1));
  }

  /** Says what is wrong with a vertex that is not accepted, and whether in a file or a column. */
  String problem(long id, int present, List<VertexColumn> inOwnFiles) {
    Function<VertexColumn, String> place =
        column ->
            inOwnFiles.contains(column) ? column.table().name() : "the column " + column.name();
    int missing = required & ~present;
    if (missing == 0 && (present & exactlyOne) != 0) {
      return "%s %s has a parent in both %s; keep one"
          .formatted(vertices.name(), id, names(exactlyOne, place, " and "));
    }
    return "%s %s has nothing in %s; restore what is missing from the data set"
        .formatted(
            vertices.name(),
            id,
            names(missing == 0 ? exactlyOne : Integer.lowestOneBit(missing), place, " or "));
  }

  private String names(int mask, Function<VertexColumn, String> place, String conjunction) {
    return IntStream.range(0, columns.size())
        .filter(i -> (mask & (1 << i)) != 0)
        .mapToObj(i -> place.apply(columns.get(i)))
        .collect(Collectors.joining(conjunction));
  }
}
