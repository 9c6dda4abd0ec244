package io.snbkit.protocol.http;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BodyEncodingTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
                                                                | JSON     | PROTOBUF
          */*                                                   | JSON     | PROTOBUF
          text/html, ;, q=                                      | JSON     | PROTOBUF
          application/json, application/x-protobuf              | JSON     | PROTOBUF
          application/json                                      | JSON     | JSON
          application/json, text/plain, */*                     | JSON     | JSON
          Application/X-Protobuf                                | PROTOBUF | PROTOBUF
          */*, application/x-protobuf                           | PROTOBUF | PROTOBUF
          application/json;q=0.5, application/x-protobuf; Q=0.9 | PROTOBUF | PROTOBUF
          application/x-protobuf;v=1;q=0.1, application/*       | JSON     | JSON
          application/x-protobuf;q=0, */*; q=.2                 | JSON     | JSON
          application/x-protobuf;q=0                            | JSON     | PROTOBUF
          """)
  void acceptChoosesAndTheRequestBreaksATie(
      String accept, BodyEncoding afterJson, BodyEncoding afterProtobuf) {
    assertThat(BodyEncoding.ofAnswer(accept, BodyEncoding.JSON)).isEqualTo(afterJson);
    assertThat(BodyEncoding.ofAnswer(accept, BodyEncoding.PROTOBUF)).isEqualTo(afterProtobuf);
  }

  @ParameterizedTest
  @CsvSource({
    ", JSON",
    "application/x-www-form-urlencoded, JSON",
    "application/x-protobuffer, JSON",
    "Application/X-Protobuf ; messageType=a, PROTOBUF"
  })
  void onlyItsOwnTypeMeansProtobuf(String type, BodyEncoding expected) {
    assertThat(BodyEncoding.of(type)).isEqualTo(expected);
    assertThat(BodyEncoding.offersProtobuf(type)).isEqualTo(expected == BodyEncoding.PROTOBUF);
  }
}
