package io.snbkit.jdbc.internal;

import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.spi.RecordSchema;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * SQL whose parameters have names: an operation's field as {@code :personId}, a field of the
 * records in a list as the array {@code :workAt.year}, and a switch of the semantics as {@code
 * :is2LowerIdFirst}.
 */
final class OperationStatement {
  private static final Pattern NAME = Pattern.compile("(?<!:):(\\w+)(?:\\.(\\w+))?");

  private final String sql;
  private final List<Function<Operation<?>, Object>> parameters;

  OperationStatement(String namedSql, OperationType type, Semantics semantics) {
    Map<String, Boolean> switches =
        Map.of(
            "ic2IncludesMaxDate", semantics.ic2IncludesMaxDate(),
            "ic12MatchesTagName", semantics.ic12MatchesTagName(),
            "is2LowerIdFirst", semantics.is2LowerIdFirst());
    sql = NAME.matcher(namedSql).replaceAll("?");
    parameters =
        NAME.matcher(namedSql).results().map(name -> parameter(name, type, switches)).toList();
  }

  private static Function<Operation<?>, Object> parameter(
      MatchResult name, OperationType type, Map<String, Boolean> switches) {
    Boolean on = switches.get(name.group(1));
    if (on != null) {
      return operation -> on;
    }
    RecordField field = OperationSchema.of(type).parameter(name.group(1)).orElseThrow();
    if (!field.isList()) {
      return operation -> SqlValues.scalar(field.get(operation));
    }
    if (name.group(2) == null) {
      return operation -> SqlValues.array(field, (List<?>) field.get(operation));
    }
    RecordField part = field.schema().fields().get(field.schema().names().indexOf(name.group(2)));
    return operation ->
        SqlValues.array(part, ((List<?>) field.get(operation)).stream().map(part::get).toList());
  }

  List<Object> query(Connection connection, Operation<?> operation, RecordSchema row)
      throws SQLException {
    return Sql.query(connection, sql, columns -> SqlValues.record(row, columns), values(operation));
  }

  /** Returns how many rows the statement's main part wrote. */
  int update(Connection connection, Update update) throws SQLException {
    return Sql.update(connection, sql, values(update));
  }

  private Object[] values(Operation<?> operation) {
    return parameters.stream().map(parameter -> parameter.apply(operation)).toArray();
  }
}
