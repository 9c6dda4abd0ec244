package io.snbkit.bolt.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.audit.load.VerifiedLoad;
import io.snbkit.audit.reference.EdgeCaseSet;
import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.results.CheckReport;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.Verdict;
import io.snbkit.testkit.EdgeCaseRuns;
import io.snbkit.testkit.LongTests;
import io.snbkit.testkit.TestPaths;
import io.snbkit.validation.RunOptions;
import io.snbkit.validation.ValidationResult;
import io.snbkit.validation.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The Cypher pack against answers that others computed. */
class CypherAnswersTest {
  private static void assertPasses(Path file) throws IOException {
    assertPasses(file, Semantics.AUDIT, RunOptions.DEFAULT, Files.readAllLines(file).size());
  }

  private static void assertPasses(Path file, Semantics semantics, RunOptions options, int lines) {
    try (Backend backend = SharedNeo4j.open(semantics)) {
      ValidationResult result =
          Validator.of(file).options(options).threads(2).run(backend, Progress.NONE);
      assertThat(result.mismatches()).isEmpty();
      assertThat(result.doubts()).isEmpty();
      assertThat(result.checked()).isEqualTo(lines);
    }
  }

  @ParameterizedTest
  @MethodSource(EdgeCaseRuns.SEEDS)
  void theEdgeCasesLoadAndPass(long seed, @TempDir Path data) throws IOException {
    EdgeCaseSet.write(data, Layout.MERGE_FOREIGN, DateStyle.TEXT, seed);
    Map<String, String> replace = Map.of(BulkLoader.REPLACE, "true");
    CheckReport load =
        new VerifiedLoad(SharedNeo4j.url(), replace, Dataset.open(data), Progress.NONE).load();
    assertThat(load.verdict()).as(load.summary()).isEqualTo(Verdict.PASS);

    LongTests.only("playing the edge-case files on the Cypher pack");
    Path audit = data.resolve(EdgeCaseSet.validationFile(Semantics.AUDIT));
    Path spec = data.resolve(EdgeCaseSet.validationFile(Semantics.SPEC));
    List<String> lines = EdgeCaseRuns.differingLines(audit, spec);
    assertPasses(
        spec, Semantics.SPEC, RunOptions.DEFAULT.lines(String.join(",", lines)), lines.size());
    SharedNeo4j.reset();
    assertPasses(audit);
  }

  @ParameterizedTest
  @CsvSource({
    "tiny, validation_params.csv validation_params-new-persons.csv",
    "sf0.1, validation_params.csv"
  })
  void ldbcsFilesPass(String name, String files) throws IOException {
    LongTests.only("the Cypher pack on '" + name + "'");
    Path data = TestPaths.inTestData(name);
    SharedNeo4j.load(data, true);
    for (String file : files.split(" ")) {
      assertPasses(data.resolve(file));
      SharedNeo4j.reset();
    }
  }
}
