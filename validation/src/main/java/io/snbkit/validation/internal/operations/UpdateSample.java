package io.snbkit.validation.internal.operations;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.updates.UpdateDependencies;
import io.snbkit.dataset.updates.VertexKey;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Picks updates from the streams, in order, so that all eight types appear although new persons are
 * a thousand times rarer than likes. It never takes an update that needs one that it left out.
 */
public final class UpdateSample {
  private static final String STEP = "Picking updates";

  private final Map<OperationType, Integer> independent = new EnumMap<>(OperationType.class);
  private final Map<OperationType, Integer> building = new EnumMap<>(OperationType.class);
  private final Set<VertexKey> taken = new HashSet<>();
  private final Set<VertexKey> leftOut = new HashSet<>();
  private final Progress progress;
  private long read;

  private UpdateSample(int lines, Progress progress) {
    this.progress = progress;
    for (OperationType type : OperationType.Kind.UPDATE.types()) {
      // Updates get at most a fifth of the lines, half of it for those that build on others.
      independent.put(type, Math.max(1, lines / 80));
      building.put(type, lines / 80);
    }
  }

  /**
   * Picks the updates for a run of {@code lines} lines.
   *
   * @param alternative what the user can do instead, if the data set has no updates
   */
  public static List<Update> of(Dataset dataset, int lines, String alternative, Progress progress) {
    UpdateSample sample = new UpdateSample(lines, progress);
    try (Stream<ScheduledUpdate> stream = dataset.updates()) {
      List<Update> updates =
          stream
              .takeWhile(next -> sample.independent.values().stream().anyMatch(room -> room > 0))
              .map(ScheduledUpdate::update)
              .filter(sample::take)
              .toList();
      progress.update(STEP, sample.read, sample.read);
      if (updates.isEmpty()) {
        throw new InvalidArgumentException(
            "%s has no updates in updateStream_*.csv files; add them, or %s"
                .formatted(dataset.folder(), alternative));
      }
      return updates;
    }
  }

  private boolean take(Update update) {
    progress.update(STEP, ++read, Progress.UNKNOWN);
    UpdateDependencies dependencies = UpdateDependencies.of(update);
    List<VertexKey> named = dependencies.all();
    boolean take =
        Collections.disjoint(leftOut, named)
            && ((!Collections.disjoint(taken, named) && claim(building, update))
                || claim(independent, update));
    dependencies.creates().ifPresent((take ? taken : leftOut)::add);
    return take;
  }

  private static boolean claim(Map<OperationType, Integer> room, Update update) {
    return room.merge(update.type(), -1, Integer::sum) >= 0;
  }
}
