package io.snbkit.report.page;

import io.snbkit.sdk.text.Figures;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A part of the report, in terms that suit HTML and Markdown alike. All of it is plain text. */
public final class Section {
  final String title;

  /** Each block has one key, which tells a template what kind of block it is. */
  private final List<Map<String, Object>> blocks = new ArrayList<>();

  /** One value. Its style is a class in the style sheet. */
  public record Cell(String text, String style) {
    /** Stands where a number does not apply. */
    public static final Cell DASH = number("–");

    public static final Cell MISSING_NUMBER = new Cell("missing", "number missing");

    /** Shows a Long as a count, null or an empty Optional as missing, and others as text. */
    public static Cell of(@Nullable Object value) {
      if (value instanceof Cell cell) {
        return cell;
      }
      if (value instanceof Long count) {
        return number(Figures.count(count));
      }
      Optional<?> text = value instanceof Optional<?> given ? given : Optional.ofNullable(value);
      return text.isPresent()
          ? new Cell(text.get().toString(), "text")
          : new Cell("missing", "missing");
    }

    public static Cell number(String text) {
      return new Cell(text, "number");
    }

    public static Cell decimal(@Nullable Double value, int places) {
      return value == null ? of(null) : number(Figures.decimal(value, places));
    }

    /** Shows a time, or a dash for a percentile that had too few calls. */
    public static Cell micros(@Nullable Double value) {
      return number(value == null ? "-" : Figures.micros(value));
    }

    /** Shows a text in the colour of a verdict. */
    public static Cell judged(String text, String verdict) {
      return new Cell(text, "verdict " + verdict);
    }

    boolean numeric() {
      return style.startsWith("number");
    }
  }

  record Row(List<Cell> cells) {}

  /** A table, which its maker fills row by row. */
  public record Table(List<String> titles, List<Row> rows) {
    /** Adds a row of values, each shown as {@link Cell#of} does. */
    public Table row(@Nullable Object... values) {
      rows.add(new Row(Arrays.stream(values).map(Cell::of).toList()));
      return this;
    }

    /** A column that holds a number is aligned to the right. */
    List<Cell> header() {
      IntPredicate numeric = i -> rows.stream().anyMatch(row -> row.cells.get(i).numeric());
      return IntStream.range(0, titles.size())
          .mapToObj(i -> numeric.test(i) ? Cell.number(titles.get(i)) : Cell.of(titles.get(i)))
          .toList();
    }
  }

  /** One figure at the top of the page. */
  public record Tile(String label, Cell value) {
    public Tile(String label, String text) {
      this(label, Cell.of(text));
    }
  }

  public Section(String title) {
    this.title = title;
  }

  public static Section findings(List<String> messages) {
    Section section = new Section("Findings");
    return messages.isEmpty() ? section.paragraph("None.") : section.list(messages);
  }

  private Section add(String kind, Object content) {
    blocks.add(Map.of(kind, content));
    return this;
  }

  public Section heading(String text) {
    return add("heading", text);
  }

  public Section paragraph(String text) {
    return add("paragraph", text);
  }

  /** Says that something was not supplied, and how to supply it. */
  public Section missing(String remedy) {
    return add("missing", remedy);
  }

  public Section list(List<String> items) {
    return items.isEmpty() ? this : add("list", Map.of("items", items));
  }

  /** Adds lines whose columns are aligned with spaces. */
  public Section lines(List<String> lines) {
    return add("preformatted", Map.of("items", lines));
  }

  public Section tiles(Tile... tiles) {
    return add("tiles", Map.of("items", List.of(tiles)));
  }

  public Section plot(Plot plot) {
    return add("plot", plot);
  }

  /** Adds a table for the caller to fill. */
  public Table table(String... titles) {
    Table table = new Table(List.of(titles), new ArrayList<>());
    add("table", table);
    return table;
  }

  /** Returns the blocks for a template, without the tables that have no rows. */
  List<Map<String, Object>> blocks() {
    return blocks.stream()
        .filter(block -> !(block.get("table") instanceof Table table && table.rows.isEmpty()))
        .toList();
  }
}
