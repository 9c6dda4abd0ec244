package io.snbkit.protocol.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.CodedOutputStream;
import io.snbkit.sdk.InternalException;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The steps of writing a message that the generated code shares. Each field first becomes a number
 * or bytes, so that its size is known without a second walk through its text or its parts.
 */
final class Encoding {
  private Encoding() {}

  /** The JDK's encoder is the fastest, and writes half a surrogate pair as "?", like protobuf's. */
  static byte[] text(@Nullable String text, String field) {
    return given(text, field).getBytes(UTF_8);
  }

  static long date(@Nullable Instant date, String field) {
    return given(date, field).toEpochMilli();
  }

  /** Left out, a null would arrive as empty text or as 1970, and could pass for a right answer. */
  private static <T> T given(@Nullable T value, String field) {
    if (value == null) {
      throw new InternalException(field + " is null in the backend's answer; it must have a value");
    }
    return value;
  }

  static byte[][] texts(List<String> texts) {
    byte[][] encoded = new byte[texts.size()][];
    int next = 0;
    for (String text : texts) {
      encoded[next++] = text.getBytes(UTF_8);
    }
    return encoded;
  }

  static <T> byte @Nullable [] message(@Nullable T value, MessageCodec<T> codec)
      throws IOException {
    return value == null ? null : codec.write(value);
  }

  static <T> byte[][] messages(List<T> values, MessageCodec<T> codec) throws IOException {
    byte[][] encoded = new byte[values.size()][];
    int next = 0;
    for (T value : values) {
      encoded[next++] = codec.write(value);
    }
    return encoded;
  }

  /** An int32 is written as the int64 of the same value. */
  static byte[] packed(List<? extends Number> numbers) throws IOException {
    int size = 0;
    for (Number number : numbers) {
      size += CodedOutputStream.computeInt64SizeNoTag(number.longValue());
    }
    byte[] bytes = new byte[size];
    CodedOutputStream out = CodedOutputStream.newInstance(bytes);
    for (Number number : numbers) {
      out.writeInt64NoTag(number.longValue());
    }
    return bytes;
  }

  static int size(int field, long value) {
    return value == 0 ? 0 : sizeIfSet(field, value);
  }

  static int size(int field, double value) {
    return isDefault(value) ? 0 : CodedOutputStream.computeDoubleSize(field, value);
  }

  static int size(int field, byte[] value) {
    return value.length == 0 ? 0 : sizeIfSet(field, value);
  }

  static int size(int field, byte[][] elements) {
    int size = 0;
    for (byte[] element : elements) {
      size = Math.addExact(size, sizeIfSet(field, element));
    }
    return size;
  }

  /** This and {@code putIfSet} are for a field with presence, which is sent even at its default. */
  static int sizeIfSet(int field, long value) {
    return CodedOutputStream.computeInt64Size(field, value);
  }

  static int sizeIfSet(int field, byte @Nullable [] value) {
    return value == null ? 0 : CodedOutputStream.computeByteArraySize(field, value);
  }

  static void put(CodedOutputStream out, int field, long value) throws IOException {
    if (value != 0) {
      out.writeInt64(field, value);
    }
  }

  static void put(CodedOutputStream out, int field, double value) throws IOException {
    if (!isDefault(value)) {
      out.writeDouble(field, value);
    }
  }

  static void put(CodedOutputStream out, int field, byte[] value) throws IOException {
    if (value.length != 0) {
      out.writeByteArray(field, value);
    }
  }

  static void put(CodedOutputStream out, int field, byte[][] elements) throws IOException {
    for (byte[] element : elements) {
      out.writeByteArray(field, element);
    }
  }

  static void putIfSet(CodedOutputStream out, int field, long value) throws IOException {
    out.writeInt64(field, value);
  }

  static void putIfSet(CodedOutputStream out, int field, byte @Nullable [] value)
      throws IOException {
    if (value != null) {
      out.writeByteArray(field, value);
    }
  }

  /** A negative zero is not the default. */
  private static boolean isDefault(double value) {
    return Double.doubleToRawLongBits(value) == 0;
  }
}
