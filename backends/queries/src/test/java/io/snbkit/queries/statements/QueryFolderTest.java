package io.snbkit.queries.statements;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.operation.OperationType;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QueryFolderTest {
  private static List<String> texts(OperationType type, Map<String, String> files) {
    return new QueryFolder("", files).operation(type).stream().map(Statement::text).toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"IC1.sql", "ic1.SQL", "IC01.cypher", "ic-1.cql", "interactive-complex-1.cypher"})
  void aFileIsFoundByEitherNameInAnyLetterCase(String name) {
    assertThat(
            texts(OperationType.IC1, Map.of(name, "one", "IC10.sql", "ten", "IC1.sql.bak", "old")))
        .containsExactly("one");
  }

  @Test
  void thePartsOfAnUpdateRunAfterItsMainFile() {
    Map<String, String> files =
        new TreeMap<>(
            Map.of(
                "interactive-update-4-add-forum-tags.sql",
                "tags",
                "interactive-update-4-add-forum.sql",
                "forum"));

    assertThat(texts(OperationType.IU4, files)).containsExactly("forum", "tags");
  }

  @Test
  void twoFilesForOneQueryAreRefusedUnlessOneIsAStub() {
    assertThatThrownBy(
            () -> texts(OperationType.IS2, Map.of("IS2.sql", "a", "interactive-short-2.sql", "b")))
        .hasMessageContaining("IS2.sql and interactive-short-2.sql are two files");
    assertThat(texts(OperationType.IS2, Map.of("IS2.sql", "-- a", "interactive-short-2.sql", "b")))
        .containsExactly("b");
  }
}
