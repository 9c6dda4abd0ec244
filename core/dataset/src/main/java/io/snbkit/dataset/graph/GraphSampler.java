package io.snbkit.dataset.graph;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.layout.DatasetFolder;
import io.snbkit.files.csv.CsvTable;
import io.snbkit.files.csv.RowSampler;
import io.snbkit.sdk.InvalidArgumentException;
import java.util.List;
import java.util.Optional;

/**
 * Picks vertices and edges from all over a graph's files, in any layout. A file that is missing or
 * malformed gives none, since a machine that only drives a run need not have the whole graph.
 */
public final class GraphSampler {
  private final GraphReader files;

  /** One edge. Its {@code value} is as for {@link io.snbkit.dataset.GraphSink#edge}. */
  public record Edge(long source, long target, long value) {
    public Edge reversed() {
      return new Edge(/* source= */ target, /* target= */ source, value);
    }
  }

  public GraphSampler(Dataset dataset) {
    files = new GraphReader(DatasetFolder.find(dataset.folder()));
  }

  public <V extends Vertex> List<V> vertices(Class<V> kind, int count) {
    EntityTable entity = EntityTable.of(kind);
    try {
      return RowSampler.sample(files.tables(entity), count, row -> kind.cast(entity.read(row)));
    } catch (InvalidArgumentException e) {
      return List.of();
    }
  }

  public List<Edge> edges(Relation relation, int count) {
    RelationTable format = RelationTable.of(relation);
    try {
      List<CsvTable> owners = format.isToOne() ? files.tables(format.keyOwner()) : List.of();
      return !owners.isEmpty() && owners.get(0).has(format.foreignKey())
          ? foreignKeys(owners, format, count)
          : RowSampler.sample(
              files.tables(format),
              count,
              row -> new Edge(row.longValue(0), row.longValue(1), format.value(row)));
    } catch (InvalidArgumentException e) {
      return List.of();
    }
  }

  private static List<Edge> foreignKeys(List<CsvTable> owners, RelationTable format, int count) {
    int source = format.keyIsInTarget() ? 1 : 0;
    return RowSampler.sample(
            owners.stream().map(owner -> owner.select(List.of("id", format.foreignKey()))).toList(),
            count,
            row ->
                row.text(1).isBlank()
                    ? Optional.<Edge>empty()
                    : Optional.of(new Edge(row.longValue(source), row.longValue(1 - source), 0)))
        .stream()
        .flatMap(Optional::stream)
        .toList();
  }
}
