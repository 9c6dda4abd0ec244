package io.snbkit.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.driver.formats.validation.ValidationFormat;
import io.snbkit.driver.formats.validation.ValidationLine;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.AddForumMembership;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.TagCooccurrence;
import io.snbkit.testkit.Examples;
import io.snbkit.validation.comparison.AnswerComparison;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ValidationFormatTest {
  private static final String LINE =
      "{'personIdQ6':7,'tagName':'x','limit':10}|[{'tagName':'y','postCount':2}]";

  @TempDir Path folder;

  private List<ValidationLine> read(String text) throws IOException {
    List<ValidationLine> lines = new ArrayList<>();
    ValidationFormat.read(
        Files.writeString(folder.resolve("v.csv"), text.replace('\'', '"')), lines::add);
    return lines;
  }

  @ParameterizedTest
  @EnumSource(OperationType.class)
  void whatIsWrittenHasOneBarAndReadsBack(OperationType type) throws IOException {
    String line = ValidationFormat.format(Examples.operation(type), Examples.result(type));
    assertThat(line).containsOnlyOnce("|");
    assertThat(read(line))
        .containsExactly(new ValidationLine(1, Examples.operation(type), Examples.result(type)));
  }

  @Test
  void writesTheDriversNames() {
    assertThat(
            ValidationFormat.format(
                new AddForumMembership(1, 2, Instant.ofEpochMilli(3)), Done.INSTANCE))
        .isEqualTo("{\"forumId\":1,\"personId\":2,\"joinDate\":3}|\"-1\"");
  }

  @Test
  void readsRawBarsAndFieldsInAnyOrder() throws IOException {
    assertThat(read("{'limit':10,'tagName':'a}|b','personIdQ6':7}|[{'postCount':2,'tagName':'|'}]"))
        .containsExactly(
            new ValidationLine(
                1, new TagCooccurrence(7, "a}|b"), List.of(new TagCooccurrence.Row("|", 2))));
  }

  @Test
  void aFileFromWindowsKeepsItsLineNumbers() throws IOException {
    assertThat(read("\uFEFF" + LINE + "\r\n\r\n " + LINE + " \r\n"))
        .extracting(ValidationLine::number)
        .containsExactly(1L, 3L);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '~',
      textBlock =
          """
          id|name                                           # must be an operation in JSON
          nIdSQ3':7}|[]                                     # must be an operation in JSON
          [ {                                               # belongs to Interactive v2
          [{'operation':{'personIdSQ3':7}}]                 # belongs to Interactive v2
          {'removePersonIdD2':1,'removePostIdD2':2}|'-1'    # belongs to Interactive v2
          2|2a|{'date':'2012-01-01'}|[]                     # BI workload; check it with 'snbkit bi validate'
          date:DATE|tagClass:STRING                         # 'snbkit bi run' as --params
          ['com.ldbc.driver.LdbcQuery7',7,20]|[]            # an older driver
          '{''personIdQ7'':7','limit:20}|[]'                # a spreadsheet has split its JSON
          """)
  void aFirstLineOfAnotherKindIsNeverTakenForATitle(String line, String fault) {
    assertThatThrownBy(() -> read(line)).hasMessageContainingAll("v.csv, line 1: ", fault);
  }

  @Test
  void nullTextEqualsNoAnswer() throws IOException {
    assertThat(
            AnswerComparison.of(
                OperationType.IC6,
                read(LINE.replace("'y'", "null")).get(0).expected(),
                List.of(new TagCooccurrence.Row("", 2))))
        .isPresent();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '~',
      textBlock =
          """
          operation|result                                  # must be an operation in JSON
          {'personIdSQ3':7}                                 # a '|' and its result
          {'personIdSQ3':7                                  # malformed JSON
          {'personIdSQ3':7}|[{'personId':1                  # malformed JSON
          {'personIdSQ3':7}|[]]                             # malformed JSON
          {'personIdSQ3':7,'extra':1}|[]                    # IS3 has no parameter 'extra'
          {'personIdQ1':7,'limit':20}|[]                    # IC1 needs firstName
          {'who':7}|[]                                      # not an operation of Interactive v1
          {'messageIdContent':7}|{'messageContent':''}      # result.messageCreationDate is missing
          {'person1IdQ13StartNode':1,'person2IdQ13EndNode':2}|{'shortestPathLength':1,'x':1} # result.x is not a field
          """)
  void aBadLineIsNamedWithItsFault(String line, String fault) {
    assertThatThrownBy(() -> read(LINE + "\n" + line))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContainingAll("v.csv, line 2: ", fault);
  }
}
