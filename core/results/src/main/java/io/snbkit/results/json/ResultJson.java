package io.snbkit.results.json;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.OperationType;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a command's {@code --json} writes. The first three fields must stay first, since snbkit
 * recognises its own files by them.
 *
 * @param check the name of the command
 */
public record ResultJson<F>(
    @Nullable Integer formatVersion,
    String check,
    @Nullable Verdict verdict,
    @Nullable Double seconds,
    List<String> doubts,
    @Nullable ResultSubject subject,
    @JsonUnwrapped F fields) {
  /** Within a format version, fields are only ever added. */
  public static final int VERSION = 1;

  /** Converts a duration to seconds, with the three decimals that every result has. */
  public static double seconds(Duration time) {
    return time.toMillis() / 1000.0;
  }

  /** Builds a field that has one entry for each operation type. */
  public static <T, J> Map<OperationType, J> byType(
      Map<OperationType, T> values, Function<T, J> json) {
    Map<OperationType, J> entries = new EnumMap<>(OperationType.class);
    values.forEach((type, value) -> entries.put(type, json.apply(value)));
    return entries;
  }
}
