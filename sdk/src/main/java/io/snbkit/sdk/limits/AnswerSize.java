package io.snbkit.sdk.limits;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.spi.RecordSchema;
import java.util.List;

/**
 * Measures an answer in the same way for every protocol: 32 bytes for each value, and one for each
 * char of text. That is about what it takes both on the heap and as JSON.
 */
public final class AnswerSize {
  /** No answer may be larger than this, whatever the heap. */
  public static final int MAX_BYTES = 256 << 20;

  /** An answer may take this much of the heap, since it is held as rows and up to three copies. */
  static final long HEAP_SHARE = Runtime.getRuntime().maxMemory() / 8;

  private static final long LIMIT = Math.min(MAX_BYTES, HEAP_SHARE);
  private static final int VALUE_BYTES = 32;

  /** Only the fields whose size varies are read, since every row of every read passes here. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Layout(int fixedBytes, RecordField[] varying) {}

  private static final ClassValue<Layout> LAYOUTS =
      new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> type) {
          List<RecordField> fields = RecordSchema.of(type).fields();
          RecordField[] varying =
              fields.stream()
                  .filter(field -> field.isList() || field.kind() == RecordField.ValueKind.TEXT)
                  .toArray(RecordField[]::new);
          return new Layout((fields.size() - varying.length) * VALUE_BYTES, varying);
        }
      };

  private AnswerSize() {}

  /** Returns the size of a result, a row or a value. */
  public static long of(Object value) {
    if (value instanceof String text) {
      return (long) VALUE_BYTES + text.length();
    }
    long bytes = VALUE_BYTES;
    if (value instanceof Record) {
      Layout layout = LAYOUTS.get(value.getClass());
      bytes = layout.fixedBytes();
      for (RecordField field : layout.varying()) {
        bytes += of(field.get(value));
      }
    } else if (value instanceof List<?> list) {
      for (Object element : list) {
        bytes += of(element);
      }
    }
    return bytes;
  }

  /** Refuses an answer that has grown to so many bytes, if that is too many. */
  public static void require(long bytes) {
    if (bytes > LIMIT) {
      String moreMemory =
          ", or give the server's Java more memory, of which an answer may take 1/8";
      throw new InvalidArgumentException(
          "the answer is over the limit of %s MiB; ask for less, as with a lower limit%s"
              .formatted(LIMIT >> 20, LIMIT < MAX_BYTES ? moreMemory : ""));
    }
  }
}
