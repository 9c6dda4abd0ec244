package io.snbkit.protocol.grpc.internal;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.Descriptors.EnumValueDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.internal.RecordField;
import io.snbkit.sdk.internal.RecordShape;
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
  private record Link(RecordField field, FieldDescriptor wire, @Nullable MessageMapping nested) {}

  private final RecordShape shape;
  private final Message prototype;
  private final List<Link> links = new ArrayList<>();
  private final OptionalInt defaultLimit;

  /** Fails unless both sides have exactly the same fields. */
  MessageMapping(RecordShape shape, Message prototype, OptionalInt defaultLimit) {
    this.shape = shape;
    this.prototype = prototype;
    this.defaultLimit = defaultLimit;
    Map<String, FieldDescriptor> wireFields =
        prototype.getDescriptorForType().getFields().stream()
            .collect(Collectors.toMap(FieldDescriptor::getJsonName, field -> field));
    if (!wireFields.keySet().equals(Set.copyOf(shape.names()))) {
      throw new IllegalStateException(
          "%s has %s, and its record %s"
              .formatted(
                  prototype.getDescriptorForType().getFullName(),
                  wireFields.keySet(),
                  shape.names()));
    }
    for (RecordField field : shape.fields()) {
      FieldDescriptor wire = requireNonNull(wireFields.get(field.name()));
      links.add(
          new Link(
              field,
              wire,
              field.valueClass().isRecord() ? ofElements(field.shape(), prototype, wire) : null));
    }
  }

  static MessageMapping ofElements(RecordShape shape, Message owner, FieldDescriptor field) {
    return new MessageMapping(
        shape,
        owner.newBuilderForType().newBuilderForField(field).getDefaultInstanceForType(),
        OptionalInt.empty());
  }

  Message toMessage(Object record) {
    Message.Builder message = prototype.newBuilderForType();
    for (Link link : links) {
      Object value = link.field().get(record);
      if (value instanceof List<?> list) {
        list.forEach(element -> message.addRepeatedField(link.wire(), toWire(link, element)));
      } else if (value != null) {
        message.setField(link.wire(), toWire(link, value));
      }
    }
    return message.build();
  }

  private static Object toWire(Link link, Object value) {
    if (link.nested() != null) {
      return link.nested().toMessage(value);
    }
    if (value instanceof Enum<?> constant) {
      return link.wire().getEnumType().findValueByName(wireName(link, constant));
    }
    return value instanceof Instant date ? (Object) date.toEpochMilli() : value;
  }

  /** Protobuf's convention: the enum's name comes before each constant's. */
  private static String wireName(Link link, Enum<?> constant) {
    return link.wire().getEnumType().getName().toUpperCase(Locale.ROOT) + "_" + constant.name();
  }

  Object toRecord(Message message) {
    Object[] values = new Object[links.size()];
    for (int i = 0; i < values.length; i++) {
      Link link = links.get(i);
      if (!link.wire().hasPresence() || message.hasField(link.wire())) {
        Object value = message.getField(link.wire());
        values[i] =
            value instanceof List<?> list
                ? list.stream().map(element -> fromWire(link, element)).toList()
                : fromWire(link, value);
      } else if (link.nested() == null) {
        // The limit is the only plain field that can be absent.
        values[i] = defaultLimit.orElseThrow();
      }
    }
    return shape.create(values);
  }

  private static Object fromWire(Link link, Object value) {
    if (link.nested() != null) {
      return link.nested().toRecord((Message) value);
    }
    if (value instanceof EnumValueDescriptor wire) {
      for (Object constant : link.field().valueClass().getEnumConstants()) {
        if (wireName(link, (Enum<?>) constant).equals(wire.getName())) {
          return constant;
        }
      }
      throw new InvalidArgumentException(
          "%s is %s; give one of its named values"
              .formatted(link.wire().getName(), wire.getName()));
    }
    return link.field().kind() == RecordField.ValueKind.DATE
        ? Instant.ofEpochMilli((Long) value)
        : value;
  }

  List<Object> toRecords(List<?> messages) {
    return messages.stream().map(message -> toRecord((Message) message)).toList();
  }
}
