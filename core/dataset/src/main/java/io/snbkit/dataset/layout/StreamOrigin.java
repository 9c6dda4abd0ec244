package io.snbkit.dataset.layout;

import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.graph.GraphReader;
import io.snbkit.dataset.streams.StreamSet;
import io.snbkit.dataset.streams.UpdateStreams;
import io.snbkit.dataset.updates.UpdateDependencies;
import io.snbkit.dataset.updates.VertexKey;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Tells from their first rows whether update streams belong to another graph. A name cannot, since
 * two generations of LDBC's streams have the same names.
 */
final class StreamOrigin {
  private static final int ROWS_READ = 200;

  /** Every command pays for this check, so it leaves out the persons of a very large graph. */
  private static final long MOST_PERSON_BYTES = 32 << 20;

  private StreamOrigin() {}

  /** Says what shows that the streams are another graph's, if anything does. */
  static Optional<String> difference(Path network, StreamSet streams) {
    try {
      List<ScheduledUpdate> rows = firstRows(streams);
      if (rows.isEmpty()) {
        return Optional.empty();
      }
      List<ScheduledUpdate> own = firstRows(StreamSet.in(network));
      return own.isEmpty() ? unknownPersons(network, rows) : otherTimes(own, rows);
    } catch (InvalidArgumentException e) {
      // A missing or malformed file shows nothing here, and the command that needs it reports it.
      return Optional.empty();
    }
  }

  private static List<ScheduledUpdate> firstRows(StreamSet streams) {
    try (Stream<ScheduledUpdate> rows = UpdateStreams.merged(streams.files())) {
      return rows.limit(ROWS_READ).toList();
    }
  }

  /** Partitions can change the order of updates at equal times, but not the times themselves. */
  private static Optional<String> otherTimes(
      List<ScheduledUpdate> own, List<ScheduledUpdate> other) {
    NavigableSet<Instant> ours = times(own);
    NavigableSet<Instant> theirs = times(other);
    Instant end = Collections.min(List.of(ours.last(), theirs.last()));
    return ours.headSet(end, true).equals(theirs.headSet(end, true))
        ? Optional.empty()
        : Optional.of("its first updates are not those of the graph's own streams");
  }

  private static NavigableSet<Instant> times(List<ScheduledUpdate> rows) {
    return rows.stream()
        .map(ScheduledUpdate::dueTime)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** A single unknown person may be a flaw in the right streams, so only a majority counts. */
  private static Optional<String> unknownPersons(Path network, List<ScheduledUpdate> rows) {
    DatasetFolder graph = new DatasetFolder(network);
    if (graph.parts("dynamic", "person").stream().mapToLong(part -> part.toFile().length()).sum()
        > MOST_PERSON_BYTES) {
      return Optional.empty();
    }
    List<UpdateDependencies> updates =
        rows.stream().map(row -> UpdateDependencies.of(row.update())).toList();
    Set<VertexKey> unknown = new HashSet<>();
    updates.forEach(update -> unknown.addAll(update.needs()));
    updates.forEach(update -> update.creates().ifPresent(unknown::remove));
    unknown.removeIf(key -> key.kind() != VertexKey.Kind.PERSON);
    int needed = unknown.size();
    new GraphReader(graph)
        .readVertices(
            Vertex.Person.class,
            person -> unknown.remove(new VertexKey(VertexKey.Kind.PERSON, person.id())));
    return 2 * unknown.size() <= needed
        ? Optional.empty()
        : Optional.of(
            "the graph lacks %s of the %s persons that its first updates refer to"
                .formatted(unknown.size(), needed));
  }
}
