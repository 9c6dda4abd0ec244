package io.snbkit.sdk.internal;

import io.snbkit.sdk.Presence;
import io.snbkit.sdk.operation.Update;
import java.util.List;
import java.util.Set;

/** The last step of a probe that can read an update back from its database. */
public final class StoredUpdates {
  private StoredUpdates() {}

  /** Whole, or partial with the first field that differs. Lists count as sets. */
  public static Presence compare(Update sent, Update stored) {
    for (RecordField field : RecordShape.of(sent.getClass()).fields()) {
      if (!unordered(field.get(sent)).equals(unordered(field.get(stored)))) {
        return Presence.partial(
            Display.difference(field.name(), field.get(stored), field.get(sent)));
      }
    }
    return Presence.WHOLE;
  }

  private static Object unordered(Object value) {
    return value instanceof List<?> list ? Set.copyOf(list) : value;
  }
}
