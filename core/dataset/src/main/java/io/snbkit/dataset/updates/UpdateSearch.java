package io.snbkit.dataset.updates;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.graph.GraphReader;
import io.snbkit.dataset.graph.GraphSampler;
import io.snbkit.dataset.graph.GraphTable;
import io.snbkit.dataset.layout.DatasetFolder;
import io.snbkit.dataset.streams.UpdateStreams;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.Update;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Finds the file and the line in which a data set has a vertex, an edge or an update. */
final class UpdateSearch {
  /** The readers name a row's file and line only in a refusal, so a search ends with this one. */
  private static final String FOUND = "found";

  private static final long QUICK_BYTES = 512 << 20;
  private static final int SAMPLED_POSTS = 200;

  /**
   * A row of the graph's files.
   *
   * @param place the file and the line
   */
  record GraphRow(String place, List<Object> values) {}

  private UpdateSearch() {}

  /** Tells whether reading a table takes seconds at most. */
  static boolean isQuick(Dataset dataset) {
    return reader(dataset).files().stream().mapToLong(file -> file.toFile().length()).sum()
        <= QUICK_BYTES;
  }

  /** Tells from a sample whether the graph goes on past a date. */
  static boolean reaches(Dataset dataset, Instant date) {
    return new GraphSampler(dataset)
        .vertices(Vertex.Post.class, SAMPLED_POSTS).stream()
            .anyMatch(post -> !post.creationDate().isBefore(date));
  }

  /** Finds the vertex with the update's id, or the edge with its two ends. */
  static Optional<GraphRow> inGraph(Dataset dataset, Update update) {
    UpdateElements elements = UpdateElements.of(update);
    if (elements.vertex() != null) {
      return inGraph(dataset, UpdateDependencies.of(update).creates().orElseThrow());
    }
    UpdateElements.Edge edge = elements.edges().get(0);
    List<Long> ends = List.of(edge.source(), edge.target());
    List<Long> reversed = List.of(edge.target(), edge.source());
    boolean undirected = edge.relation() == Relation.PERSON_KNOWS_PERSON;
    return first(
        dataset,
        GraphTable.of(edge.relation()),
        row ->
            row.subList(0, 2).equals(ends) || (undirected && row.subList(0, 2).equals(reversed)));
  }

  static Optional<GraphRow> inGraph(Dataset dataset, VertexKey vertex) {
    List<Class<? extends Vertex>> kinds =
        switch (vertex.kind()) {
          case PERSON -> List.of(Vertex.Person.class);
          case FORUM -> List.of(Vertex.Forum.class);
          case MESSAGE -> List.of(Vertex.Post.class, Vertex.Comment.class);
        };
    return kinds.stream()
        .map(kind -> first(dataset, GraphTable.of(kind), row -> row.get(0).equals(vertex.id())))
        .flatMap(Optional::stream)
        .findFirst();
  }

  private static Optional<GraphRow> first(
      Dataset dataset, GraphTable table, Predicate<List<Object>> wanted) {
    List<Object> found = new ArrayList<>();
    try {
      reader(dataset)
          .read(
              table,
              GraphTable.asRows(
                  (own, row) -> {
                    Futures.requireNotInterrupted();
                    if (own.equals(table) && wanted.test(row)) {
                      found.addAll(row);
                      throw new InvalidArgumentException(FOUND);
                    }
                  }),
              Progress.NONE);
      return Optional.empty();
    } catch (InvalidArgumentException e) {
      if (found.isEmpty()) {
        throw e;
      }
      return Optional.of(new GraphRow(place(e), found));
    }
  }

  /** Returns the places of the first {@code count} fitting lines that are due up to a date. */
  static List<String> inStreams(
      List<Path> files, Instant until, int count, Predicate<Update> wanted) {
    List<String> places = new ArrayList<>();
    try (UpdateStreams streams = new UpdateStreams(files)) {
      for (UpdateStreams.Row row = streams.next();
          row != null && places.size() < count && !row.scheduled().dueTime().isAfter(until);
          row = streams.next()) {
        Futures.requireNotInterrupted();
        if (wanted.test(row.scheduled().update())) {
          places.add(place(streams.refusal(FOUND)));
        }
      }
    }
    return places;
  }

  private static String place(InvalidArgumentException refusal) {
    String message = String.valueOf(refusal.getMessage());
    return message.substring(0, message.lastIndexOf(": " + FOUND));
  }

  private static GraphReader reader(Dataset dataset) {
    return new GraphReader(DatasetFolder.find(dataset.folder()));
  }
}
