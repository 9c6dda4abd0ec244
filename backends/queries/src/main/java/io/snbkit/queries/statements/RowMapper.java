package io.snbkit.queries.statements;

import io.snbkit.dataset.identity.WrongRows;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.spi.RecordSchema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes records from rows whose columns count by position. */
public final class RowMapper {
  private static final RecordSchema MESSAGE_CONTENT = OperationSchema.of(OperationType.IS4).row();
  private static final Pattern DATE_AS_TEXT =
      Pattern.compile("\\d{4}-\\d\\d-\\d\\d[T ][-+:.,\\dZ]+|-?\\d{10,}");

  private final RecordSchema schema;
  private final List<RecordField> fields;
  private final ValueStyle style;
  private final int spreadWidth;

  public RowMapper(RecordSchema schema, ValueStyle style) {
    this.schema = schema;
    this.fields = schema.fields();
    this.style = style;
    this.spreadWidth = fields.stream().mapToInt(RowMapper::spreadWidth).sum();
  }

  /** A list of records may be spread over one list for each of their fields. */
  private static int spreadWidth(RecordField field) {
    return field.kind() == RecordField.ValueKind.RECORD ? field.schema().fields().size() : 1;
  }

  /**
   * Maps one row.
   *
   * @throws InternalException if it has other columns than the record, or a value does not fit
   */
  public Object map(List<?> row, Statement from) {
    if (row.size() != fields.size() && row.size() != spreadWidth) {
      throw WrongRows.failure(
          "%s returned %s columns; return these %s: %s"
              .formatted(
                  from.file(), row.size(), fields.size(), String.join(", ", schema.names())));
    }
    boolean spread = row.size() != fields.size();
    Object[] values = new Object[fields.size()];
    int next = 0;
    for (int i = 0; i < values.length; i++) {
      RecordField field = fields.get(i);
      int width = spread ? spreadWidth(field) : 1;
      int column = isReversed(row) ? 1 - next : next;
      try {
        values[i] =
            width == 1
                ? value(field, row.get(column))
                : zipped(field.schema(), row.subList(column, column + width));
      } catch (ColumnValues.Misfit e) {
        throw WrongRows.failure(
            "%s returned %s in column %s (%s), which takes %s"
                .formatted(from.file(), e.getMessage(), column + 1, field.name(), e.wanted()));
      }
      next += width;
    }
    try {
      return schema.create(values);
    } catch (InvalidArgumentException e) {
      throw WrongRows.failure(from.file() + " returned a wrong row: " + e.getMessage());
    }
  }

  /** The specification has IS4's date first, and the driver's class its content. */
  private boolean isReversed(List<?> row) {
    return schema.equals(MESSAGE_CONTENT)
        && likenessToDate(row.get(0)) > likenessToDate(row.get(1));
  }

  /** A date may be a text too. A NULL could be either, so the other column decides. */
  private static int likenessToDate(@Nullable Object value) {
    if (value instanceof String text) {
      return DATE_AS_TEXT.matcher(text).matches() ? 2 : 0;
    }
    return value == null ? 1 : 3;
  }

  private Object value(RecordField field, @Nullable Object value) {
    if (!field.isList()) {
      return ColumnValues.scalar(field, value);
    }
    List<Object> elements = new ArrayList<>();
    for (Object element : ColumnValues.elements(value, field.kind(), style)) {
      elements.add(
          field.kind() == RecordField.ValueKind.RECORD
              ? entry(field.schema(), ColumnValues.parts(element, field.schema()))
              : ColumnValues.scalar(field, element));
    }
    return elements;
  }

  private static Object entry(RecordSchema entry, List<?> parts) {
    Object[] values = new Object[parts.size()];
    Arrays.setAll(values, at -> ColumnValues.scalar(entry.fields().get(at), parts.get(at)));
    return entry.create(values);
  }

  private List<Object> zipped(RecordSchema entry, List<?> columns) {
    List<List<?>> lists = new ArrayList<>();
    for (int i = 0; i < columns.size(); i++) {
      lists.add(ColumnValues.elements(columns.get(i), entry.fields().get(i).kind(), style));
    }
    if (lists.stream().anyMatch(list -> list.size() != lists.get(0).size())) {
      throw new ColumnValues.Misfit(lists, "lists of one length");
    }
    return IntStream.range(0, lists.get(0).size())
        .mapToObj(at -> entry(entry, lists.stream().map(list -> list.get(at)).toList()))
        .toList();
  }
}
