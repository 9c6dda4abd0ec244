package io.snbkit.protocol.remote.endpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.secrets.Credentials;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TokenTest {
  @TempDir Path folder;

  private String file(String text) throws IOException {
    return Files.writeString(Files.createTempFile(folder, "", ""), text).toString();
  }

  private static String find(Map<String, String> settings, Map<String, String> environment) {
    return Token.find(settings, environment).map(Token::value).orElse("none");
  }

  @Test
  void theSettingsBeatTheEnvironment() throws IOException {
    Map<String, String> environment = Map.of("SNBKIT_TOKEN", "e");
    assertThat(find(Map.of("tokenFile", file("f"), "token", "s"), environment)).isEqualTo("f");
    assertThat(find(Map.of("tokenFile", "", "token", "s"), environment)).isEqualTo("s");
    assertThat(find(Map.of(), environment)).isEqualTo("e");
    assertThat(find(Map.of(), Map.of("SNBKIT_TOKEN_FILE", file("f"), "SNBKIT_TOKEN", "")))
        .isEqualTo("f");
    assertThat(find(Map.of(), Map.of("SNBKIT_TOKEN", ""))).isEqualTo("none");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a+b/=", "a+b/=\n", "\uFEFFa+b/=\r\n\r\n", "\n  a+b/= "})
  void aFileMayBeSavedInAnyUsualWay(String text) throws IOException {
    assertThat(find(Map.of("tokenFile", file(text)), Map.of())).isEqualTo("a+b/=");
  }

  @Test
  void aPasswordKeepsItsSpaces() throws IOException {
    assertThat(Credentials.from(Map.of("SNBKIT_PASSWORD_FILE", file(" a b \r\n"))))
        .isEqualTo(Map.of("password", " a b "));
  }

  @Test
  void aMistakeIsNamedWithoutTheSecret() throws IOException {
    Path wide = Files.writeString(folder.resolve("wide"), "s3cret", StandardCharsets.UTF_16);
    Map.of(
            file(" \n"),
            "is empty",
            file("s3cret\nX-Header: 1"),
            "one word",
            file("s3cret-é"),
            "ASCII",
            file("s3cret".repeat(200_000)),
            "over 1 MiB",
            wide.toString(),
            "UTF-8",
            folder.toString(),
            "cannot be read as a file",
            "s3cret",
            "does not exist")
        .forEach(
            (path, cause) ->
                assertThatThrownBy(() -> find(Map.of("tokenFile", path), Map.of()))
                    .isInstanceOf(InvalidArgumentException.class)
                    .hasMessageContaining(cause)
                    .hasMessageNotContaining("s3cret"));
    assertThatThrownBy(() -> find(Map.of(), Map.of("SNBKIT_TOKEN", "a", "SNBKIT_TOKEN_FILE", "b")))
        .hasMessageContaining("unset one");
    assertThat(Endpoint.parse("http://h", Map.of("token", "s3cret"), 1).toString())
        .doesNotContain("s3cret");
  }
}
