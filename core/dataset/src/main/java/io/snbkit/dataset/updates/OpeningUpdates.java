package io.snbkit.dataset.updates;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The streams' first update of each type that needs no earlier update. A custom mix opens each of
 * its types with that one, so a later run can tell from these few that the backend is not fresh.
 */
public final class OpeningUpdates {
  /** The rarest type, IU1, is about one row in 4,000. */
  private static final int ROWS_SEARCHED = 50_000;

  private OpeningUpdates() {}

  /** A type that has no such update early in the streams is left out. */
  public static Map<OperationType, Update> of(Dataset dataset) {
    Map<OperationType, Update> found = new EnumMap<>(OperationType.class);
    Set<VertexKey> created = new HashSet<>();
    int types = OperationType.Kind.UPDATE.types().size();
    try (Stream<ScheduledUpdate> all = dataset.updates()) {
      Iterator<ScheduledUpdate> rows = all.limit(ROWS_SEARCHED).iterator();
      while (found.size() < types && rows.hasNext()) {
        Update update = rows.next().update();
        UpdateDependencies ends = UpdateDependencies.of(update);
        if (Collections.disjoint(created, ends.needs())) {
          found.putIfAbsent(update.type(), update);
        }
        ends.creates().ifPresent(created::add);
      }
    }
    return found;
  }
}
