package io.snbkit.protocol.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.NewTopics;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.operation.RecentLikers;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.sdk.operation.TagCooccurrence;
import io.snbkit.testkit.Examples;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonCodecTest {
  private static Operation<?> read(OperationType type, String json) {
    return JsonCodec.operation(type, JsonCodec.tree(json.replace('\'', '"').getBytes(UTF_8)));
  }

  @Test
  void usesTheSpecificationsNamesAndMilliseconds() {
    assertThat(new String(JsonCodec.write(new NewTopics(7, Instant.ofEpochMilli(12), 3)), UTF_8))
        .isEqualTo("{\"personId\":7,\"startDate\":12,\"durationDays\":3,\"limit\":10}");
  }

  @Test
  void theLimitIsOptionalAndTheDriversNamesWorkToo() {
    assertThat(read(OperationType.IC7, "{'personId':7}")).isEqualTo(new RecentLikers(7, 20));
    assertThat(read(OperationType.IC7, "{'LIMIT':2,'personIdQ7':7}"))
        .isEqualTo(new RecentLikers(7, 2));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          IS1 | {}                                    | IS1 needs personId
          IS1 | {'personId':1,'id':2}                 | IS1 has no parameter 'id'; it takes personId
          IS1 | {'personId':1,'personIdSQ1':2}        | personId twice
          IS1 | {'personId':1,'personId':2}           | Duplicate field 'personId'
          IS1 | {'personId':'1'}                      | personId is "1"; give a whole number
          IS1 | {'personId':1.5}                      | personId is 1.5; give a whole number
          IS1 | {'personId':null}                     | personId is null
          IS1 | {'personId':99999999999999999999}     | up to 64 bits
          IS1 | [1]                                   | IS1 takes a JSON object
          IS1 | ~~                                    | IS1 takes a JSON object
          IS1 | {'personId':1                         | malformed JSON (Unexpected end-of-input
          IS1 | {'personId':1} {}                     | malformed JSON (Trailing token
          IC1 | {'personId':1,'firstName':5}          | firstName is 5; give a string
          IC2 | {'personId':1,'maxDate':'2012-01-01'} | give whole milliseconds
          IC7 | {'personId':1,'limit':4294967297}     | up to 32 bits
          IU4 | {'tagIds':['a']}                      | give an array, each element a whole number
          IU1 | {'workAt':[{'year':1}]}               | an object with organizationId and year
          """)
  void aBadRequestNamesItsFault(OperationType type, String json, String message) {
    assertThatThrownBy(() -> read(type, json))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining(message)
        .hasMessageNotContaining("java.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          [{'tagName':'a'}]                  | result[0].postCount is missing
          [{'tagName':null,'postCount':1}]   | result[0].tagName is missing
          [{'tagName':'a','postCount':'1'}]  | result[0].postCount is missing or has the wrong type
          [null]                             | is null
          null                               | is null
          {}                                 | an array or an object is not where it belongs
          """)
  void aBadReplyIsNeverFilledIn(String json, String message) {
    assertThatThrownBy(
            () ->
                JsonCodec.reply(
                    new TagCooccurrence(1, ""), json.replace('\'', '"').getBytes(UTF_8)))
        .hasMessageContaining(message);
  }

  @Test
  void everyWrongFieldNameIsGivenWithWhatWasFound() {
    String json =
        """
        {"firstName":"A","last_name":"B","birthday":1,"locationIP":"ip","browser":"x",
         "cityId":2,"sex":"f","creationDate":3}\
        """;
    assertThatThrownBy(() -> JsonCodec.reply(new PersonProfile(1), json.getBytes(UTF_8)))
        .hasMessage(
            "result.lastName is missing (found last_name); result.locationIp is missing (found"
                + " locationIP); result.browserUsed is missing (found browser); result.gender is"
                + " missing; unknown fields: sex");
  }

  @Test
  void aWrongNameInANestedRowIsGivenOnce() {
    String row =
        new String(JsonCodec.write(Examples.result(OperationType.IC1)), UTF_8)
            .replace("placeName", "place");
    JsonNode rows = JsonCodec.tree(row.getBytes(UTF_8));
    ((ArrayNode) rows).add(rows.get(0));
    assertThatThrownBy(() -> JsonCodec.recordedResult(OperationType.IC1, rows))
        .message()
        .contains("result[0].friendUniversities[0].placeName is missing (found place)")
        .doesNotContain("result[1]");
  }

  @Test
  void aReplyMayHaveFieldsOfALaterVersion() {
    assertThat(
            JsonCodec.reply(
                new ShortestPath(1, 2), "{\"shortestPathLength\":2,\"hint\":[]}".getBytes(UTF_8)))
        .isEqualTo(new ShortestPath.Row(2));
  }
}
