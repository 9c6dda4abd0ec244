package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.identity.GraphFingerprint;
import io.snbkit.testkit.LongTests;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Converts LDBC's own files, where those are at hand. */
class LdbcConversionTest {
  @TempDir Path folder;

  private Path convert(Path data, Object layout, Object dates) {
    Path out = folder.resolve(layout + "-" + dates);
    Run.of("convert", "--data", data, "--out", out, "--layout", layout, "--dates", dates).expect(0);
    return out;
  }

  private static List<Path> names(Path network) throws IOException {
    try (Stream<Path> files = Files.walk(network)) {
      return files.filter(Files::isRegularFile).map(network::relativize).sorted().toList();
    }
  }

  private static String fingerprint(Path data) {
    return GraphFingerprint.ifQuick(Dataset.open(data), Optional.empty(), Progress.NONE)
        .orElseThrow()
        .id();
  }

  @ParameterizedTest
  @CsvSource({
    "tiny/social_network, merge_foreign, text, tiny/social_network-merge-foreign",
    "tiny/social_network-merge-foreign, composite, millis, tiny/social_network"
  })
  void eachOfLdbcsLayoutsGivesTheOtherByteForByte(
      String from, String layout, String dates, String other) throws IOException {
    Path expected = TestPaths.inTestData(other);
    Path written = convert(TestPaths.inTestData(from), layout, dates).resolve("social_network");

    assertThat(names(written)).isEqualTo(names(expected));
    for (Path name : names(expected)) {
      assertThat(Files.mismatch(written.resolve(name), expected.resolve(name)))
          .as("the first difference in %s", name)
          .isEqualTo(-1);
    }
  }

  /** The fingerprint covers every value, so the quick build plays only the start of each file. */
  @ParameterizedTest
  @ValueSource(strings = {"tiny", "sf0.1"})
  void everyLayoutAndDateFormValidates(String name) throws IOException {
    LongTests.skipIf(name.equals("sf0.1"), "validating eight conversions of sf0.1");
    Path data = TestPaths.inTestData(name);
    List<String> lines = Files.readAllLines(data.resolve("validation_params.csv"));
    int count = LongTests.areWanted() ? lines.size() : 300;
    Path answers = Files.write(folder.resolve("answers.csv"), lines.subList(0, count));
    String fingerprint = fingerprint(data);

    for (Layout layout : Layout.values()) {
      for (DateStyle dates : DateStyle.values()) {
        Path out = convert(data, layout, dates);

        assertThat(fingerprint(out)).as("%s", out).isEqualTo(fingerprint);
        assertThat(Run.of("validate", "--data", out, "--params", answers).expect(0).out())
            .contains("PASS: " + count + " checked, 0 mismatches");
      }
    }
  }
}
