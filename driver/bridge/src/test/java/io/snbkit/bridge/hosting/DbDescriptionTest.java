package io.snbkit.bridge.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.sdk.BackendInfo;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DbDescriptionTest {
  private static String instance(String key, String value) {
    Map<String, String> properties = new HashMap<>(Map.of("host", "localhost"));
    properties.put(key, value);
    return DbDescription.located(BackendInfo.complete("example.MyDb"), properties).instance();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "host",
        "port",
        "endpoint",
        "dbName",
        "databaseName",
        "graphName",
        "schema",
        "queryDir"
      })
  void aKeyThatLocatesTheDatabaseTellsTwoApart(String key) {
    assertThat(instance(key, "a")).isNotEqualTo(instance(key, "b"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "name",
        "mode",
        "results_dir",
        "validate_database",
        "password",
        "printQueryNames",
        "ldbc.snb.interactive.updates_dir"
      })
  void aKeyOfTheRunDoesNot(String key) {
    assertThat(instance(key, "a"))
        .isEqualTo(instance(key, "b"))
        .isEqualTo(instance("host", "127.0.0.1"));
  }

  @Test
  void withoutSuchAKeyThereIsNoInstance() {
    assertThat(DbDescription.located(BackendInfo.complete("example.MyDb"), Map.of()).instance())
        .isEmpty();
  }
}
