package io.snbkit.queries.statements;

import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import io.snbkit.files.ScratchFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes the scratch file behind a parameter such as {@code :person_csv}. */
public final class TableCsv implements AutoCloseable {
  /** The ending of such a parameter. */
  public static final String FORM = "_csv";

  // Loaders tell a NULL from an empty text by its missing quotes.
  private static final QuoteStrategy ALL_BUT_NULL =
      new QuoteStrategy() {
        @Override
        public boolean quoteEmpty(int line, int field) {
          return true;
        }

        @Override
        public boolean quoteValue(int line, int field, String value) {
          return true;
        }
      };

  private final CsvWriter writer;
  private final ValueStyle style;

  /** Starts the file with its header. */
  public TableCsv(Path file, List<String> columns, ValueStyle style) {
    this.style = style;
    try {
      writer =
          CsvWriter.builder()
              .quoteStrategy(ALL_BUT_NULL)
              .lineDelimiter(LineDelimiter.LF)
              .build(file);
    } catch (IOException e) {
      throw ScratchFolder.unusable(e);
    }
    write(columns);
  }

  public void write(List<?> row) {
    try {
      writer.writeRecord(row.stream().map(this::text).toList());
    } catch (UncheckedIOException e) {
      throw ScratchFolder.unusable(requireNonNull(e.getCause()));
    }
  }

  /** An instant's own text always has the seconds, which some engines insist on. */
  private @Nullable String text(@Nullable Object value) {
    if (value == null) {
      return null;
    }
    if (value instanceof List<?> list) {
      return list.stream().map(String::valueOf).collect(Collectors.joining(style.separator()));
    }
    return (style.dates() == ValueStyle.Dates.TIMESTAMPS ? value : style.scalar(value)).toString();
  }

  @Override
  public void close() {
    try {
      writer.close();
    } catch (IOException e) {
      throw ScratchFolder.unusable(e);
    }
  }
}
