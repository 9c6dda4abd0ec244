package io.snbkit.queries.statements;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.TrustedPaths;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.spi.RecordSchema;
import io.snbkit.testkit.Examples;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RowMapperTest {
  private static final Statement FILE =
      StatementParser.parse("q.sql", "SELECT", Language.SQL).get(0);
  private static final Instant NOON = Instant.parse("2010-02-14T12:00:00Z");

  private static Object map(OperationType type, Object... row) {
    return new RowMapper(OperationSchema.of(type).row(), ValueStyle.DEFAULT)
        .map(Arrays.asList(row), FILE);
  }

  /** Returns a record's columns. A list of records is one column, or one for each of its fields. */
  private static List<Object> columns(Object record, boolean spread) {
    List<Object> columns = new ArrayList<>();
    for (RecordField field : RecordSchema.of(record.getClass()).fields()) {
      Object value = field.get(record);
      if (field.kind() != RecordField.ValueKind.RECORD) {
        columns.add(ValueStyle.DEFAULT.scalar(value));
      } else if (spread) {
        field
            .schema()
            .fields()
            .forEach(part -> columns.add(((List<?>) value).stream().map(part::get).toList()));
      } else {
        columns.add(((List<?>) value).stream().map(entry -> columns(entry, false)).toList());
      }
    }
    return columns;
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.MATCH_ALL, names = "I[CS].*")
  void eachColumnBecomesTheFieldAtItsPosition(OperationType type) {
    assertThat(OperationSchema.rows(Examples.result(type)))
        .isNotEmpty()
        .allSatisfy(
            record -> {
              assertThat(map(type, columns(record, false).toArray())).isEqualTo(record);
              assertThat(map(type, columns(record, true).toArray())).isEqualTo(record);
            });
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.MATCH_ALL, names = "I[CS].*")
  void aNullIsNeverAValueButForAList(OperationType type) {
    List<RecordField> fields = OperationSchema.of(type).row().fields();
    for (int i = 0; i < fields.size(); i++) {
      Object[] row = columns(OperationSchema.rows(Examples.result(type)).get(0), false).toArray();
      row[i] = null;
      if (fields.get(i).isList()) {
        assertThat(fields.get(i).get(map(type, row))).isEqualTo(List.of());
      } else {
        assertThatThrownBy(() -> map(type, row))
            .isInstanceOf(InternalException.class)
            .hasMessageContaining("q.sql returned NULL in column " + (i + 1));
      }
    }
  }

  static Stream<Object> spellingsOfNoon() {
    return Stream.of(
        NOON.toEpochMilli(),
        (double) NOON.toEpochMilli(),
        new BigDecimal("1266148800000.0"),
        NOON,
        NOON.atZone(ZoneOffset.ofHours(5)),
        NOON.atOffset(ZoneOffset.UTC).toLocalDateTime(),
        "2010-02-14 12:00:00",
        "2010-02-14T13:00:00.000+0100");
  }

  @ParameterizedTest
  @MethodSource("spellingsOfNoon")
  void aDateMayComeInAnyFormAndIs4HasItInEitherColumn(Object date) {
    assertThat(map(OperationType.IS4, date, "text"))
        .isEqualTo(new MessageContent.Row("text", NOON));
    assertThat(List.of(map(OperationType.IS4, "2012", date), map(OperationType.IS4, date, "2012")))
        .containsOnly(new MessageContent.Row("2012", NOON));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[1, 9007199254740993]",
        "1;9007199254740993",
        "1,9007199254740993",
        "{1,9007199254740993}"
      })
  void aListMayComeAsText(String list) {
    assertThat(map(OperationType.IC14, list, 1))
        .isEqualTo(new TrustedPaths.Row(List.of(1L, 9007199254740993L), 1));
  }

  static Stream<Arguments> misfits() {
    return Stream.of(
        Arguments.of(OperationType.IS5, List.of(1.5, "a", "b"), "1.5 in column 1 (personId)"),
        Arguments.of(
            OperationType.IS5, List.of(9007199254740993d, "a", "b"), "takes a whole number"),
        Arguments.of(
            OperationType.IS5, List.of(1, 2, "b"), "column 2 (firstName), which takes a text"),
        Arguments.of(
            OperationType.IS5, List.of(1, "a"), "2 columns; return these 3: personId, firstName"),
        Arguments.of(OperationType.IC13, List.of(1L << 32), "of 32 bits"),
        Arguments.of(OperationType.IC14, List.of("[1, 2", 0), "whole JSON"),
        Arguments.of(OperationType.IC14, List.of(Arrays.asList(1, null), 0), "NULL in column 1"),
        Arguments.of(OperationType.IS7, List.of(1, "a", 1, 1, "b", "c", 2), "true or false"));
  }

  @ParameterizedTest
  @MethodSource("misfits")
  void aValueIsNeverRoundedOrGuessed(OperationType type, List<?> row, String message) {
    assertThatThrownBy(() -> map(type, row.toArray()))
        .isInstanceOf(InternalException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aProjectThatBindsListsAsTextMayReturnThemAsJson() {
    ValueStyle style = new ValueStyle(ValueStyle.Dates.MILLISECONDS, ValueStyle.Lists.TEXT, ";");

    assertThat(ColumnValues.elements("[\"a\", \"b\"]", RecordField.ValueKind.TEXT, style))
        .isEqualTo(List.of("a", "b"));
    assertThat(ColumnValues.elements("[a];b", RecordField.ValueKind.TEXT, style))
        .isEqualTo(List.of("[a]", "b"));
  }
}
