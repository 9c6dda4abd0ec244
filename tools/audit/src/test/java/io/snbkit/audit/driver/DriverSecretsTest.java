package io.snbkit.audit.driver;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.driver.formats.properties.DriverProperties;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The texts are laid out as the driver's; {@code DriverCommandIT} checks the real ones. */
class DriverSecretsTest {
  @TempDir Path folder;

  private DriverProperties keys() {
    return DriverProperties.NONE
        .with("results_dir", folder)
        .with("password", "1")
        .with("privateKey", "first\nsecond")
        .with("endpoint", "jdbc:postgresql://db/snb?password=hunter2");
  }

  @Test
  void theDumpLosesEveryLineOfASecretAndNothingElse() {
    try (DriverSecrets secrets = new DriverSecrets(keys())) {
      assertThat(
              Stream.of("\t\tpassword = 1", "\t\tprivateKey = first", "second", "\t\tstatus = 1")
                  .flatMap(line -> secrets.shown(line).stream()))
          .containsExactly("\t\tpassword = ***", "\t\tprivateKey = ***", "\t\tstatus = 1");
    }
  }

  @Test
  void theConfigurationIsPrivateUntilItIsMasked() throws IOException {
    Path file = folder.resolve("LDBC-configuration.properties");
    try (DriverSecrets unused = new DriverSecrets(keys())) {
      Files.writeString(
          file,
          """
          thread_count=1
          endpoint=jdbc:postgresql://db/snb?password=hunter2
          password=1
          privateKey=first
          second
          """);
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
          .isEqualTo("rw-------");
    }
    assertThat(Files.readAllLines(file))
        .containsExactly(
            "thread_count=1",
            "endpoint=jdbc:postgresql://db/snb?password=***",
            "password=***",
            "privateKey=***");
    assertThat(folder.toFile().list()).hasSize(1);
  }
}
