package io.snbkit.driver.formats.properties;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DriverPropertiesTest {
  @TempDir private Path folder;

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  @ParameterizedTest
  @CsvSource({
    "om, mode, mode",
    "rd, results_dir, results_dir",
    "db, database, db",
    "vdb, validate_database, validate_database"
  })
  void aLongFormBeatsAShortFormInEitherOrder(String shortForm, String longForm, String key) {
    for (Comparator<String> order :
        List.of(Comparator.<String>naturalOrder(), Comparator.<String>reverseOrder())) {
      Map<String, String> written = new TreeMap<>(order);
      written.putAll(Map.of(shortForm, "short", longForm, "long"));
      assertThat(DriverProperties.of(written, "a test").asMap()).isEqualTo(Map.of(key, "long"));
    }
    assertThat(DriverKeys.shortForm(key)).isEqualTo(shortForm);
  }

  @Test
  void theFirstFileWinsAndIsNamed() throws IOException {
    Path first = write("a", "\uFEFFtc = 2 \n");
    DriverProperties keys =
        DriverProperties.read(List.of(first, write("b", "thread_count=3\nwarmup=1,000\n")));

    assertThat(keys.whole(DriverKeys.THREADS)).contains(2L);
    assertThat(DriverProperties.readVerbatim(first)).isEqualTo(Map.of("tc", "2 "));
    assertThatThrownBy(() -> keys.whole(DriverKeys.WARMUP))
        .hasMessageContaining("warmup in " + folder.resolve("b"));
  }

  @Test
  void anInputIsLatin1AndAConfigurationIsUtf8() throws IOException {
    Path file = write("a", "name=Zoë\n");
    assertThat(DriverProperties.readVerbatim(file)).containsEntry("name", "ZoÃ«");
    assertThat(DriverProperties.readConfiguration(file).text(DriverKeys.NAME)).contains("Zoë");
  }

  @Test
  void aBackslashInTheDriversConfigurationIsText() throws IOException {
    Path file = write("a", "results_dir=C:\\users\\new\\\nwarmup=10\n");
    assertThat(DriverProperties.readConfiguration(file).asMap())
        .isEqualTo(Map.of("results_dir", "C:\\users\\new\\", "warmup", "10"));
  }
}
