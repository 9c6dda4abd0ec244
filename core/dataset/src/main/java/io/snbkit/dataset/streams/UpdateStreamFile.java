package io.snbkit.dataset.streams;

import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.files.csv.CsvFiles;
import io.snbkit.files.csv.CsvRows;
import io.snbkit.files.csv.TextValues;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.spi.RecordSchema;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one update stream. A row has a time, a dependency time, a kind and the update's fields. */
public final class UpdateStreamFile implements AutoCloseable {
  private static final List<String> PREFIX = List.of("time", "dependencyTime", "kind");
  private static final List<OperationType> KINDS = OperationType.Kind.UPDATE.types();
  private static final List<List<String>> COLUMNS =
      KINDS.stream().map(UpdateStreamFile::columns).toList();
  private static final int TIME_DIGITS = 13;
  private static final int USUAL_LENGTH = 128;

  private final CsvRows file;
  private final @Nullable TimeOrder order;

  private UpdateStreamFile(Path path, @Nullable TimeOrder order) {
    file = CsvFiles.withoutHeader(path, StreamNames::isStreamOfDataset);
    this.order = order;
  }

  static UpdateStreamFile inAnyOrder(Path path) {
    return new UpdateStreamFile(path, null);
  }

  /** Refuses rows that are out of order, at once if a look at the file shows them. */
  static UpdateStreamFile inTimeOrder(Path path) {
    if (Files.isRegularFile(path) && TimeOrder.isBrokenSomewhere(path)) {
      try (UpdateStreamFile whole = new UpdateStreamFile(path, new TimeOrder())) {
        while (whole.next() != null) {
          Futures.requireNotInterrupted();
        }
      }
    }
    return new UpdateStreamFile(path, new TimeOrder());
  }

  /** Returns the next update, or null at the end. */
  @Nullable ScheduledUpdate next() {
    do {
      if (!file.next()) {
        return null;
      }
    } while (file.repeatsHeader());
    try {
      ScheduledUpdate row = parseRow();
      if (order != null) {
        order.require(row.dueTime());
      }
      return row;
    } catch (SnbException e) {
      throw file.locate(e);
    }
  }

  private ScheduledUpdate parseRow() {
    if (file.width() < PREFIX.size()) {
      file.requireWidth(PREFIX);
    }
    if (hasIndexColumn()) {
      throw new InvalidArgumentException(
          "a column stands before the time, such as the row numbers that pandas adds; remove it");
    }
    int kind = TextValues.smallNumber(PREFIX.get(2), file.field(2));
    if (kind < 1 || kind > KINDS.size()) {
      throw TextValues.wrong(PREFIX.get(2), file.field(2), "the third field must be 1 to 8");
    }
    file.requireWhole(COLUMNS.get(kind - 1));
    RecordSchema shape = OperationSchema.of(KINDS.get(kind - 1)).parameters();
    Object[] values = new Object[shape.fields().size()];
    Arrays.setAll(
        values, i -> TextValues.parse(shape.fields().get(i), file.field(PREFIX.size() + i)));
    return new ScheduledUpdate(
        TextValues.date(PREFIX.get(0), file.field(0)),
        TextValues.date(PREFIX.get(1), file.field(1)),
        (Update) shape.create(values));
  }

  private boolean hasIndexColumn() {
    return file.width() > PREFIX.size()
        && file.field(0).length() < TIME_DIGITS
        && file.field(1).length() == TIME_DIGITS
        && !file.field(2).matches("[1-8]")
        && file.field(PREFIX.size()).matches("[1-8]");
  }

  /** Spells the current row's update from its kind onwards, as the LDBC driver reads it. */
  String text(Update update) {
    StringBuilder text = new StringBuilder(USUAL_LENGTH).append(KINDS.indexOf(update.type()) + 1);
    for (RecordField field : OperationSchema.of(update.type()).parameters().fields()) {
      String value = TextValues.format(field.get(update));
      try {
        TextValues.requireWritable(field.name(), value);
      } catch (InvalidArgumentException e) {
        throw locate(e);
      }
      text.append('|').append(value);
    }
    return text.toString();
  }

  InvalidArgumentException locate(SnbException refusal) {
    return file.locate(refusal);
  }

  private static List<String> columns(OperationType type) {
    return Stream.concat(PREFIX.stream(), OperationSchema.of(type).parameters().names().stream())
        .toList();
  }

  /** Returns the fields of an update's row. */
  public static List<Object> row(ScheduledUpdate scheduled) {
    List<Object> row = new ArrayList<>(List.of(scheduled.dueTime(), scheduled.dependencyTime()));
    row.add(KINDS.indexOf(scheduled.update().type()) + 1);
    row.addAll(TextValues.values(scheduled.update()));
    return row;
  }

  @Override
  public void close() {
    file.close();
  }
}
