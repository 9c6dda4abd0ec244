package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.snbkit.testkit.LongTests;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Against answers that LDBC's reference implementations computed, where those files are at hand.
 */
class LdbcDataTest {
  @ParameterizedTest
  @CsvSource({
    "tiny, tiny/validation_params.csv, direct, false",
    "tiny/social_network-merge-foreign, tiny/validation_params.csv, direct, false",
    "tiny, tiny/validation_params-new-persons.csv, direct http http-lean grpc grpc-stream, false",
    "sf0.1, sf0.1/validation_params.csv, direct, false",
    "tiny, tiny/validation_params.csv, http http-lean grpc grpc-stream, true",
    "sf0.1, sf0.1/validation_params.csv, http-lean grpc-stream, true"
  })
  void everyLinePasses(String data, String answers, String paths, boolean isRepeat)
      throws IOException {
    LongTests.skipIf(isRepeat, "a further file over the transports");
    Path file = TestPaths.inTestData(answers);
    int lines = Files.readAllLines(file).size();
    for (String via : paths.split(" ")) {
      assertThat(
              Run.of(
                      "validate",
                      "--data",
                      TestPaths.inTestData(data),
                      "--params",
                      file,
                      "--via",
                      via)
                  .expect(0)
                  .out())
          .contains("PASS: " + lines + " checked, 0 mismatches");
    }
  }

  @ParameterizedTest
  @CsvSource({"tiny, 167 201 221, ic2-max-date", "sf0.1, 9695, is2-ties"})
  void theSpecificationDiffersOnlyInKnownWays(
      String data, String lines, String id, @TempDir Path folder) throws IOException {
    Path json = folder.resolve("r.json");
    Path file = TestPaths.inTestData(data + "/validation_params.csv");
    Run run =
        Run.of(
                "validate",
                "--data",
                TestPaths.inTestData(data),
                "--params",
                file,
                "--semantics",
                "spec",
                "--json",
                json)
            .expect(1);

    JsonNode mismatches = new ObjectMapper().readTree(json.toFile()).get("mismatches");
    assertThat(mismatches.findValuesAsText("line")).containsExactly(lines.split(" "));
    assertThat(mismatches.findValuesAsText("knownDifference")).containsOnly(id);
    assertThat(run.out()).contains("known difference %s: %s".formatted(id, mismatches.size()));
  }
}
