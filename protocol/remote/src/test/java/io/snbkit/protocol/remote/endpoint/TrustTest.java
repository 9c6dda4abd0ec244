package io.snbkit.protocol.remote.endpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.InvalidArgumentException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrustTest {
  @ParameterizedTest
  @ValueSource(
      strings = {"plain text", "-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----"})
  void aFileWithoutACertificateIsRefusedByName(String text, @TempDir Path folder)
      throws IOException {
    String file = Files.writeString(folder.resolve("ca.pem"), text).toString();

    assertThatThrownBy(() -> Trust.find(Map.of(Trust.SETTING, file), Map.of()))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContainingAll(file, "holds no usable certificate");
  }

  @Test
  void onlyAHostWithAnUnderscoreReplacesTheJdksCheckOfItsName() {
    assertThat(Trust.forHost("db-1", Optional.empty())).isEmpty();
    assertThat(Trust.forHost("db_1", Optional.empty()))
        .containsInstanceOf(UnderscoreHostTrust.class);
  }
}
