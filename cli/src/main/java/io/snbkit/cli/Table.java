package io.snbkit.cli;

import io.snbkit.sdk.internal.Display;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Text in columns. Numbers go to the right. */
final class Table {
  /** In a column of numbers, where there is none. */
  static final Character NO_NUMBER = '-';

  private final List<List<?>> rows = new ArrayList<>();

  Table(List<String> header) {
    rows.add(header);
  }

  /** A cell with two decimals. */
  static BigDecimal seconds(Duration time) {
    return decimal(time.toMillis() / 1000.0, 2);
  }

  static BigDecimal decimal(double value, int places) {
    return BigDecimal.valueOf(value).setScale(places, RoundingMode.HALF_UP);
  }

  void add(List<?> cells) {
    rows.add(cells);
  }

  void print(PrintWriter out) {
    int columns = rows.get(0).size();
    int[] widths =
        IntStream.range(0, columns)
            .map(
                column ->
                    rows.stream().mapToInt(row -> text(row.get(column)).length()).max().orElse(0))
            .toArray();
    List<?> last = rows.get(rows.size() - 1);
    for (List<?> row : rows) {
      StringJoiner line = new StringJoiner("  ");
      for (int column = 0; column < columns; column++) {
        String text = text(row.get(column));
        String padding = " ".repeat(widths[column] - text.length());
        boolean numbers = last.get(column) instanceof Number || NO_NUMBER.equals(last.get(column));
        line.add(numbers ? padding + text : text + padding);
      }
      out.println(line.toString().stripTrailing());
    }
  }

  private static String text(Object cell) {
    return cell instanceof Record || cell instanceof List<?>
        ? Display.value(cell)
        : Display.withoutControls(cell.toString());
  }
}
