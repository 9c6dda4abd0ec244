package io.snbkit.dataset.parameters;

import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Numbers the vertices of one kind from 0 in the order of their ids, so that no number depends on
 * the layout or on the order of the rows.
 */
final class VertexNumbers {
  private final String kind;
  private final long[] ids;
  private int latest;

  /** Sorts and keeps the array. */
  VertexNumbers(String kind, long[] ids) {
    this.kind = kind;
    this.ids = ids;
    Arrays.sort(ids);
  }

  int size() {
    return ids.length;
  }

  long id(int number) {
    return ids[number];
  }

  int of(long id) {
    // Datagen's files are mostly in the order of the ids, which saves most searches.
    for (int near = latest; near < Math.min(latest + 2, ids.length); near++) {
      if (ids[near] == id) {
        latest = near;
        return near;
      }
    }
    int number = Arrays.binarySearch(ids, id);
    if (number < 0) {
      throw new InvalidArgumentException(
          "there is no %s with the id %s; use the files of one whole data set".formatted(kind, id));
    }
    latest = number;
    return number;
  }

  void requireDistinct(Path folder) {
    for (int i = 1; i < ids.length; i++) {
      if (ids[i] == ids[i - 1]) {
        throw new InvalidArgumentException(
            "%s has the %s %s twice; remove one of the two rows".formatted(folder, kind, ids[i]));
      }
    }
  }
}
