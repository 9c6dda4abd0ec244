package io.snbkit.report.internal.page;

import io.snbkit.report.internal.Figures;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** A part of the report, in terms that suit HTML and Markdown alike. All of it is plain text. */
final class Section {
  final String title;

  /** Each has one key, which tells a template what kind of block it is. */
  final List<Map<String, Object>> blocks = new ArrayList<>();

  /** The style is a class in the style sheet. */
  record Cell(String text, String style) {
    static Cell text(String text) {
      return new Cell(text, "text");
    }

    static Cell number(String text) {
      return new Cell(text, "number");
    }

    static Cell count(long count) {
      return number(Figures.count(count));
    }

    static Cell missing() {
      return new Cell("missing", "missing");
    }

    static Cell orMissing(Optional<?> value) {
      return value.map(present -> text(present.toString())).orElse(missing());
    }

    /** In the colour of a verdict. */
    static Cell judged(String text, String verdict) {
      return new Cell(text, "verdict " + verdict);
    }

    boolean numeric() {
      return style.startsWith("number");
    }
  }

  record Row(List<Cell> cells) {}

  record Table(List<Cell> header, List<Row> rows) {}

  /** One figure at the top of the page. */
  record Tile(String label, Cell value) {}

  Section(String title) {
    this.title = title;
  }

  private Section add(String kind, Object content) {
    blocks.add(Map.of(kind, content));
    return this;
  }

  Section heading(String text) {
    return add("heading", text);
  }

  Section paragraph(String text) {
    return add("paragraph", text);
  }

  /** For what was not supplied. */
  Section missing(String remedy) {
    return add("missing", remedy);
  }

  Section list(List<String> items) {
    return items.isEmpty() ? this : add("list", Map.of("items", items));
  }

  Section tiles(List<Tile> tiles) {
    return add("tiles", Map.of("items", tiles));
  }

  Section plot(Plot plot) {
    return add("plot", plot);
  }

  /** A column that holds a number goes to the right. */
  Section table(List<String> header, List<List<Cell>> rows) {
    List<Cell> titles =
        IntStream.range(0, header.size())
            .mapToObj(
                column ->
                    rows.stream().anyMatch(row -> row.get(column).numeric())
                        ? Cell.number(header.get(column))
                        : Cell.text(header.get(column)))
            .toList();
    return rows.isEmpty()
        ? this
        : add("table", new Table(titles, rows.stream().map(Row::new).toList()));
  }

  /** A table of names and values, in the map's order. */
  Section facts(String name, Map<String, Cell> facts) {
    return table(
        List.of(name, "Value"),
        facts.entrySet().stream()
            .map(fact -> List.of(Cell.text(fact.getKey()), fact.getValue()))
            .toList());
  }
}
