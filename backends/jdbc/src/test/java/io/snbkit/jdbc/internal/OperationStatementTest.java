package io.snbkit.jdbc.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.spi.RecordSchema;
import io.snbkit.testkit.Examples;
import io.snbkit.testkit.Stubs;
import java.sql.Array;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What goes to the JDBC driver and what is made of its rows. The system tests run the SQL. */
class OperationStatementTest {
  private final List<Object> bound = new ArrayList<>();
  private String prepared;

  private List<Object> query(String sql, Operation<?> operation, List<List<Object>> rows)
      throws SQLException {
    PreparedStatement statement =
        Stubs.of(
            PreparedStatement.class,
            (method, arguments) ->
                switch (method) {
                  case "setObject" -> bound.add(arguments.get(1));
                  case "executeQuery" -> resultSet(rows.iterator());
                  default -> null;
                });
    Connection connection =
        Stubs.of(
            Connection.class,
            (method, arguments) -> {
              prepared = (String) arguments.get(0);
              return statement;
            });
    return new OperationStatement(sql, operation.type(), Semantics.AUDIT)
        .query(connection, operation, OperationSchema.of(operation.type()).row());
  }

  private static ResultSet resultSet(Iterator<List<Object>> rows) {
    List<Object> row = new ArrayList<>();
    return Stubs.of(
        ResultSet.class,
        (method, arguments) -> {
          if (method.equals("next")) {
            row.clear();
            return rows.hasNext() && row.addAll(rows.next());
          }
          return method.equals("close") ? null : row.get((int) arguments.get(0) - 1);
        });
  }

  private static Array array(List<?> values) {
    return Stubs.of(Array.class, (method, arguments) -> values.toArray());
  }

  /** Returns a result's record as the SQL files select it. */
  private static List<Object> columns(RecordSchema schema, Object record) {
    List<Object> columns = new ArrayList<>();
    for (RecordField field : schema.fields()) {
      Object value = field.get(record);
      if (field.kind() == RecordField.ValueKind.RECORD) {
        for (RecordField part : field.schema().fields()) {
          columns.add(array(((List<?>) value).stream().map(part::get).toList()));
        }
      } else if (value instanceof List<?> list) {
        columns.add(array(list));
      } else {
        columns.add(value instanceof Instant date ? date.toEpochMilli() : value);
      }
    }
    return columns;
  }

  @Test
  void namesBecomePlaceholdersInOrderAndACastIsNoName() throws SQLException {
    AddPerson person = (AddPerson) Examples.operation(OperationType.IU1);

    query("SELECT :birthday, :personId::text, :emails, :workAt.year, :personId", person, List.of());

    assertThat(prepared).isEqualTo("SELECT ?, ?::text, ?, ?, ?");
    assertThat(bound)
        .containsExactly(
            person.birthday().toEpochMilli(),
            person.personId(),
            person.emails().toArray(String[]::new),
            new int[] {person.workAt().get(0).year(), person.workAt().get(1).year()},
            person.personId());
  }

  @ParameterizedTest
  @EnumSource(OperationType.class)
  void theSqlOfEachOperationUsesEveryParameter(OperationType type) throws SQLException {
    String sql = PostgresBackend.sql(type);

    query(sql, Examples.operation(type), List.of());

    assertThat(prepared.chars().filter(character -> character == '?')).hasSameSizeAs(bound);
    assertThat(OperationSchema.of(type).parameters().names())
        .allSatisfy(name -> assertThat(sql).containsPattern(":" + name + "\\b"));
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.MATCH_ALL, names = "I[CS].*")
  void eachColumnBecomesTheFieldAtItsPosition(OperationType type) throws SQLException {
    RecordSchema schema = OperationSchema.of(type).row();
    List<?> records = OperationSchema.rows(Examples.result(type));
    List<List<Object>> rows = records.stream().map(record -> columns(schema, record)).toList();

    assertThat(query("SELECT", Examples.operation(type), rows)).isEqualTo(records);
  }
}
