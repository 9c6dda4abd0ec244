package io.snbkit.dataset.identity;

import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.identity.Expectation.Topic;
import io.snbkit.dataset.streams.UpdateStreams;
import io.snbkit.dataset.updates.UpdateDependencies;
import io.snbkit.dataset.updates.UpdateElements;
import io.snbkit.dataset.updates.VertexKey;
import io.snbkit.files.csv.RowSampler;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.Update;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Derives expectations about the loaded graph from the first rows of the update streams. */
final class StreamExpectations {
  private static final int ROWS_READ = 2000;
  private static final int SAMPLE = 32;

  private StreamExpectations() {}

  static List<List<Expectation>> of(List<Path> streams) {
    List<Update> updates = firstUpdates(streams, ROWS_READ);
    Set<VertexKey> needed = new LinkedHashSet<>();
    updates.forEach(update -> needed.addAll(UpdateDependencies.of(update).needs()));
    List<Expectation> created = new ArrayList<>();
    for (Update update : updates) {
      Optional<VertexKey> vertex = UpdateDependencies.of(update).creates();
      vertex.ifPresent(needed::remove);
      vertex.flatMap(VertexKey::lookup).ifPresent(lookup -> created.add(ifPresent(lookup, update)));
    }
    return List.of(
        existing(needed, VertexKey.Kind.PERSON),
        existing(needed, VertexKey.Kind.MESSAGE),
        RowSampler.spread(created, SAMPLE));
  }

  static List<Update> firstUpdates(List<Path> streams, int count) {
    List<Update> updates = new ArrayList<>();
    try (Stream<ScheduledUpdate> rows = UpdateStreams.merged(streams)) {
      rows.limit(count).forEach(row -> updates.add(row.update()));
    } catch (InvalidArgumentException e) {
      // A run refuses a malformed row if it gets that far. The rows before it still count here.
    }
    return updates;
  }

  /** The backend may have had the update or not, but must not use its id for something else. */
  private static Expectation ifPresent(Operation<?> lookup, Update update) {
    Expectation content =
        GraphExpectations.vertex(requireNonNull(UpdateElements.of(update).vertex()));
    return new Expectation(
        Topic.REFERENCES,
        backend -> {
          // An unknown id ends the test here, and leaves it undecided.
          backend.execute(lookup);
          return content.against(backend);
        });
  }

  private static List<Expectation> existing(Set<VertexKey> needed, VertexKey.Kind kind) {
    List<Expectation> all = new ArrayList<>();
    for (VertexKey key : needed) {
      if (key.kind() == kind) {
        String subject = key + ", which the first updates refer to";
        all.add(Expectation.exists(Topic.REFERENCES, subject, key.lookup().orElseThrow()));
      }
    }
    return RowSampler.spread(all, SAMPLE);
  }
}
