package io.snbkit.dataset.streams;

import io.snbkit.dataset.graph.DatasetWriter;
import java.util.List;

/** Works out the {@code updateStream.properties} of some streams, by Datagen's formula. */
public final class StreamProperties {
  private StreamProperties() {}

  /** Returns the lines for one or more updates, whose times are in milliseconds. */
  public static List<String> lines(long firstTime, long lastTime, long updates) {
    return List.of(
        StreamNames.KEY_PREFIX + "gct_delta_duration:" + DatasetWriter.SAFETY_GAP.toMillis(),
        StreamNames.KEY_PREFIX + "min_write_event_start_time:" + firstTime,
        StreamNames.LAST_TIME_KEY + ":" + lastTime,
        StreamNames.INTERLEAVE_KEY + ":" + Math.max(1, (lastTime - firstTime) / updates),
        StreamNames.COUNT_KEY + ":" + updates);
  }
}
