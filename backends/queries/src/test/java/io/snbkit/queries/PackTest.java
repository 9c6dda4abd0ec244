package io.snbkit.queries;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.queries.statements.Parameters;
import io.snbkit.queries.statements.QueryFolder;
import io.snbkit.queries.statements.Statement;
import io.snbkit.queries.statements.ValueStyle;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.OperationSchema;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PackTest {
  @ParameterizedTest
  @ValueSource(strings = {"jdbc:postgresql:x", "JDBC:DuckDB:x", "jdbc:mariadb://x", "neo4j+s://x"})
  void eachOperationOfAPackUsesOnlyKnownParametersAndItsLimit(String url) {
    QueryFolder queries = Pack.forUrl(url).orElseThrow().queries();
    for (OperationType type : OperationType.values()) {
      List<Statement> statements = queries.operation(type);
      statements.forEach(new Parameters(type, ValueStyle.DEFAULT, Semantics.AUDIT)::bind);
      List<String> used = statements.stream().flatMap(one -> one.placeholders().stream()).toList();

      assertThat(used).as(type.name()).isNotEmpty();
      assertThat(used.contains("limit"))
          .as(type.name())
          .isEqualTo(OperationSchema.of(type).defaultLimit().isPresent());
    }
  }

  @ParameterizedTest
  @EnumSource(OperationType.class)
  void thePostgresqlOfEachOperationUsesEveryParameter(OperationType type) {
    String sql =
        Pack.forUrl("jdbc:postgresql:x").orElseThrow().files().get("queries/" + type + ".sql");

    assertThat(OperationSchema.of(type).parameters().names())
        .allSatisfy(name -> assertThat(sql).containsPattern(":" + name + "\\b"));
  }
}
