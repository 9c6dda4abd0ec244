package io.snbkit.bi.files;

import io.snbkit.bi.catalogue.RowCount;
import io.snbkit.files.TextFiles;
import io.snbkit.files.csv.CsvRow;
import io.snbkit.files.csv.HeaderSearch;
import io.snbkit.files.csv.TextValues;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** {@code counts.csv}, which has the row counts of the snapshot and after each day's batch. */
public final class CountsFile {
  public static final String NAME = "counts.csv";

  /** The state before any batch. Every other state is a day, such as {@code 2012-11-29}. */
  public static final String SNAPSHOT = "snapshot";

  private static final List<String> COLUMNS =
      Stream.concat(Stream.of("after"), Stream.of(RowCount.values()).map(RowCount::label)).toList();

  private CountsFile() {}

  /** Writes the states in the map's order. */
  public static void write(Path file, Map<String, Map<RowCount, Long>> byState) {
    StringBuilder text = new StringBuilder(String.join("|", COLUMNS)).append('\n');
    byState.forEach(
        (state, counts) -> {
          text.append(state);
          Stream.of(RowCount.values()).forEach(count -> text.append('|').append(counts.get(count)));
          text.append('\n');
        });
    TextFiles.write(file, text.toString());
  }

  /** Reads the states in the file's order. */
  public static Map<String, Map<RowCount, Long>> read(Path file) {
    Map<String, Map<RowCount, Long>> byState = new LinkedHashMap<>();
    List<String> letters = COLUMNS.stream().map(HeaderSearch::letters).toList();
    new HeaderSearch(
            COLUMNS,
            names -> names.stream().map(name -> spelling(name, letters)).toList(),
            other -> false)
        .open(file)
        .forEach(
            row -> {
              Map<RowCount, Long> counts = new EnumMap<>(RowCount.class);
              for (RowCount count : RowCount.values()) {
                counts.put(count, row.longValue(COLUMNS.indexOf(count.label())));
              }
              if (!byState.computeIfAbsent(state(row), state -> counts).equals(counts)) {
                throw new InvalidArgumentException(
                    "%s has other counts on an earlier line; keep one".formatted(state(row)));
              }
            });
    if (byState.isEmpty()) {
      throw new InvalidArgumentException(file + " has no counts below its header; copy it again");
    }
    return byState;
  }

  private static String spelling(String name, List<String> letters) {
    int known = letters.indexOf(HeaderSearch.letters(name));
    return known < 0 ? name : COLUMNS.get(known);
  }

  private static String state(CsvRow row) {
    String text = row.text(0).strip();
    if (text.equalsIgnoreCase(SNAPSHOT)) {
      return SNAPSHOT;
    }
    // A bare number may be a spreadsheet's count of days, and would be taken for milliseconds.
    if (!text.matches("[0-9]{4}[-/.].*")) {
      throw TextValues.wrong("after", text, "give snapshot, or a day such as 2012-11-29");
    }
    return LocalDate.ofInstant(row.date(0), ZoneOffset.UTC).toString();
  }
}
