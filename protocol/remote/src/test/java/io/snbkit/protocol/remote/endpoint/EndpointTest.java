package io.snbkit.protocol.remote.endpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.InvalidArgumentException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EndpointTest {
  @Test
  void readsTheKeysOfAuditedPropertyFiles() {
    Endpoint endpoint =
        Endpoint.parse(
            "http://db:81/api/",
            Map.of(
                "readTimeout",
                "5000000",
                "connectTimeout",
                "70 ",
                "connectPoolMaxIdle",
                "10",
                "keepAliveDuration",
                "5000",
                "queryDir",
                "x"),
            1);
    assertThat(endpoint)
        .isEqualTo(
            new Endpoint(
                false,
                "db",
                81,
                "/api",
                Duration.ofMillis(70),
                Duration.ofSeconds(5000),
                Optional.of(Duration.ofSeconds(5)),
                10,
                Optional.empty(),
                Optional.empty(),
                "",
                EncodingChoice.AUTO));
  }

  @Test
  void theUrlsQueryOverridesTheSettings() {
    Endpoint endpoint =
        Endpoint.parse("GRPCS://[::1]?readTimeout=5", Map.of("readTimeout", "9"), 21021);
    assertThat(endpoint.readTimeout()).isEqualTo(Duration.ofMillis(5));
    assertThat(endpoint.address("grpc")).isEqualTo("grpcs://[::1]:21021");
  }

  @ParameterizedTest
  @CsvSource({
    "http://h?readTimeout=5s,whole number of milliseconds",
    "http://h?timeout=5,is not a setting",
    "http://h:99999,port",
    "http:/x,no host",
    "http://a_b:99999,port",
    "http://a_b:x,is not a server's URL",
    "http://a_b..c,is not a server's URL",
    "http://h:x,port"
  })
  void aWrongUrlNamesItsFault(String url, String fault) {
    assertThatThrownBy(() -> Endpoint.parse(url, Map.of(), 1))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining(fault);
  }

  @Test
  void aHostMayHaveAnUnderscore() {
    assertThat(
            Endpoint.parseList("http://snb_db_1:5/a_b,_x.y_z.1?readTimeout=1", Map.of(), 7)
                .values())
        .map(server -> server.address("http"))
        .containsExactly("http://snb_db_1:5/a_b", "http://_x.y_z.1:7");
  }

  @Test
  void serversThatDifferOnlyAtTheEndOfALongPathAreBothKept() {
    String path = "/" + "p".repeat(300);

    assertThat(Endpoint.parseList("http://h" + path + "1,h" + path + "2", Map.of(), 1)).hasSize(2);
  }

  @Test
  void theServersOfAListShareOneReadingOfAFileUnlessTheyNameTheirOwn(@TempDir Path folder)
      throws IOException {
    Path shared = Files.writeString(folder.resolve("shared"), "one");
    Path own = Files.writeString(folder.resolve("own"), "two");

    List<Token> tokens =
        Endpoint.parseList(
                "http://a?tokenFile=%s,b,c?tokenFile=%s".formatted(own, shared), Map.of(), 1)
            .values()
            .stream()
            .map(server -> server.token().orElseThrow())
            .toList();

    assertThat(tokens).map(Token::value).containsExactly("two", "one", "one");
    assertThat(tokens.get(1)).isSameAs(tokens.get(2));
  }
}
