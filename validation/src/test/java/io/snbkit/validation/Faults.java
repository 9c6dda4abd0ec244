package io.snbkit.validation;

import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.RecordSchema;
import java.util.List;

/** Changes that tests plant in a sound backend. */
final class Faults {
  private Faults() {}

  /** The update with these lists emptied. */
  static Update without(Update update, List<String> lists) {
    RecordSchema shape = RecordSchema.of(update.getClass());
    return (Update)
        shape.create(
            shape.fields().stream()
                .map(field -> lists.contains(field.name()) ? List.of() : field.get(update))
                .toArray());
  }
}
