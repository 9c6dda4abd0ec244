package io.snbkit.files.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.spi.RecordSchema;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;

/**
 * A growing buffer of records in binary: each field in turn, with a length before a text or a list.
 * The engine's store keeps these bytes, so the layout must not change.
 */
public final class RecordBytes {
  private ByteBuffer out = ByteBuffer.allocate(512);

  public int size() {
    return out.position();
  }

  /** Returns the bytes, and starts afresh. */
  public byte[] take() {
    byte[] bytes = new byte[size()];
    out.flip().get(bytes).clear();
    return bytes;
  }

  /** Returns the buffer, with room for this many more bytes. */
  public ByteBuffer room(int bytes) {
    if (out.remaining() < bytes) {
      out = ByteBuffer.allocate(Math.multiplyExact(2, size() + bytes)).put(out.flip());
    }
    return out;
  }

  public void putText(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    room(Integer.BYTES + bytes.length).putInt(bytes.length).put(bytes);
  }

  public void putRecord(Object record) {
    for (RecordField field : RecordSchema.of(record.getClass()).fields()) {
      if (field.isList()) {
        List<?> list = (List<?>) field.get(record);
        room(Integer.BYTES).putInt(list.size());
        list.forEach(element -> put(field, element));
      } else {
        put(field, field.get(record));
      }
    }
  }

  private void put(RecordField field, Object value) {
    switch (field.kind()) {
      case LONG -> room(Long.BYTES).putLong((Long) value);
      case INT -> room(Integer.BYTES).putInt((Integer) value);
      case DATE -> room(Long.BYTES).putLong(((Instant) value).toEpochMilli());
      case TEXT -> putText((String) value);
      case RECORD -> {
        if (value instanceof Enum<?> constant) {
          putText(constant.name());
        } else {
          putRecord(value);
        }
      }
      case DOUBLE, BOOLEAN -> throw unsupported(field);
    }
  }

  /** Reads a text from a buffer that wraps an array. */
  public static String getText(ByteBuffer in) {
    int length = in.getInt();
    String text = new String(in.array(), in.arrayOffset() + in.position(), length, UTF_8);
    in.position(in.position() + length);
    return text;
  }

  public static Object getRecord(ByteBuffer in, RecordSchema shape) {
    List<RecordField> fields = shape.fields();
    Object[] values = new Object[fields.size()];
    for (int i = 0; i < values.length; i++) {
      RecordField field = fields.get(i);
      if (field.isList()) {
        Object[] elements = new Object[in.getInt()];
        Arrays.setAll(elements, unused -> get(in, field));
        values[i] = List.of(elements);
      } else {
        values[i] = get(in, field);
      }
    }
    return shape.create(values);
  }

  private static Object get(ByteBuffer in, RecordField field) {
    return switch (field.kind()) {
      case LONG -> in.getLong();
      case INT -> in.getInt();
      case DATE -> Instant.ofEpochMilli(in.getLong());
      case TEXT -> getText(in);
      case RECORD ->
          field.valueClass().isEnum()
              ? constant(field.valueClass(), getText(in))
              : getRecord(in, field.schema());
      case DOUBLE, BOOLEAN -> throw unsupported(field);
    };
  }

  private static Object constant(Class<?> type, String name) {
    return Arrays.stream(type.getEnumConstants())
        .filter(constant -> ((Enum<?>) constant).name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private static IllegalArgumentException unsupported(RecordField field) {
    return new IllegalArgumentException("no update or vertex has a " + field.kind());
  }
}
