package io.snbkit.bolt.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.audit.reference.EdgeCaseSet;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Semantics;
import io.snbkit.testkit.TestPaths;
import io.snbkit.validation.ValidationResult;
import io.snbkit.validation.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The Cypher pack against answers that others computed. */
class CypherAnswersTest {
  /** Resets afterwards, so that the next file needs no load. */
  private static void assertPasses(Path file, Semantics semantics) throws IOException {
    try (Backend backend = SharedNeo4j.open(semantics)) {
      ValidationResult result = Validator.of(file).threads(2).run(backend, Progress.NONE);
      assertThat(result.mismatches()).isEmpty();
      assertThat(result.doubts()).isEmpty();
      assertThat(result.checked()).isEqualTo(Files.readAllLines(file).size());
    }
    SharedNeo4j.reset();
  }

  @Test
  void bothEdgeCaseFilesPass(@TempDir Path data) throws IOException {
    EdgeCaseSet.write(data, Layout.MERGE_FOREIGN, DateStyle.TEXT);
    SharedNeo4j.load(data, true);
    for (Semantics semantics : Semantics.values()) {
      assertPasses(data.resolve(EdgeCaseSet.validationFile(semantics)), semantics);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "tiny, validation_params.csv validation_params-new-persons.csv",
    "sf0.1, validation_params.csv"
  })
  void ldbcsFilesPass(String name, String files) throws IOException {
    Path data = TestPaths.inTestDataOfLongTest(name);
    SharedNeo4j.load(data, true);
    for (String file : files.split(" ")) {
      assertPasses(data.resolve(file), Semantics.AUDIT);
    }
  }
}
