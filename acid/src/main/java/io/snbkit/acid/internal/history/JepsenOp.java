package io.snbkit.acid.internal.history;

import io.snbkit.sdk.InvalidArgumentException;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import us.bpsm.edn.Keyword;

/**
 * Holds one operation of a Jepsen history, the same from EDN and from JSON.
 *
 * @param position how many operations came before it
 */
record JepsenOp(Map<String, Object> fields, long position, long line) {
  private static final List<String> TYPES = List.of("invoke", "ok", "fail", "info");

  static JepsenOp of(@Nullable Object value, long position, long line) {
    JepsenOp op =
        new JepsenOp(value instanceof Map<?, ?> map ? named(map) : Map.of(), position, line);
    if (!TYPES.contains(op.type())) {
      throw new InvalidArgumentException(
          position == 0 && op.type().isEmpty()
              ? "this is not the header of a saved history, nor an operation of Jepsen's; name a"
                  + " file from --save-history, or a test's history.edn"
              : "this is not an operation; give a map whose type is invoke, ok, fail or info");
    }
    return op;
  }

  /** Returns a map's values by the names of their keys, without those that are nil. */
  static Map<String, Object> named(Map<?, ?> map) {
    Map<String, Object> fields = new HashMap<>();
    map.forEach(
        (key, value) -> {
          if (value != null) {
            fields.put(name(key), value);
          }
        });
    return fields;
  }

  /** Returns a keyword or a string without its colon, and "" for anything else. */
  static String name(@Nullable Object value) {
    if (value instanceof Keyword || value instanceof String || value instanceof EdnOps.Word) {
      String text = value.toString();
      return text.startsWith(":") ? text.substring(1) : text;
    }
    return "";
  }

  /**
   * Returns a whole number of up to 64 bits, which a tool may have written as 1.0, or else null.
   */
  static @Nullable Long whole(@Nullable Object value) {
    boolean fits =
        value instanceof Long
            || value instanceof Integer
            || (value instanceof Double real && real == real.intValue())
            || (value instanceof BigInteger big && big.bitLength() < Long.SIZE);
    return fits && value instanceof Number number ? Long.valueOf(number.longValue()) : null;
  }

  @Nullable Object get(String field) {
    return fields.get(field);
  }

  String type() {
    return name(get("type"));
  }

  String function() {
    return name(get("f"));
  }
}
