package io.snbkit.sdk.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SecretValuesTest {
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          dbPass,        hunter2,                         ***
          neo4j.auth,    neo4j/hunter2,                   ***
          Authorization, Bearer abc,                      ***
          aws_access_key, abc,                            ***
          url,           jdbc:oracle:thin:scott/tiger@db, jdbc:oracle:thin:scott/***@db
          url,           postgres://u:ab/cd@db/snb,       postgres://u:***@db/snb
          url,           postgres://u:two words@db/snb,   postgres://u:***@db/snb
          url,           postgres://u:123;x@db/snb,       postgres://u:***@db/snb
          url,           postgres://db:5432/x?user=a@b,   postgres://db:5432/x?user=a@b
          author,        Ada,                             Ada
          bypass,        true,                            true
          """)
  void onlySecretsAreMasked(String key, String value, String shown) {
    assertThat(SecretValues.shown(key, value)).isEqualTo(shown);
  }
}
