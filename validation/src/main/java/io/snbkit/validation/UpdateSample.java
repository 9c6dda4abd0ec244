package io.snbkit.validation;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Picks updates from the streams, in order, so that all eight types appear although new persons are
 * a thousand times rarer than likes. It never takes one that needs another that it left out.
 */
final class UpdateSample {
  private final Map<OperationType, Integer> independent = new EnumMap<>(OperationType.class);
  private final Map<OperationType, Integer> building = new EnumMap<>(OperationType.class);
  private final Set<Reference> taken = new HashSet<>();
  private final Set<Reference> leftOut = new HashSet<>();

  private UpdateSample(int lines) {
    for (OperationType type : OperationType.Kind.UPDATE.types()) {
      // At most a fifth of the lines in all. Half of the room is for updates that build on
      // others.
      independent.put(type, Math.max(1, lines / 80));
      building.put(type, lines / 80);
    }
  }

  /** The updates for a file of {@code lines} lines. */
  static List<Update> of(Dataset dataset, int lines) {
    UpdateSample sample = new UpdateSample(lines);
    try (Stream<ScheduledUpdate> stream = dataset.updates()) {
      return stream
          .takeWhile(next -> sample.independent.values().stream().anyMatch(room -> room > 0))
          .map(ScheduledUpdate::update)
          .filter(sample::take)
          .toList();
    }
  }

  private boolean take(Update update) {
    List<Reference> needs = Reference.in(update);
    boolean take =
        needs.stream().noneMatch(leftOut::contains)
            && ((needs.stream().anyMatch(taken::contains) && claim(building, update))
                || claim(independent, update));
    Reference.createdBy(update).ifPresent((take ? taken : leftOut)::add);
    return take;
  }

  private static boolean claim(Map<OperationType, Integer> room, Update update) {
    return room.merge(update.type(), -1, Integer::sum) >= 0;
  }
}
