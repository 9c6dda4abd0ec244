package io.snbkit.protocol.remote.endpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServerAddressTest {
  @ParameterizedTest
  @CsvSource({
    "'', '', '', grpc://127.0.0.1:21021",
    "'', db, 7, grpc://db:7",
    "'', ::1, '', grpc://[::1]:21021",
    "db:7, '', '', grpc://db:7",
    "'a:7, b', '', '', 'grpc://a:7,grpc://b:21021'",
    "grpcs://x:7, 'a, b', '', 'grpcs://a:7,grpcs://b:7'",
    "http://db:7, '', 8, grpc://db:8",
    "https://db:7?readTimeout=1, other, '', grpcs://other:7?readTimeout=1"
  })
  void hostAndPortReplaceThosePartsOfTheUrl(String url, String host, String port, String expected) {
    assertThat(ServerAddress.url(Map.of("url", url, "host", host, "port", port), "grpc", 21021))
        .isEqualTo(expected);
  }

  @Test
  void aHostMayHaveAnUnderscore() {
    assertThat(ServerAddress.url(Map.of("url", "http://old_db:5", "host", "db_1,db_2"), "grpc", 1))
        .isEqualTo("grpc://db_1:5,grpc://db_2:5");
    assertThat(ServerAddress.url(Map.of("url", "snb_db"), "http", 1)).isEqualTo("http://snb_db:1");
  }

  @Test
  void aTokenCannotBeAProperty() {
    assertThatThrownBy(() -> ServerAddress.url(Map.of("token", "s3cret"), "http", 1))
        .hasMessageContainingAll("copies every property", "tokenFile")
        .hasMessageNotContaining("s3cret");
  }

  @Test
  void anotherProtocolIsRefused() {
    assertThatThrownBy(() -> ServerAddress.url(Map.of("url", "bolt://db"), "http", 1))
        .hasMessage("url is 'bolt://db'; start it with http://");
  }
}
