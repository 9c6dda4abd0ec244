package io.snbkit.bi.files;

import com.fasterxml.jackson.core.io.NumberOutput;
import io.snbkit.bi.catalogue.Read;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Spells values as Python's {@code json.dumps} does, since LDBC's scripts compare some as text. */
final class PythonJson {
  private static final String SHORT_ESCAPES = "\"\\\b\f\n\r\t";
  private static final String ESCAPE_LETTERS = "\"\\bfnrt";
  private static final int LEAST_PLAIN_EXPONENT = -4;
  private static final int MOST_PLAIN_EXPONENT = 15;

  private PythonJson() {}

  static void append(StringBuilder json, @Nullable Object value) {
    if (value instanceof String text) {
      appendText(json, text);
    } else if (value instanceof Instant instant) {
      appendText(json, Read.DATETIME.format(instant));
    } else if (value instanceof Double number) {
      json.append(decimal(number));
    } else if (value instanceof Long number) {
      // Most values are these, and this overload makes no string for each.
      json.append(number.longValue());
    } else {
      json.append(value);
    }
  }

  /** Unlike Python, this escapes a pipe, because LDBC's scripts split a line at every one. */
  private static void appendText(StringBuilder json, String text) {
    json.append('"');
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= ' ' && c <= '~' && c != '"' && c != '\\' && c != '|') {
        json.append(c);
      } else if (SHORT_ESCAPES.indexOf(c) >= 0) {
        json.append('\\').append(ESCAPE_LETTERS.charAt(SHORT_ESCAPES.indexOf(c)));
      } else {
        json.append("\\u").append(HexFormat.of().toHexDigits(c));
      }
    }
    json.append('"');
  }

  private static String decimal(double number) {
    if (number == 0 || !Double.isFinite(number)) {
      return Double.toString(number);
    }
    // Before Java 19, Double.toString may give more digits than the number needs.
    BigDecimal shortest = new BigDecimal(NumberOutput.toString(number, true)).stripTrailingZeros();
    int exponent = shortest.precision() - shortest.scale() - 1;
    if (exponent >= LEAST_PLAIN_EXPONENT && exponent <= MOST_PLAIN_EXPONENT) {
      return shortest.toPlainString() + (shortest.scale() > 0 ? "" : ".0");
    }
    return shortest.movePointLeft(exponent).toPlainString()
        + (exponent < 0 ? "e-" : "e+")
        + (Math.abs(exponent) < 10 ? "0" : "")
        + Math.abs(exponent);
  }
}
