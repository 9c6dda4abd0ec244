package io.snbkit.queries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.queries.internal.graph.StatementGraph;
import io.snbkit.queries.statements.QueryFolder;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QuerySourceTest {
  private static final String URL = "jdbc:mariadb://127.0.0.1/snb";
  private static final String EXTENDING = "url=" + URL + "\nextendsPack=true\n";
  private static final QueryFolder PACK = Pack.forUrl(URL).orElseThrow().queries();

  @TempDir private Path folder;

  private QuerySource source(String properties) {
    new ProjectFolder(folder)
        .with("queries/interactive-short-1.sql", "SELECT 1; SELECT 2")
        .with("queries/IS2.sql", "-- Not implemented.")
        .with("queries/graph/schema.sql", "SELECT :wrong");
    return QuerySource.of(Project.parse(folder, properties));
  }

  @Test
  void aProjectThatExtendsItsPackReplacesItFileByFile() {
    QuerySource source = source(EXTENDING);

    assertThat(source.operations().operation(OperationType.IS1)).hasSize(2);
    assertThat(source.operations().operation(OperationType.IS2)).isEmpty();
    assertThat(source.operations().operation(OperationType.IS3))
        .isNotEmpty()
        .isEqualTo(PACK.operation(OperationType.IS3));
    assertThat(source.graph().has(StatementGraph.LOAD)).isTrue();
    assertThat(source.acid().has(StatementTransactions.READ)).isTrue();
    assertThat(source.conventions().requireWrites()).isTrue();
  }

  @Test
  void aMistakeIsBlamedOnTheFolderThatHoldsTheFile() {
    QuerySource source = source(EXTENDING);

    assertThatThrownBy(() -> source.graph().script("graph/schema"))
        .hasMessageContaining(folder.resolve("queries").toString());
    assertThatThrownBy(() -> source.graph().script(StatementGraph.LOAD))
        .hasMessageContaining("the mariadb pack's graph/load.sql");
  }

  @Test
  void withoutTheKeyAMissingFileStaysMissing() {
    assertThat(source("url=" + URL).operations().operation(OperationType.IS3)).isEmpty();
  }

  @Test
  void theProjectsKeysAndItsLoadCommandGoBeforeThePacks() {
    QuerySource source = source(EXTENDING + "requireWrites=false\nload=./load.sh");

    assertThat(source.conventions().requireWrites()).isFalse();
    assertThat(source.graph().has(StatementGraph.RESET)).isFalse();
    assertThat(source.loadsAsPack()).isFalse();
  }

  @Test
  void aUrlWithoutAPackHasNoneToExtend() {
    assertThatThrownBy(() -> source("url=jdbc:sqlite:snb.db\nextendsPack=true"))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining("key extendsPack: there is no pack for this URL");
  }
}
