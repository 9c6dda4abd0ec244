package io.snbkit.queries.reference;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** Lays out the description of a query as paragraphs of plain text, which fit in a comment. */
public final class ReferenceText {
  /** A line of this length still fits in 100 columns as a comment. */
  private static final int WIDTH = 96;

  /** A parameter or a column. */
  public record Row(String name, String type, String meaning) {}

  private final List<String> paragraphs = new ArrayList<>();

  public ReferenceText paragraph(String text) {
    return lines(wrap("", text));
  }

  /** Adds a paragraph that is already laid out, and ends in a line feed. */
  public ReferenceText lines(String lines) {
    paragraphs.add(lines);
    return this;
  }

  /** Adds a table, unless it has no rows. */
  public ReferenceText table(String heading, List<Row> rows) {
    if (rows.isEmpty()) {
      return this;
    }
    int names = rows.stream().mapToInt(row -> row.name().length()).max().orElseThrow();
    int types = rows.stream().mapToInt(row -> row.type().length()).max().orElseThrow();
    String cells = "  %-" + names + "s  %-" + types + "s  ";
    return lines(
        rows.stream()
            .map(row -> wrap(cells.formatted(row.name(), row.type()), row.meaning()))
            .collect(joining("", heading + ":\n", "")));
  }

  public ReferenceText list(String heading, List<String> items) {
    return lines(
        items.stream().map(item -> wrap("  - ", item)).collect(joining("", heading + ":\n", "")));
  }

  /** Lays out how the rows of an answer are sorted and cut. */
  public static String orderAndLimit(String order, OptionalInt limit) {
    String rows =
        limit.isPresent() ? limit.getAsInt() + " rows, taken after sorting by every key." : "none.";
    return wrap("Order: ", order + ".") + wrap("Limit: ", rows);
  }

  /** Puts the text after the label, and indents its further lines as far as the first. */
  public static String wrap(String label, String text) {
    StringBuilder lines = new StringBuilder();
    String line = label;
    for (String word : text.split(" ", -1)) {
      if (line.length() + word.length() > WIDTH) {
        lines.append(line.stripTrailing()).append('\n');
        line = " ".repeat(label.length());
      }
      line += word + " ";
    }
    return lines.append(line.stripTrailing()).append('\n').toString();
  }

  /** Returns the lines, each of which ends in a line feed. */
  @Override
  public String toString() {
    return String.join("\n", paragraphs);
  }
}
