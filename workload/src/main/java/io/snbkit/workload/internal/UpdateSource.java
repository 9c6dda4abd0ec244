package io.snbkit.workload.internal;

import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.internal.UpdateStreams;
import io.snbkit.sdk.operation.OperationType;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The enabled updates of some stream files, in the order of their times. */
final class UpdateSource implements AutoCloseable {
  final UpdateStreams streams;
  private final Set<OperationType> enabled;

  UpdateSource(List<Path> files, Set<OperationType> enabled) {
    streams = new UpdateStreams(files);
    this.enabled = enabled;
  }

  UpdateStreams.@Nullable Row next() {
    UpdateStreams.Row row = streams.next();
    while (row != null && !enabled.contains(row.scheduled().update().type())) {
      row = streams.next();
    }
    return row;
  }

  /** Gives the next {@code count} updates, and then null. For one thread at a time. */
  Supplier<@Nullable ScheduledUpdate> take(long count) {
    return new Supplier<>() {
      private long left = count;

      @Override
      public @Nullable ScheduledUpdate get() {
        UpdateStreams.Row row = left-- > 0 ? next() : null;
        return row == null ? null : row.scheduled();
      }
    };
  }

  @Override
  public void close() {
    streams.close();
  }
}
