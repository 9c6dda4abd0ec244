package io.snbkit.audit.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Progress;
import io.snbkit.driver.formats.mix.ScaleFactor;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PropertyFilesTest {
  private static final String PREFIX = "ldbc.snb.interactive.";

  /** As the driver merges them: the first file to set a key wins. */
  private static Properties merged(String... names) throws IOException {
    Properties all = new Properties();
    for (int i = names.length - 1; i >= 0; i--) {
      try (InputStream in =
          Files.newInputStream(TestPaths.inCheckout("properties/" + names[i] + ".properties"))) {
        all.load(in);
      }
    }
    return all;
  }

  @ParameterizedTest
  @ValueSource(strings = {"0.1", "0.3", "1", "3", "10", "30", "100", "300", "1000", "3000"})
  void everyCombinationHasWhatTheDriverRequires(String scale) throws IOException {
    for (String connector : List.of("http", "grpc")) {
      for (String mode : List.of("validate", "create-validation", "benchmark")) {
        Properties run = merged(connector, mode, "sf" + scale, "workload");
        assertThat(run)
            .containsKeys(
                "mode", "workload", "validate_database", PREFIX + "short_read_dissipation")
            .containsEntry(PREFIX + "scale_factor", scale)
            .containsEntry(PREFIX + "parameters_dir", "data/substitution_parameters-sf" + scale)
            .containsEntry(PREFIX + "updates_dir", "data/social_network-sf" + scale + "-numpart-1");
        assertThat(run.containsKey("operation_count")).isEqualTo(!mode.equals("validate"));
        assertThat("fastest".equals(run.getProperty("transport")))
            .isEqualTo(mode.equals("benchmark"));
        assertThat(run.getProperty("url")).startsWith(connector + "://");
        assertThat(getClass().getResource("/" + run.getProperty("db").replace('.', '/') + ".class"))
            .isNotNull();
        assertThat(OperationType.values())
            .allMatch(
                type ->
                    "true".equals(run.getProperty(PREFIX + type.driverClassName() + "_enable")));
      }
    }
  }

  @Test
  void theSamplesInterleaveIsTheGenerators(@TempDir Path data) throws IOException {
    Generator.SAMPLE.write(data, Progress.NONE);
    assertThat(data.resolve("social_network/updateStream.properties"))
        .content()
        .contains(
            "update_interleave:"
                + merged("sample").getProperty(PREFIX + "update_interleave")
                + "\n");
  }

  @Test
  void theConnectorsBringTheDefaultsThatTheDriverLacksForScaleFactor3000() throws IOException {
    Properties defaults = new Properties();
    try (InputStream in =
        getClass().getResourceAsStream("/configuration/ldbc/snb/interactive/sf3000.properties")) {
      defaults.load(in);
    }
    assertThat(defaults).hasSize(15).containsEntry(DriverKeys.INTERLEAVE, "1");
    for (OperationType read : OperationType.Kind.COMPLEX_READ.types()) {
      assertThat(defaults)
          .containsEntry(
              DriverKeys.frequency(read), Integer.toString(ScaleFactor.SF3000.frequency(read)));
    }
  }
}
