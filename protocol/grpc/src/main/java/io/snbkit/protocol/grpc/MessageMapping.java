package io.snbkit.protocol.grpc;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.Descriptors.EnumValueDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.spi.RecordSchema;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Copies between a record and a protobuf message whose fields have the same names. */
final class MessageMapping {
  private record FieldPair(
      RecordField field, FieldDescriptor wire, @Nullable MessageMapping nested) {}

  private final RecordSchema schema;
  private final Message prototype;
  private final List<FieldPair> pairs = new ArrayList<>();
  private final OptionalInt defaultLimit;

  /** Fails unless the record and the message have exactly the same fields. */
  MessageMapping(RecordSchema schema, Message prototype, OptionalInt defaultLimit) {
    this.schema = schema;
    this.prototype = prototype;
    this.defaultLimit = defaultLimit;
    Map<String, FieldDescriptor> wireFields =
        prototype.getDescriptorForType().getFields().stream()
            .collect(Collectors.toMap(FieldDescriptor::getJsonName, field -> field));
    if (!wireFields.keySet().equals(Set.copyOf(schema.names()))) {
      String message = prototype.getDescriptorForType().getFullName();
      throw new IllegalStateException(
          "%s has %s, and its record %s".formatted(message, wireFields.keySet(), schema.names()));
    }
    for (RecordField field : schema.fields()) {
      FieldDescriptor wire = requireNonNull(wireFields.get(field.name()));
      MessageMapping nested =
          field.valueClass().isRecord() ? ofElements(field.schema(), prototype, wire) : null;
      pairs.add(new FieldPair(field, wire, nested));
    }
  }

  static MessageMapping ofElements(RecordSchema schema, Message owner, FieldDescriptor field) {
    Message.Builder element = owner.newBuilderForType().newBuilderForField(field);
    return new MessageMapping(schema, element.getDefaultInstanceForType(), OptionalInt.empty());
  }

  Message toMessage(Object record) {
    Message.Builder message = prototype.newBuilderForType();
    for (FieldPair pair : pairs) {
      Object value = pair.field().get(record);
      if (value instanceof List<?> list) {
        list.forEach(element -> message.addRepeatedField(pair.wire(), toWire(pair, element)));
      } else if (value != null) {
        message.setField(pair.wire(), toWire(pair, value));
      }
    }
    return message.build();
  }

  private static Object toWire(FieldPair pair, Object value) {
    if (pair.nested() != null) {
      return pair.nested().toMessage(value);
    }
    if (value instanceof Enum<?> constant) {
      return pair.wire().getEnumType().findValueByName(wireName(pair, constant));
    }
    return value instanceof Instant date ? (Object) date.toEpochMilli() : value;
  }

  /** By protobuf's convention, the name of a constant starts with the name of its enum. */
  private static String wireName(FieldPair pair, Enum<?> constant) {
    return pair.wire().getEnumType().getName().toUpperCase(Locale.ROOT) + "_" + constant.name();
  }

  Object toRecord(Message message) {
    Object[] values = new Object[pairs.size()];
    for (int i = 0; i < values.length; i++) {
      FieldPair pair = pairs.get(i);
      if (!pair.wire().hasPresence() || message.hasField(pair.wire())) {
        Object value = message.getField(pair.wire());
        values[i] =
            value instanceof List<?> list
                ? list.stream().map(element -> fromWire(pair, element)).toList()
                : fromWire(pair, value);
      } else if (pair.nested() == null) {
        // The limit is the only plain field that can be absent.
        values[i] = defaultLimit.orElseThrow();
      }
    }
    return schema.create(values);
  }

  private static Object fromWire(FieldPair pair, Object value) {
    if (pair.nested() != null) {
      return pair.nested().toRecord((Message) value);
    }
    if (value instanceof EnumValueDescriptor wire) {
      for (Object constant : pair.field().valueClass().getEnumConstants()) {
        if (wireName(pair, (Enum<?>) constant).equals(wire.getName())) {
          return constant;
        }
      }
      throw new InvalidArgumentException(
          "%s is %s; give one of its named values"
              .formatted(pair.wire().getName(), wire.getName()));
    }
    return pair.field().kind() == RecordField.ValueKind.DATE
        ? Instant.ofEpochMilli((Long) value)
        : value;
  }

  List<Object> toRecords(List<?> messages) {
    return messages.stream().map(message -> toRecord((Message) message)).toList();
  }
}
