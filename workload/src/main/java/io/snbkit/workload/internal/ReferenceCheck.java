package io.snbkit.workload.internal;

import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.internal.UpdateStreams;
import it.unimi.dsi.fastutil.HashCommon;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Follows the merged streams and finds references that file order does not satisfy. It has a fixed
 * size, and so forgets: what it reports is certain, but it can miss rows that are far apart.
 */
final class ReferenceCheck {
  private static final int SLOTS = 1 << 19;
  private static final int REFERRED_TO = -1;

  private final long[] keys = new long[SLOTS];
  // For a key that was referred to, the time of the first row that did. Otherwise its creation's.
  private final long[] times = new long[SLOTS];
  // The stream that created the key, or REFERRED_TO.
  private final int[] creators = new int[SLOTS];
  private final List<Path> files;
  private final UpdateStreams streams;
  private boolean crossesFiles;
  // In streams that create an id twice, a later creation proves nothing.
  private boolean repeatsIds;

  ReferenceCheck(List<Path> files, UpdateStreams streams) {
    this.files = files;
    this.streams = streams;
  }

  /** Whether a row needs another file's row, other than a person up to its dependency time. */
  boolean crossesFiles() {
    return crossesFiles;
  }

  /** Takes the row that the streams have just returned, and that the run will send. */
  void accept(UpdateStreams.Row row) {
    Links links = Links.of(row.scheduled().update());
    refer(links.person(), row);
    refer(links.other(), row);
    if (links.creates() != Links.NONE) {
      requireNotReferredTo(links.creates());
      remember(links.creates(), row, row.stream());
    }
  }

  /** For a row beyond the end of the run, whose own references do not matter. */
  void lookAhead(UpdateStreams.Row row) {
    requireNotReferredTo(Links.of(row.scheduled().update()).creates());
  }

  private void requireNotReferredTo(long key) {
    int slot = slot(key);
    if (repeatsIds || keys[slot] != key || creators[slot] != REFERRED_TO) {
      return;
    }
    repeatsIds = isCreatedBefore(key, times[slot]);
    if (!repeatsIds) {
      throw streams.refusal(
          "this row creates %s, but an earlier update, at time %s, refers forward to it; use the streams as Datagen wrote them, or move this row and its time before that one"
              .formatted(Links.describe(key), times[slot]));
    }
  }

  /** The table may have forgotten an earlier creation of the same id. */
  private boolean isCreatedBefore(long key, long time) {
    try (Stream<ScheduledUpdate> again = UpdateStreams.merged(files)) {
      return again
          .takeWhile(row -> row.dueTime().toEpochMilli() < time)
          .anyMatch(row -> Links.of(row.update()).creates() == key);
    }
  }

  private void refer(long key, UpdateStreams.Row row) {
    int slot = slot(key);
    if (key == Links.NONE) {
      return;
    }
    if (keys[slot] != key) {
      remember(key, row, REFERRED_TO);
    } else if (creators[slot] != REFERRED_TO && creators[slot] != row.stream()) {
      crossesFiles |=
          !UpdateStreams.holdsPersons(files.get(creators[slot]))
              || UpdateStreams.holdsPersons(files.get(row.stream()))
              || times[slot] > row.scheduled().dependencyTime().toEpochMilli();
    }
  }

  private void remember(long key, UpdateStreams.Row row, int creator) {
    int slot = slot(key);
    keys[slot] = key;
    times[slot] = row.scheduled().dueTime().toEpochMilli();
    creators[slot] = creator;
  }

  private static int slot(long key) {
    return (int) HashCommon.mix(key) & (SLOTS - 1);
  }
}
