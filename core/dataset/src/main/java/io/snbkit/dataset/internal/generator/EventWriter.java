package io.snbkit.dataset.internal.generator;

import io.snbkit.dataset.Generator;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.graph.DatasetWriter;
import io.snbkit.sdk.operation.Update;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Writes the simulated events. The early ones go into the graph, and the rest into the streams. */
public final class EventWriter {
  public static final long DAY = Duration.ofDays(1).toMillis();
  static final long GAP = DatasetWriter.SAFETY_GAP.toMillis();
  public static final long START = Instant.parse("2010-01-01T00:00:00Z").toEpochMilli();
  static final long END = Instant.parse("2013-01-01T00:00:00Z").toEpochMilli();
  public static final long UPDATES_START = END - 45 * DAY;

  private static final long ID_PERIOD = 64 * DAY;

  private final DatasetWriter writer;
  private final List<ScheduledUpdate> updates = new ArrayList<>();
  private long loadedEvents;

  public EventWriter(DatasetWriter writer) {
    this.writer = writer;
  }

  /**
   * As in Datagen, an id has its period above its serial number, and so needs more than 32 bits.
   */
  static long id(long time, int serialBits, long serial) {
    return (((time - START) / ID_PERIOD) << serialBits) | serial;
  }

  /** {@code dependencyTime} is when the newest person that the event refers to was created. */
  public void add(Update event, long dependencyTime) {
    if (event.creationDate().toEpochMilli() < UPDATES_START) {
      writer.bulk(event);
      loadedEvents++;
    } else {
      updates.add(
          new ScheduledUpdate(event.creationDate(), Instant.ofEpochMilli(dependencyTime), event));
    }
  }

  public Generator.Summary finish() {
    updates.sort(Comparator.comparing(ScheduledUpdate::dueTime));
    writer.updates(updates);
    return new Generator.Summary(loadedEvents, updates.size());
  }
}
