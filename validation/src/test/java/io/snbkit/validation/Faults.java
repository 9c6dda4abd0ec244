package io.snbkit.validation;

import io.snbkit.sdk.internal.RecordShape;
import io.snbkit.sdk.operation.Update;
import java.util.List;

/** Changes that tests plant in a sound backend. */
final class Faults {
  private Faults() {}

  /** The update with these lists emptied. */
  static Update without(Update update, List<String> lists) {
    RecordShape shape = RecordShape.of(update.getClass());
    return (Update)
        shape.create(
            shape.fields().stream()
                .map(field -> lists.contains(field.name()) ? List.of() : field.get(update))
                .toArray());
  }
}
