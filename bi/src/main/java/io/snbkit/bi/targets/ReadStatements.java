package io.snbkit.bi.targets;

import io.snbkit.bi.catalogue.Answer;
import io.snbkit.bi.catalogue.BiQuery;
import io.snbkit.bi.catalogue.Field;
import io.snbkit.bi.catalogue.Read;
import io.snbkit.queries.statements.ColumnValues;
import io.snbkit.queries.statements.Statement;
import io.snbkit.queries.statements.ValueStyle;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.spi.RecordField;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The statements of one query, which take a read's parameters and give the catalogue's columns. */
final class ReadStatements {
  // The parser of dates drops the digits after the third.
  private static final Pattern FINER_TEXT = Pattern.compile(":[0-9]{2}[.,][0-9]{3}0*[1-9]");

  /** A statement, with the position of the parameter behind each of its placeholders. */
  private record Bound(Statement statement, List<Integer> parameters) {}

  private final BiQuery query;
  private final List<Bound> statements;
  private final ValueStyle style;
  private final String file;

  ReadStatements(BiQuery query, List<Statement> statements, ValueStyle style) {
    this.query = query;
    this.style = style;
    this.statements = statements.stream().map(this::bind).toList();
    file = statements.get(0).file();
  }

  private Bound bind(Statement statement) {
    return new Bound(
        statement,
        statement.placeholders().stream().map(name -> position(statement, name)).toList());
  }

  private int position(Statement statement, String name) {
    List<Field> parameters = query.parameters();
    return IntStream.range(0, parameters.size())
        .filter(at -> parameters.get(at).name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(() -> statement.unknown(name, names(parameters)));
  }

  private static String names(List<Field> fields) {
    return fields.stream().map(Field::name).collect(Collectors.joining(", "));
  }

  /** Returns a value of the catalogue's types as the project's statements take it. */
  static Object bound(Object value, ValueStyle style) {
    return value instanceof List<?> list
        ? style.list(RecordField.ValueKind.TEXT, list)
        : style.scalar(value);
  }

  BiTarget.TimedAnswer run(TimedSession session, Read read) {
    List<List<?>> found = List.of();
    for (Bound one : statements) {
      List<Object> values = new ArrayList<>(one.parameters().size());
      for (int position : one.parameters()) {
        values.add(bound(read.values().get(position), style));
      }
      found = session.rows(one.statement(), values);
    }
    return new BiTarget.TimedAnswer(new Answer(read, rows(found)), session.time());
  }

  List<List<@Nullable Object>> rows(List<List<?>> found) {
    List<Field> columns = query.columns();
    List<List<@Nullable Object>> rows = new ArrayList<>(found.size());
    for (List<?> values : found) {
      if (values.size() != columns.size()) {
        throw new InternalException(
            "%s returned %s columns, and %s has %s; return %s"
                .formatted(file, values.size(), query, columns.size(), names(columns)));
      }
      List<@Nullable Object> row = new ArrayList<>(columns.size());
      for (Field column : columns) {
        Object value = values.get(row.size());
        row.add(value == null ? null : convert(column, value, rows.size() + 1));
      }
      rows.add(row);
    }
    return rows;
  }

  private Object convert(Field column, Object value, int row) {
    try {
      return switch (column.type()) {
        case ID, INT -> ColumnValues.wholeNumber(value);
        case FLOAT -> ColumnValues.fraction(value);
        case BOOL -> ColumnValues.flag(value);
        case DATE, DATETIME -> instant(value);
        case STRING, STRING_LIST -> ColumnValues.text(value);
      };
    } catch (ColumnValues.Misfit e) {
      throw new InternalException(
          "%s returned %s for %s in row %s; return %s there"
              .formatted(file, e.getMessage(), column.name(), row, e.wanted()));
    }
  }

  /** The result files have three decimals, and would round a finer instant to a right one. */
  private static Instant instant(Object value) {
    Instant instant = ColumnValues.date(value);
    if (!instant.truncatedTo(ChronoUnit.MILLIS).equals(instant)
        || (value instanceof String text && FINER_TEXT.matcher(text).find())) {
      throw new ColumnValues.Misfit(value, "a date in whole milliseconds");
    }
    return instant;
  }
}
