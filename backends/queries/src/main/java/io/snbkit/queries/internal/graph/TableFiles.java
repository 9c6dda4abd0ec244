package io.snbkit.queries.internal.graph;

import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.GraphSink;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.graph.GraphTable;
import io.snbkit.dataset.identity.GraphFingerprint;
import io.snbkit.files.ScratchFolder;
import io.snbkit.files.TextFiles;
import io.snbkit.queries.statements.ValueStyle;
import io.snbkit.sdk.concurrent.Futures;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A data set as one CSV file for each of its tables, whatever its layout was. */
final class TableFiles {
  private static final int BATCH_ROWS = 5000;

  private final Path folder;
  private final ValueStyle style;
  private final Map<String, Long> sizes = new HashMap<>();
  private String fingerprint = "";

  TableFiles(Path folder, ValueStyle style) {
    this.folder = folder;
    this.style = style;
  }

  Path file(GraphTable table) {
    return folder.resolve(table.name() + ".csv");
  }

  String fingerprint() {
    return fingerprint;
  }

  void write(Dataset dataset, Progress progress) {
    Map<String, CsvWriter> writers = new HashMap<>();
    try {
      try {
        for (GraphTable table : GraphTable.ALL) {
          CsvWriter writer =
              CsvWriter.builder()
                  .quoteStrategy(QuoteStrategies.ALWAYS)
                  .lineDelimiter(LineDelimiter.LF)
                  .build(file(table));
          writers.put(table.name(), writer);
          writer.writeRecord(table.columns().stream().map(GraphTable.Column::name).toList());
        }
        GraphSink sink =
            GraphTable.asRows(
                (table, row) -> {
                  requireNonNull(writers.get(table.name()))
                      .writeRecord(row.stream().map(this::text).toList());
                  sizes.merge(table.name(), 1L, Long::sum);
                });
        fingerprint = GraphFingerprint.whileReading(dataset, sink, progress).toString();
      } finally {
        for (CsvWriter writer : writers.values()) {
          writer.close();
        }
      }
    } catch (IOException e) {
      throw ScratchFolder.unusable(e);
    } catch (UncheckedIOException e) {
      throw ScratchFolder.unusable(requireNonNull(e.getCause()));
    }
  }

  /** An instant's own text always has the seconds, which some engines insist on. */
  private String text(Object value) {
    return (style.dates() == ValueStyle.Dates.TIMESTAMPS ? value : style.scalar(value)).toString();
  }

  /** Hands on the table's rows in batches, with their values as they are bound. */
  void read(GraphTable table, Progress progress, Consumer<List<List<Object>>> batches) {
    long total = sizes.getOrDefault(table.name(), 0L);
    try (CsvReader<CsvRecord> rows =
        CsvReader.builder().maxBufferSize(2 * TextFiles.MAX_LINE_BYTES).ofCsvRecord(file(table))) {
      rows.skipLines(1);
      List<List<Object>> batch = new ArrayList<>();
      long done = 0;
      for (CsvRecord row : rows) {
        batch.add(values(table, row));
        done++;
        if (batch.size() == BATCH_ROWS || done == total) {
          Futures.requireNotInterrupted();
          batches.accept(batch);
          batch = new ArrayList<>();
          progress.update("Loading " + table.name(), done, total);
        }
      }
    } catch (IOException e) {
      throw ScratchFolder.unusable(e);
    }
  }

  private List<Object> values(GraphTable table, CsvRecord row) {
    List<Object> values = new ArrayList<>(row.getFieldCount());
    for (GraphTable.Column column : table.columns()) {
      String text = row.getField(values.size());
      values.add(
          switch (column.kind()) {
            case LONG -> Long.valueOf(text);
            case INT -> Integer.valueOf(text);
            case DATE -> date(text);
            default -> text;
          });
    }
    return values;
  }

  private Object date(String text) {
    return switch (style.dates()) {
      case MILLISECONDS -> Long.valueOf(text);
      case TIMESTAMPS -> style.scalar(Instant.parse(text));
      case TEXT -> text;
    };
  }
}
