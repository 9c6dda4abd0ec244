package io.snbkit.protocol.remote.endpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.InvalidArgumentException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TransportTest {
  @ParameterizedTest
  @CsvSource({
    "http, '', OKHTTP",
    "http, http, OKHTTP",
    "http, OkHttp, OKHTTP",
    "http, ' HTTP_Lean ', HTTP_LEAN",
    "http, fastest, HTTP_LEAN",
    "grpc, '', GRPC",
    "grpc, grpc-stream, GRPC_STREAM",
    "grpc, Fastest, GRPC_STREAM"
  })
  void aSettingIsReadAsPeopleTypeIt(String protocol, String setting, Transport expected) {
    assertThat(Transport.choose(protocol, setting)).isEqualTo(expected);
  }

  @Test
  void oneOfTheOtherProtocolIsRefusedWithTheRightOnes() {
    assertThatThrownBy(() -> Transport.choose("http", "grpc-stream"))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContainingAll("grpc-stream", "okhttp", "http-lean", "fastest");
  }
}
