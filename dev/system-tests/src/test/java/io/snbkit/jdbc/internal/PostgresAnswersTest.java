package io.snbkit.jdbc.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.audit.reference.EdgeCaseSet;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.testkit.EdgeCaseRuns;
import io.snbkit.testkit.TestPaths;
import io.snbkit.validation.Validator;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The SQL against answers that others computed, on a server that sorts text as English does. */
class PostgresAnswersTest {
  @TempDir Path data;

  @Test
  void theServersCollationIsNotBinary() throws SQLException {
    try (Connection connection = DriverManager.getConnection(SharedPostgres.url())) {
      assertThat(Sql.query(connection, "SELECT 'a' < 'B'", row -> row.getBoolean(1)))
          .containsExactly(true);
    }
  }

  @ParameterizedTest
  @MethodSource(EdgeCaseRuns.SEEDS)
  void theEdgeCasesLoadAndPass(long seed) throws IOException {
    EdgeCaseSet.write(data, Layout.COMPOSITE, DateStyle.TEXT, seed);
    new PackAnswers(SharedPostgres.url()).assertLoadsAndPassesEdgeCases(data);
  }

  @Test
  void theOtherSemanticsFailsExactlyThreeTypes() {
    EdgeCaseSet.write(data, Layout.MERGE_FOREIGN, DateStyle.MILLIS);
    SharedPostgres.load(data);
    Validator audit = Validator.of(data.resolve(EdgeCaseSet.validationFile(Semantics.AUDIT)));
    try (Backend backend = SharedPostgres.open(Semantics.SPEC)) {
      assertThat(audit.threads(2).run(backend, Progress.NONE).mismatches())
          .map(line -> line.operation().type())
          .containsOnly(OperationType.IC2, OperationType.IC12, OperationType.IS2);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "tiny, tiny/validation_params.csv",
    "tiny/social_network-merge-foreign, tiny/validation_params-new-persons.csv",
    "sf0.1, sf0.1/validation_params.csv"
  })
  void ldbcsFilesPass(String graph, String answers) throws IOException {
    SharedPostgres.load(TestPaths.inTestDataOfLongTest(graph));
    new PackAnswers(SharedPostgres.url()).assertPasses(TestPaths.inTestData(answers));
  }
}
