package io.snbkit.workload.planning;

import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.conversion.StreamPartitioner;
import io.snbkit.dataset.streams.UpdateStreams;
import io.snbkit.dataset.updates.UpdateDependencies;
import io.snbkit.dataset.updates.VertexKey;
import it.unimi.dsi.fastutil.HashCommon;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Follows the merged streams and finds references that file order does not satisfy. Its table has a
 * fixed size and so forgets: what it reports is certain, but it can miss rows far apart.
 */
public final class ForwardReferenceCheck {
  private static final int SLOTS = 1 << 19;
  private static final int REFERRED_TO = -1;

  private final VertexKey.Kind[] kinds = new VertexKey.Kind[SLOTS];
  private final long[] ids = new long[SLOTS];
  // A slot holds the time of the vertex's creation, or else of the first row that referred to it.
  private final long[] times = new long[SLOTS];
  // A slot holds the stream that created the vertex, or REFERRED_TO.
  private final int[] creators = new int[SLOTS];
  private final List<Path> files;
  private final UpdateStreams streams;
  private boolean crossesFiles;
  // In streams that create an id twice, a later creation proves nothing.
  private boolean repeatsIds;

  ForwardReferenceCheck(List<Path> files, UpdateStreams streams) {
    this.files = files;
    this.streams = streams;
  }

  /** Tells whether a row needs another file's row, except a person up to its dependency time. */
  boolean crossesFiles() {
    return crossesFiles;
  }

  /** Takes the row that the streams have just returned, and that the run will send. */
  void accept(UpdateStreams.Row row) {
    UpdateDependencies dependencies = UpdateDependencies.of(row.scheduled().update());
    dependencies.needs().forEach(needed -> refer(needed, row));
    if (dependencies.creates().isPresent()) {
      requireNotReferredTo(dependencies.creates().get());
      remember(dependencies.creates().get(), row, row.stream());
    }
  }

  /** Takes a row beyond the end of the run, whose own references do not matter. */
  void lookAhead(UpdateStreams.Row row) {
    UpdateDependencies.of(row.scheduled().update()).creates().ifPresent(this::requireNotReferredTo);
  }

  private void requireNotReferredTo(VertexKey key) {
    int slot = slot(key);
    if (repeatsIds || !isRemembered(key) || creators[slot] != REFERRED_TO) {
      return;
    }
    repeatsIds = isCreatedBefore(key, times[slot]);
    if (!repeatsIds) {
      throw streams.refusal(
          "this row creates %s, but an earlier update, at time %s, refers forward to it; move this row and its time before that one, or let %s put the streams in order"
              .formatted(key, times[slot], StreamPartitioner.COMMAND));
    }
  }

  /** The table may have forgotten an earlier creation of the same id. */
  private boolean isCreatedBefore(VertexKey key, long time) {
    try (Stream<ScheduledUpdate> again = UpdateStreams.merged(files)) {
      return again
          .takeWhile(row -> row.dueTime().toEpochMilli() < time)
          .anyMatch(row -> UpdateDependencies.of(row.update()).creates().equals(Optional.of(key)));
    }
  }

  private void refer(VertexKey key, UpdateStreams.Row row) {
    int slot = slot(key);

    if (!isRemembered(key)) {
      remember(key, row, REFERRED_TO);
    } else if (creators[slot] != REFERRED_TO && creators[slot] != row.stream()) {
      crossesFiles |=
          !UpdateStreams.holdsPersons(files.get(creators[slot]))
              || UpdateStreams.holdsPersons(files.get(row.stream()))
              || times[slot] > row.scheduled().dependencyTime().toEpochMilli();
    }
  }

  private void remember(VertexKey key, UpdateStreams.Row row, int creator) {
    int slot = slot(key);
    kinds[slot] = key.kind();
    ids[slot] = key.id();
    times[slot] = row.scheduled().dueTime().toEpochMilli();
    creators[slot] = creator;
  }

  private boolean isRemembered(VertexKey key) {
    int slot = slot(key);
    return kinds[slot] == key.kind() && ids[slot] == key.id();
  }

  private static int slot(VertexKey key) {
    return ((int) HashCommon.mix(key.id()) + key.kind().name().hashCode()) & (SLOTS - 1);
  }
}
