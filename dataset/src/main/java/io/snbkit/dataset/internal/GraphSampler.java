package io.snbkit.dataset.internal;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.sdk.InvalidArgumentException;
import java.util.List;
import java.util.Optional;

/**
 * Picks vertices and edges from all over a graph's files, in any layout. A file that is missing or
 * malformed gives none, since a machine that only drives a run need not have the whole graph.
 */
public final class GraphSampler {
  private final DatasetFolder folder;

  /** One edge. Its {@code value} is as for {@link GraphSink#edge}. */
  public record Edge(long source, long target, long value) {}

  public GraphSampler(Dataset dataset) {
    folder = DatasetFolder.find(dataset.folder());
  }

  /** At most {@code count} elements at even distances, from the first to the last. */
  public static <T> List<T> spread(List<T> all, int count) {
    return RowSampler.spread(all, count);
  }

  public <V extends Vertex> List<V> vertices(Class<V> kind, int count) {
    EntityTable entity = EntityTable.of(kind);
    try {
      return RowSampler.sample(
          tables(entity), entity.columns(), count, row -> kind.cast(entity.read(row)));
    } catch (InvalidArgumentException e) {
      return List.of();
    }
  }

  public List<Edge> edges(Relation relation, int count) {
    RelationTable format = RelationTable.of(relation);
    try {
      List<CsvTable> owners = format.isToOne() ? tables(format.keyOwner()) : List.of();
      return !owners.isEmpty() && owners.get(0).has(format.foreignKey())
          ? foreignKeys(owners, format, count)
          : RowSampler.sample(
              tables(format.source(), format.fileName(), format.columns()),
              format.columns(),
              count,
              row -> new Edge(row.id(0), row.id(1), format.value(row)));
    } catch (InvalidArgumentException e) {
      return List.of();
    }
  }

  private static List<Edge> foreignKeys(List<CsvTable> owners, RelationTable format, int count) {
    int source = format.keyIsInTarget() ? 1 : 0;
    return RowSampler.sample(
            owners,
            List.of("id", format.foreignKey()),
            count,
            row ->
                row.text(1).isBlank()
                    ? Optional.<Edge>empty()
                    : Optional.of(new Edge(row.id(source), row.id(1 - source), 0)))
        .stream()
        .flatMap(Optional::stream)
        .toList();
  }

  private List<CsvTable> tables(EntityTable entity) {
    return tables(entity, entity.fileName(), entity.columns());
  }

  private List<CsvTable> tables(EntityTable owner, String name, List<String> columns) {
    return RowSampler.spread(folder.parts(owner.folder(), name), RowSampler.MOST_PARTS).stream()
        .map(part -> CsvTable.open(part, columns))
        .toList();
  }
}
