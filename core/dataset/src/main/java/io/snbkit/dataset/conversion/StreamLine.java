package io.snbkit.dataset.conversion;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.dataset.updates.UpdateDependencies;
import java.util.Arrays;

/**
 * A row of an update stream on its way to another file. Its times are in milliseconds.
 *
 * @param bytes the whole row with its line break, as the LDBC driver reads it
 */
@SuppressWarnings("ArrayRecordComponent") // Nobody calls equals, or changes the bytes.
record StreamLine(long time, long dependencyTime, UpdateDependencies dependencies, byte[] bytes) {

  /** {@code rest} is what follows the two times, with the line break. */
  static StreamLine of(
      long time, long dependencyTime, UpdateDependencies dependencies, String rest) {
    byte[] bytes = (time + "|" + dependencyTime + "|" + rest).getBytes(UTF_8);
    return new StreamLine(time, dependencyTime, dependencies, bytes);
  }

  /** Only a new person needs nothing. */
  boolean addsPerson() {
    return dependencies.needs().isEmpty();
  }

  boolean isSameRow(StreamLine other) {
    return time == other.time && Arrays.equals(bytes, other.bytes);
  }

  StreamLine withTimes(long newTime, long newDependencyTime) {
    return newTime == time && newDependencyTime == dependencyTime
        ? this
        : of(newTime, newDependencyTime, dependencies, new String(bytes, UTF_8).split("\\|", 3)[2]);
  }
}
