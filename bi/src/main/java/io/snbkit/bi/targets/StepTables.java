package io.snbkit.bi.targets;

import io.snbkit.bi.catalogue.Field;
import io.snbkit.bi.data.BiTable;
import io.snbkit.bi.data.PartFiles;
import io.snbkit.bi.data.TableSet;
import io.snbkit.dataset.Progress;
import io.snbkit.queries.engine.LoadStatement;
import io.snbkit.queries.statements.TableCsv;
import io.snbkit.queries.statements.ValueStyle;
import io.snbkit.sdk.concurrent.Futures;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The snapshot, or a day's inserts or deletes, as the values of the statements that write them. */
final class StepTables implements LoadStatement.Source<BiTable> {
  private static final String FILES = "_files";
  private static final String FOLDER = "_folder";
  private static final String HEADER = "_header";
  private static final String DAY = "day";
  private static final String FORMS =
      " as Post.id (for each row), Post (for each batch), Post_csv, Post_files, Post_folder or"
          + " Post_header";

  static final LoadStatement.Names<BiTable> OF_INSERTS =
      names(BiTable::columns, "day, or one of Datagen's tables");
  static final LoadStatement.Names<BiTable> OF_DELETES =
      names(
          BiTable::deleteColumns,
          Arrays.stream(BiTable.values())
              .filter(table -> !table.deleteColumns().isEmpty())
              .map(BiTable::folder)
              .collect(Collectors.joining(", ", "day, or one of the tables with deletes (", ")")));

  /**
   * What the steps of one call share.
   *
   * @param day is empty for the snapshot
   * @param paths spells a path of the data set as the database sees it
   */
  record Context(
      Optional<LocalDate> day, ValueStyle style, Function<Path, String> paths, Progress progress) {}

  private final TableSet tables;
  private final Context context;
  private final Path scratch;
  private final Map<BiTable, Path> csvFiles = new EnumMap<>(BiTable.class);

  StepTables(TableSet tables, Context context, Path scratch) {
    this.tables = tables;
    this.context = context;
    this.scratch = scratch;
  }

  private static LoadStatement.Names<BiTable> names(
      Function<BiTable, List<Field>> columns, String known) {
    return new LoadStatement.Names<>(
        name -> BiTable.named(name).filter(table -> !columns.apply(table).isEmpty()),
        table -> columns.apply(table).stream().map(Field::name).toList(),
        List.of(DAY),
        List.of(TableCsv.FORM, FILES, FOLDER, HEADER),
        known + FORMS);
  }

  /** Tells whether the statement reads Datagen's own files, whose columns depend on the layout. */
  static boolean isOfParts(LoadStatement.Use<BiTable> use) {
    return List.of(FILES, FOLDER, HEADER).contains(use.form());
  }

  /** Leaves out the statements that name a table without files, and makes the others' files. */
  List<LoadStatement<BiTable>> prepare(List<LoadStatement<BiTable>> statements) {
    List<LoadStatement<BiTable>> kept =
        statements.stream().filter(one -> one.uses().stream().allMatch(this::has)).toList();
    kept.stream()
        .flatMap(statement -> statement.uses().stream())
        .filter(use -> !use.form().equals(LoadStatement.ROWS))
        .forEach(use -> file(use.table(), use.form()));
    return kept;
  }

  private boolean has(LoadStatement.Use<BiTable> use) {
    return isOfParts(use) ? parts(use.table()).isPresent() : tables.has(use.table());
  }

  private Optional<PartFiles> parts(BiTable table) {
    return tables.files(table, context.progress());
  }

  @Override
  public @Nullable Object value(String name) {
    return context
        .day()
        .map(day -> context.style().scalar(day.atStartOfDay().toInstant(ZoneOffset.UTC)))
        .orElse(null);
  }

  @Override
  public Object file(BiTable table, String form) {
    if (form.equals(TableCsv.FORM)) {
      return csvFiles.computeIfAbsent(table, this::writeCsv).toString();
    }
    PartFiles found = parts(table).orElseThrow();
    return switch (form) {
      case HEADER -> found.header();
      case FOLDER -> context.paths().apply(found.folder());
      default ->
          ReadStatements.bound(
              found.files().stream().map(context.paths()).toList(), context.style());
    };
  }

  private Path writeCsv(BiTable table) {
    Path file = scratch.resolve(table.folder() + ".csv");
    List<String> columns = tables.columns(table).stream().map(Field::name).toList();
    try (TableCsv csv = new TableCsv(file, columns, context.style())) {
      read(table, "Preparing ", csv::write);
    }
    return file;
  }

  @Override
  public void readRows(BiTable table, Consumer<List<Object>> rows) {
    read(
        table,
        "Loading ",
        row -> {
          List<@Nullable Object> values = new ArrayList<>(row.size());
          for (Object value : row) {
            values.add(value == null ? null : ReadStatements.bound(value, context.style()));
          }
          rows.accept(values);
        });
  }

  private void read(BiTable table, String verb, Consumer<List<@Nullable Object>> rows) {
    long[] done = {0};
    tables.readRows(
        table,
        row -> {
          rows.accept(row);
          if (++done[0] % LoadStatement.BATCH_ROWS == 0) {
            Futures.requireNotInterrupted();
            context.progress().update(verb + table.folder(), done[0], Progress.UNKNOWN);
          }
        });
  }
}
