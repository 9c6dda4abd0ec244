package io.snbkit.bi.targets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.bi.catalogue.BiQuery;
import io.snbkit.queries.statements.Language;
import io.snbkit.queries.statements.StatementParser;
import io.snbkit.queries.statements.ValueStyle;
import io.snbkit.sdk.InternalException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ReadStatementsTest {
  private static final long ID = (1L << 53) + 1;
  private static final Instant DATE = Instant.parse("2012-11-29T03:04:05.678Z");

  private static List<Object> row(BiQuery query, Object... values) {
    return new ReadStatements(
            query, StatementParser.parse("own.sql", "a", Language.SQL), ValueStyle.DEFAULT)
        .rows(List.of(Arrays.asList(values)))
        .get(0);
  }

  @Test
  void numbersAndFlagsGetTheCataloguesClasses() {
    assertThat(
            row(
                BiQuery.BI1,
                2012.0,
                1,
                (byte) 3,
                BigInteger.TEN,
                new BigDecimal("1.5"),
                new BigDecimal("15.00"),
                1))
        .containsExactly(2012L, true, 3L, 10L, 1.5, 15L, 1.0);
  }

  static Stream<Object> dates() {
    return Stream.of(
        DATE,
        DATE.toEpochMilli(),
        DATE.atZone(ZoneId.of("Asia/Kolkata")),
        LocalDateTime.ofInstant(DATE, ZoneOffset.UTC),
        "2012-11-29T05:04:05.678+02:00",
        "2012-11-29 03:04:05.678");
  }

  @ParameterizedTest
  @MethodSource("dates")
  void aDateMayComeInAnyFormAndANullPassesThrough(Object date) {
    assertThat(row(BiQuery.BI3, BigDecimal.valueOf(ID), null, date, String.valueOf(ID), 1))
        .containsExactly(ID, null, DATE, ID, 1L);
  }

  static Stream<Object> inexactIds() {
    return Stream.of((double) ID, 7.5, 7f, BigInteger.TWO.pow(64), "7a", true);
  }

  @ParameterizedTest
  @MethodSource("inexactIds")
  void anIdIsNeverRounded(Object id) {
    assertThatThrownBy(() -> row(BiQuery.BI6, id, 1))
        .isInstanceOf(InternalException.class)
        .hasMessageContainingAll("own.sql", "person1.id in row 1", "a whole number");
  }

  static Stream<Object> finerDates() {
    return Stream.of(DATE.plusNanos(1000), "2012-11-29T03:04:05.678001Z");
  }

  @ParameterizedTest
  @MethodSource("finerDates")
  void aDateIsNeverRounded(Object date) {
    assertThatThrownBy(() -> row(BiQuery.BI3, 1, "a", date, 2, 3))
        .hasMessageContaining("forum.creationDate");
  }

  @Test
  void aWrongNumberOfColumnsNamesTheFileAndTheRightOnes() {
    assertThatThrownBy(() -> row(BiQuery.BI6, 1, 2, 3))
        .hasMessage("own.sql returned 3 columns, and BI6 has 2; return person1.id, authorityScore");
  }
}
