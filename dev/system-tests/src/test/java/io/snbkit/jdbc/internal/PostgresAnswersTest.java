package io.snbkit.jdbc.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.audit.reference.EdgeCaseSet;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.testkit.TestPaths;
import io.snbkit.validation.ValidationResult;
import io.snbkit.validation.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The SQL against answers that others computed, on a server that sorts text as English does. */
class PostgresAnswersTest {
  @TempDir Path data;

  private static ValidationResult validate(Path file, Semantics semantics) {
    try (Backend backend = SharedPostgres.open(semantics)) {
      return Validator.of(file).threads(2).run(backend, Progress.NONE);
    }
  }

  private static void assertPasses(Path file, Semantics semantics) throws IOException {
    ValidationResult result = validate(file, semantics);
    assertThat(result.mismatches()).isEmpty();
    assertThat(result.doubts()).isEmpty();
    assertThat(result.checked()).isEqualTo(Files.readAllLines(file).size());
  }

  @Test
  void theServersCollationIsNotBinary() throws SQLException {
    try (Connection connection = DriverManager.getConnection(SharedPostgres.url())) {
      assertThat(Sql.query(connection, "SELECT 'a' < 'B'", row -> row.getBoolean(1)))
          .containsExactly(true);
    }
  }

  @ParameterizedTest
  @CsvSource({"COMPOSITE, TEXT, AUDIT", "MERGE_FOREIGN, MILLIS, SPEC"})
  void eachEdgeCaseFilePassesInItsOwnSemanticsOnly(
      Layout layout, DateStyle dates, Semantics semantics) throws IOException {
    EdgeCaseSet.write(data, layout, dates);
    SharedPostgres.load(data);
    Path file = data.resolve(EdgeCaseSet.validationFile(semantics));
    assertPasses(file, semantics);

    SharedPostgres.reset();
    assertThat(
            validate(file, semantics == Semantics.AUDIT ? Semantics.SPEC : Semantics.AUDIT)
                .mismatches())
        .map(line -> line.operation().type())
        .containsOnly(OperationType.IC2, OperationType.IC12, OperationType.IS2);
  }

  @ParameterizedTest
  @CsvSource({
    "tiny, tiny/validation_params.csv",
    "tiny/social_network-merge-foreign, tiny/validation_params-new-persons.csv",
    "sf0.1, sf0.1/validation_params.csv"
  })
  void ldbcsFilesPass(String graph, String answers) throws IOException {
    SharedPostgres.load(TestPaths.inTestDataOfLongTest(graph));
    assertPasses(TestPaths.inTestData(answers), Semantics.AUDIT);
  }
}
