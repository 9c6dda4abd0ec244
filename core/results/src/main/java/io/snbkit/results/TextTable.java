package io.snbkit.results;

import io.snbkit.sdk.text.Display;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/** A table for the terminal. A column of numbers is aligned to the right. */
public final class TextTable {
  /** Stands for a missing value in a column of numbers. */
  public static final Character NO_NUMBER = '-';

  private final List<List<?>> rows = new ArrayList<>();

  public TextTable(List<String> header) {
    rows.add(header);
  }

  public TextTable(String... header) {
    this(List.of(header));
  }

  /** Makes a cell of seconds, with two decimals. */
  public static BigDecimal seconds(Duration time) {
    return decimal(time.toMillis() / 1000.0, 2);
  }

  public static BigDecimal decimal(double value, int places) {
    return BigDecimal.valueOf(value).setScale(places, RoundingMode.HALF_UP);
  }

  public void add(List<?> cells) {
    rows.add(cells);
  }

  public void print(PrintWriter out) {
    int columns = rows.get(0).size();
    int[] widths = new int[columns];
    for (List<?> row : rows) {
      Arrays.setAll(widths, i -> Math.max(widths[i], text(row.get(i)).length()));
    }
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
