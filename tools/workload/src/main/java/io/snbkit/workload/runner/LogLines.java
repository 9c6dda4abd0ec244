package io.snbkit.workload.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.io.NumberOutput;
import io.snbkit.sdk.operation.OperationType;
import java.io.IOException;
import java.io.OutputStream;
import java.util.EnumMap;
import java.util.Map;

/**
 * Formats lines of the results log as bytes. Strings would cost more than the rest of the runner.
 */
final class LogLines {
  // A line has at most the longest name, and five numbers of 20 characters with their separators.
  private static final int LONGEST_LINE = 40 + 5 * 21;
  private static final Map<OperationType, byte[]> NAMES = new EnumMap<>(OperationType.class);

  static {
    for (OperationType type : OperationType.values()) {
      NAMES.put(type, type.driverClassName().getBytes(UTF_8));
    }
  }

  private final byte[] bytes;
  private final byte[] lastField;
  private int size;
  private long lastTime;
  private int timeStart;
  private int timeLength;

  /** {@code lastField} follows the driver's fields on each line, with its separator. */
  LogLines(int capacity, String lastField) {
    this.lastField = lastField.getBytes(UTF_8);
    bytes = new byte[capacity * (LONGEST_LINE + this.lastField.length)];
  }

  void add(
      OperationType type,
      long dueMillis,
      long startMillis,
      long micros,
      int rows,
      long simulatedTime) {
    byte[] name = requireNonNull(NAMES.get(type));
    System.arraycopy(name, 0, bytes, size, name.length);
    size += name.length;
    timeField(dueMillis);
    timeField(startMillis);
    field(micros);
    field(rows);
    field(simulatedTime);
    for (byte letter : lastField) {
      bytes[size++] = letter;
    }
    bytes[size++] = '\n';
  }

  /** Copies the previous time if it is the same millisecond, as it is on most lines. */
  private void timeField(long millis) {
    if (timeLength > 0 && millis == lastTime) {
      System.arraycopy(bytes, timeStart, bytes, size, timeLength);
      size += timeLength;
    } else {
      lastTime = millis;
      timeStart = size;
      field(millis);
      timeLength = size - timeStart;
    }
  }

  private void field(long value) {
    bytes[size] = '|';
    size = NumberOutput.outputLong(value, bytes, size + 1);
  }

  void writeTo(OutputStream out) throws IOException {
    out.write(bytes, 0, size);
  }

  void clear() {
    size = 0;
    timeLength = 0;
  }
}
