package io.snbkit.queries.statements;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.AddForumMembership;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.FriendRecommendation;
import io.snbkit.sdk.operation.NewTopics;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.PersonMessages;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParametersTest {
  private static final Instant NOON = Instant.parse("2010-02-14T12:00:00Z");
  private static final AddPerson ANN =
      new AddPerson(
          1,
          "Ann",
          "Lee",
          "female",
          NOON,
          NOON,
          "ip",
          "browser",
          2,
          List.of("en", "fr"),
          List.of(),
          List.of(7L, 8L, 7L),
          List.of(new AddPerson.Affiliation(30, 2001)),
          List.of(new AddPerson.Affiliation(40, 2002), new AddPerson.Affiliation(41, 2003)));

  private static String executions(String sql, Operation<?> operation, ValueStyle style) {
    return new Parameters(operation.type(), style, Semantics.SPEC)
        .bind(StatementParser.parse("IU1.sql", sql, Language.SQL).get(0))
        .executions()
        .apply(operation)
        .toString();
  }

  private static String executions(String sql, Operation<?> operation) {
    return executions(sql, operation, ValueStyle.DEFAULT);
  }

  @Test
  void theSpellingsOfLdbcAndTheDerivedValuesAreKnown() {
    assertThat(executions("SELECT :locationIP, :PERSONID", ANN)).isEqualTo("[[ip, 1]]");
    assertThat(executions("SELECT :joinDate", new AddForumMembership(1, 2, NOON)))
        .isEqualTo("[[1266148800000]]");
    assertThat(executions("SELECT :moderatorPersonId", new AddForum(1, "t", NOON, 5, List.of())))
        .isEqualTo("[[5]]");
    assertThat(executions("SELECT :endDate, :limit", new NewTopics(1, NOON, 2, 10)))
        .isEqualTo("[[1266321600000, 10]]");
    assertThat(executions("SELECT :nextMonth", new FriendRecommendation(1, 12, 10)))
        .isEqualTo("[[1]]");
    assertThat(executions("SELECT :is2LowerIdFirst", new PersonMessages(1, 10)))
        .isEqualTo("[[false]]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          :personId, :tagId               | [[1, 7], [1, 8]]
          :language                       | [[en], [fr]]
          :email                          | []
          :organizationId, :classYear     | [[30, 2001]]
          :organizationId, :worksFromYear | [[40, 2002], [41, 2003]]
          """)
  void aStatementThatNamesAnElementRunsForEach(String names, String expected) {
    assertThat(executions("INSERT " + names, ANN)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          MILLISECONDS | ARRAYS | [[1266148800000, [en, fr], [[40, 2002], [41, 2003]], [2002, 2003]]]
          TIMESTAMPS   | JSON   | [[2010-02-14T12:00Z, ["en","fr"], [[40,2002],[41,2003]], [2002,2003]]]
          TEXT         | TEXT   | [[2010-02-14T12:00:00.000Z, en/fr, 40,2002/41,2003, 2002/2003]]
          """)
  void theStyleDecidesTheFormOfDatesAndLists(
      ValueStyle.Dates dates, ValueStyle.Lists lists, String expected) {
    assertThat(
            executions(
                "INSERT :birthday, :languages, :workAt, :workAt.year",
                ANN,
                new ValueStyle(dates, lists, "/")))
        .isEqualTo(expected);
  }

  @Test
  void anElementThatHoldsTheSeparatorIsRefused() {
    ValueStyle style = new ValueStyle(ValueStyle.Dates.TEXT, ValueStyle.Lists.TEXT, "n");

    assertThatThrownBy(() -> executions("INSERT :languages", ANN, style))
        .hasMessageContaining("listSeparator");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          :nickname               | IU1.sql, line 2: there is no parameter 'nickname' here; use personId,
          :tagId, :email          | elements of tagIds and emails
          :organizationId         | use it with classYear or workFrom
          :organizationId, :tagId | use it with classYear or workFrom
          """)
  void aNameThatCannotBeBoundIsRefusedWithItsPlace(String names, String message) {
    assertThatThrownBy(() -> executions("INSERT\n" + names, ANN))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining(message);
  }
}
