package io.snbkit.sdk.spi;

import io.snbkit.sdk.Presence;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.text.Display;
import java.util.List;
import java.util.Set;

/** Compares an update with what an {@link io.snbkit.sdk.UpdateProbe} has read back. */
public final class StoredUpdates {
  private StoredUpdates() {}

  /** Returns whole, or partial with the first field that differs. Lists count as sets. */
  public static Presence compare(Update sent, Update stored) {
    for (RecordField field : RecordSchema.of(sent.getClass()).fields()) {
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
