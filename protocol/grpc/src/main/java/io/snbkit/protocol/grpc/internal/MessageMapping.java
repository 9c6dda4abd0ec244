package io.snbkit.protocol.grpc.internal;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import io.snbkit.sdk.internal.RecordField;
import io.snbkit.sdk.internal.RecordShape;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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
              field.kind() == RecordField.ValueKind.RECORD
                  ? ofElements(field.shape(), prototype, wire)
                  : null));
    }
  }

  static MessageMapping ofElements(RecordShape shape, Message owner, FieldDescriptor repeated) {
    return new MessageMapping(
        shape,
        owner.newBuilderForType().newBuilderForField(repeated).getDefaultInstanceForType(),
        OptionalInt.empty());
  }

  Message toMessage(Object record) {
    Message.Builder message = prototype.newBuilderForType();
    for (Link link : links) {
      Object value = link.field().get(record);
      if (value instanceof List<?> list) {
        list.forEach(
            element ->
                message.addRepeatedField(
                    link.wire(),
                    link.nested() == null ? element : link.nested().toMessage(element)));
      } else {
        message.setField(
            link.wire(), value instanceof Instant date ? (Object) date.toEpochMilli() : value);
      }
    }
    return message.build();
  }

  Object toRecord(Message message) {
    Object[] values = new Object[links.size()];
    Arrays.setAll(values, i -> value(links.get(i), message));
    return shape.create(values);
  }

  private Object value(Link link, Message message) {
    // The limit is the only field that can be absent.
    if (link.wire().hasPresence() && !message.hasField(link.wire())) {
      return defaultLimit.orElseThrow();
    }
    Object value = message.getField(link.wire());
    if (link.nested() != null) {
      return link.nested().toRecords((List<?>) value);
    }
    return link.field().kind() == RecordField.ValueKind.DATE
        ? Instant.ofEpochMilli((Long) value)
        : value;
  }

  List<Object> toRecords(List<?> messages) {
    return messages.stream().map(message -> toRecord((Message) message)).toList();
  }
}
