package io.snbkit.queries.internal.graph;

import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.GraphSink;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.graph.GraphTable;
import io.snbkit.dataset.identity.GraphFingerprint;
import io.snbkit.files.ScratchFolder;
import io.snbkit.files.TextFiles;
import io.snbkit.queries.engine.LoadStatement;
import io.snbkit.queries.statements.TableCsv;
import io.snbkit.queries.statements.ValueStyle;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A data set as one CSV file for each of its tables, whatever its layout was. */
final class TableFiles implements LoadStatement.Source<GraphTable> {
  static final LoadStatement.Names<GraphTable> NAMES =
      new LoadStatement.Names<>(
          GraphTable::named,
          TableFiles::columns,
          List.of("fingerprint"),
          List.of(TableCsv.FORM),
          "fingerprint, or one of Datagen's tables as person.id (for each row), person (for each"
              + " batch) or person_csv (as a file)");

  private final Path folder;
  private final ValueStyle style;
  private final Progress progress;
  private final Map<String, Long> sizes = new HashMap<>();
  private String fingerprint = "";

  TableFiles(Path folder, ValueStyle style, Progress progress) {
    this.folder = folder;
    this.style = style;
    this.progress = progress;
  }

  private static List<String> columns(GraphTable table) {
    return table.columns().stream().map(GraphTable.Column::name).toList();
  }

  private Path file(GraphTable table) {
    return folder.resolve(table.name() + ".csv");
  }

  @Override
  public Object file(GraphTable table, String form) {
    return file(table).toString();
  }

  @Override
  public Object value(String name) {
    return fingerprint;
  }

  void write(Dataset dataset) {
    Map<String, TableCsv> writers = new HashMap<>();
    try {
      for (GraphTable table : GraphTable.ALL) {
        writers.put(table.name(), new TableCsv(file(table), columns(table), style));
      }
      GraphSink sink =
          GraphTable.asRows(
              (table, row) -> {
                requireNonNull(writers.get(table.name())).write(row);
                sizes.merge(table.name(), 1L, Long::sum);
              });
      fingerprint = GraphFingerprint.whileReading(dataset, sink, progress).toString();
    } finally {
      writers.values().forEach(TableCsv::close);
    }
  }

  @Override
  public void readRows(GraphTable table, Consumer<List<Object>> taker) {
    long total = sizes.getOrDefault(table.name(), 0L);
    try (CsvReader<CsvRecord> rows =
        CsvReader.builder().maxBufferSize(2 * TextFiles.MAX_LINE_BYTES).ofCsvRecord(file(table))) {
      rows.skipLines(1);
      long done = 0;
      for (CsvRecord row : rows) {
        taker.accept(values(table, row));
        done++;
        if (done % LoadStatement.BATCH_ROWS == 0 || done == total) {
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
