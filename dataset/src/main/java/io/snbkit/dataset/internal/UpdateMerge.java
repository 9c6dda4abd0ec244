package io.snbkit.dataset.internal;

import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.ScheduledUpdate;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Merges sources of updates by time. At equal times, the earlier source goes first. */
public final class UpdateMerge {
  private final List<Supplier<@Nullable ScheduledUpdate>> sources;
  private final Queue<UpdateStreams.Row> heads =
      new PriorityQueue<>(
          Comparator.comparing((UpdateStreams.Row row) -> row.scheduled().dueTime())
              .thenComparingInt(UpdateStreams.Row::stream));
  private UpdateStreams.@Nullable Row current;

  /** Each source gives null at its end. */
  public UpdateMerge(List<Supplier<@Nullable ScheduledUpdate>> sources) {
    this.sources = sources;
    for (int source = 0; source < sources.size(); source++) {
      advance(source);
    }
  }

  /** The next row, or null at the end. Its source stays at that row until the next call. */
  public UpdateStreams.@Nullable Row next() {
    if (current != null) {
      advance(current.stream());
    }
    current = heads.poll();
    return current;
  }

  /** As {@link #next}, for a caller that does not care about the source. */
  public @Nullable ScheduledUpdate nextUpdate() {
    UpdateStreams.Row row = next();
    return row == null ? null : row.scheduled();
  }

  /** The source of the row that was returned last. */
  int currentSource() {
    return requireNonNull(current).stream();
  }

  private void advance(int source) {
    ScheduledUpdate next = sources.get(source).get();
    if (next != null) {
      heads.add(new UpdateStreams.Row(next, source));
    }
  }
}
