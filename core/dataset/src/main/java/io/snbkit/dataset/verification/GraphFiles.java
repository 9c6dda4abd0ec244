package io.snbkit.dataset.verification;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.GraphSink;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.graph.GraphReader;
import io.snbkit.dataset.graph.GraphSampler.Edge;
import io.snbkit.dataset.graph.GraphTable;
import io.snbkit.dataset.layout.DatasetFolder;
import io.snbkit.sdk.concurrent.Futures;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongPredicate;

/**
 * Looks rows up in a graph's files. Each call streams the files of one table and keeps only the
 * rows that were asked for, so memory does not grow with the data set.
 */
final class GraphFiles {
  static final String STEP = "Reading the files to verify the load";

  private final GraphReader reader;
  private final Progress progress;

  /** Drops whatever a subclass does not ask for. */
  private static class Selection implements GraphSink {
    @Override
    public void vertex(Vertex vertex) {}

    @Override
    public void edge(Relation relation, long sourceId, long targetId, long value) {}

    @Override
    public void email(long personId, String address) {}

    @Override
    public void language(long personId, String language) {}
  }

  GraphFiles(Dataset dataset, Progress progress) {
    reader = new GraphReader(DatasetFolder.find(dataset.folder()));
    this.progress = progress;
  }

  /** Leaves out an id that has two different rows, since a loader may keep either. */
  <V extends Vertex> Map<Long, V> vertices(Class<V> kind, Set<Long> ids) {
    return vertices(kind, IdSieve.of(ids), ids::contains);
  }

  <V extends Vertex> Map<Long, V> allVertices(Class<V> kind) {
    return vertices(kind, id -> true, id -> true);
  }

  private <V extends Vertex> Map<Long, V> vertices(
      Class<V> kind, LongPredicate sieve, LongPredicate wanted) {
    Map<Long, V> found = new HashMap<>();
    Set<Long> ambiguous = new HashSet<>();
    read(
        GraphTable.of(kind),
        sieve,
        new Selection() {
          @Override
          public void vertex(Vertex vertex) {
            if (wanted.test(vertex.id())
                && !found.computeIfAbsent(vertex.id(), id -> kind.cast(vertex)).equals(vertex)) {
              ambiguous.add(vertex.id());
            }
          }
        });
    found.keySet().removeAll(ambiguous);
    return found;
  }

  /** Passes on the edges that have one of these ids at either end, and a few others. */
  void forEach(Relation wanted, Collection<Long> ends, Consumer<Edge> action) {
    read(
        GraphTable.of(wanted),
        IdSieve.of(ends),
        new Selection() {
          @Override
          public void edge(Relation relation, long sourceId, long targetId, long value) {
            if (relation == wanted) {
              action.accept(new Edge(sourceId, targetId, value));
            }
          }
        });
  }

  /** Finds the edges that start at these vertices. */
  Adjacency from(Relation relation, Collection<Long> sources) {
    return adjacency(relation, sources, true, false);
  }

  /** Finds the edges that end at these vertices, and turns them round. */
  Adjacency to(Relation relation, Collection<Long> targets) {
    return adjacency(relation, targets, false, true);
  }

  Adjacency friends(Collection<Long> persons) {
    return adjacency(Relation.PERSON_KNOWS_PERSON, persons, true, true);
  }

  private Adjacency adjacency(
      Relation relation, Collection<Long> ids, boolean forwards, boolean backwards) {
    Set<Long> wanted = new HashSet<>(ids);
    Adjacency found = new Adjacency();
    if (!wanted.isEmpty()) {
      forEach(
          relation,
          wanted,
          edge -> {
            if (forwards && wanted.contains(edge.source())) {
              found.add(edge);
            }
            if (backwards && wanted.contains(edge.target())) {
              found.add(edge.reversed());
            }
          });
    }
    return found;
  }

  /** Finds the emails or the languages of these persons. */
  Map<Long, List<String>> texts(GraphTable list, Set<Long> persons) {
    Map<Long, List<String>> found = new HashMap<>();
    forEachRow(
        list,
        row -> {
          if (persons.contains((Long) row.get(0))) {
            found
                .computeIfAbsent((Long) row.get(0), id -> new ArrayList<>())
                .add((String) row.get(1));
          }
        });
    return found;
  }

  void forEachRow(GraphTable wanted, Consumer<List<Object>> action) {
    read(
        wanted,
        id -> true,
        GraphTable.asRows(
            (table, row) -> {
              if (table.name().equals(wanted.name())) {
                action.accept(row);
              }
            }));
  }

  private void read(GraphTable table, LongPredicate ids, GraphSink sink) {
    Futures.requireNotInterrupted();
    reader.read(table, ids, sink, (step, done, total) -> progress.update(STEP, done, total));
  }
}
