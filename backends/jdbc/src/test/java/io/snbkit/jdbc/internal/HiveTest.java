package io.snbkit.jdbc.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.queries.statements.Language;
import io.snbkit.queries.statements.StatementParser;
import io.snbkit.queries.statements.TypedList;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.spi.RecordField;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HiveTest {
  private static String paste(String text, @Nullable Object... values) {
    return HiveLiterals.paste(
        StatementParser.parse("q.sql", text, Language.SQL).get(0), Arrays.asList(values));
  }

  @Test
  void textCanNeitherLeaveItsQuotesNorNameAVariableOfTheServer() {
    assertThat(paste("SELECT :a, :b", "it's \\' ? ${env:HOME}\n\"é😀", "?"))
        .isEqualTo("SELECT 'it\\u0027s \\u005c\\u0027 ? \\u0024{env:HOME}\\u000a\"é😀', '?'");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"'?'", "\"?\"", "`?`", "'it\\'s?'", "/* it's? */", "-- it's?\n", "r'?\\d'"})
  void aQuestionMarkInQuotesOrInACommentIsNoParameter(String text) {
    assertThat(paste("SELECT %1$s, :a, %1$s, :b".formatted(text), 1, 2))
        .isEqualTo("SELECT %1$s, 1, %1$s, 2".formatted(text));
  }

  @Test
  void eachKindOfValueKeepsItsType() {
    TypedList list = new TypedList(RecordField.ValueKind.LONG, List.of(9007199254740993L, 2L));
    // The clocks of the tests' time zone skip this time of day.
    OffsetDateTime date = OffsetDateTime.parse("2012-09-30T03:00:00.120Z");

    assertThat(paste("SELECT 1-:a, :b, :c, :d, :e", -3, true, null, list, date))
        .isEqualTo(
            "SELECT 1-(-3), true, NULL, array(9007199254740993L, 2L),"
                + " TIMESTAMP '2012-09-30 03:00:00.120'");
  }

  @ParameterizedTest
  @ValueSource(strings = {"SELECT ?, :a", "SELECT `x :a`"})
  void aStatementThatTheServerWouldReadOtherwiseIsRefused(String text) {
    assertThatThrownBy(() -> paste(text, "value"))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining("q.sql, line 1: the server would find");
  }

  @Test
  void aListOfRecordsIsRefused() {
    TypedList pairs = new TypedList(RecordField.ValueKind.RECORD, List.of(List.of(1L, 2)));

    assertThatThrownBy(() -> paste("SELECT :studyAt", pairs))
        .hasMessageContaining("name one field of it");
  }

  @Test
  void aFailureStartsWithItsReason() {
    SQLException sent =
        new SQLException(
            "org.apache.hive.service.cli.HiveSQLException: Error running query:"
                + " [PARSE_SYNTAX_ERROR] org.apache.spark.sql.catalyst.parser.ParseException: \n"
                + "[PARSE_SYNTAX_ERROR] Syntax error at or near 'SELEC'. SQLSTATE: 42601 (line 1,"
                + " pos 0)\n\n"
                + "== SQL ==",
            "42601");

    SQLException shown = Hive.withoutPadding(sent);

    assertThat(Connections.firstLine(shown))
        .isEqualTo("[PARSE_SYNTAX_ERROR] Syntax error at or near 'SELEC'. (line 1, pos 0)");
    assertThat(shown.getSQLState()).isEqualTo("42601");
  }

  @Test
  void onlyAMissingMethodCountsAsUnsupported() {
    assertThat(Sql.isUnsupported(new SQLException("Method not supported"))).isTrue();
    assertThat(Sql.isUnsupported(new SQLException("Connection is closed"))).isFalse();
  }

  @Test
  void aMissingDriverSaysWhereToGetIt() {
    assertThatThrownBy(() -> new Hive("jdbc:hive2://127.0.0.1:4060/;password=hunter2", Map.of()))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContainingAll("--classpath", "pip install pyspark")
        .hasMessageNotContaining("hunter2");
  }
}
