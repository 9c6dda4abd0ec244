package io.snbkit.testkit;

import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.spi.RecordSchema;
import java.time.Instant;
import java.util.List;

/**
 * An operation and a result of each type in which no two fields are alike, so that a swap shows.
 */
public final class Examples {
  private long counter;

  private Examples() {}

  public static Operation<?> operation(OperationType type) {
    return (Operation<?>) new Examples().record(OperationSchema.of(type).parameters());
  }

  public static Object result(OperationType type) {
    OperationSchema signature = OperationSchema.of(type);
    Examples examples = new Examples();
    return signature.returnsList()
        ? List.of(examples.record(signature.row()), examples.record(signature.row()))
        : examples.record(signature.row());
  }

  private Object record(RecordSchema shape) {
    return shape.create(
        shape.fields().stream()
            .map(field -> field.isList() ? List.of(value(field), value(field)) : value(field))
            .toArray());
  }

  private Object value(RecordField field) {
    counter++;
    return switch (field.kind()) {
      case LONG -> field.name().equals("replyToCommentId") ? -1L : (1L << 60) + counter;
      case INT -> (int) counter;
      case DOUBLE -> counter + 0.5;
      case BOOLEAN -> counter % 2 == 0 || counter == 7;
      case TEXT -> " é|\"\\𠮷" + counter;
      case DATE -> Instant.ofEpochMilli(1_300_000_000_000L + counter);
      case RECORD -> record(field.schema());
    };
  }
}
