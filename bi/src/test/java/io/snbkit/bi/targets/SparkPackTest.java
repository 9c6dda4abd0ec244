package io.snbkit.bi.targets;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.bi.catalogue.BiQuery;
import io.snbkit.bi.catalogue.Field;
import io.snbkit.bi.data.BiLayout;
import io.snbkit.bi.data.BiTable;
import io.snbkit.queries.BiSource;
import io.snbkit.queries.statements.QueryFolder;
import io.snbkit.queries.statements.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Checks what needs no Spark. {@code .ci/spark} checks the answers. */
class SparkPackTest {
  private static final BiSource PACK =
      BiSource.of(BiTargets.packFor("jdbc:hive2://127.0.0.1:4060").orElseThrow());

  private static List<String> placeholders(String... files) {
    return Arrays.stream(files)
        .flatMap(file -> PACK.queries().statements(QueryFolder.BI + file).stream())
        .flatMap(statement -> statement.placeholders().stream())
        .filter(name -> !name.equals("day"))
        .distinct()
        .toList();
  }

  private static List<String> folders(Predicate<BiTable> wanted) {
    return Arrays.stream(BiTable.values())
        .filter(wanted)
        .flatMap(table -> Stream.of(table.folder() + "_folder", table.folder() + "_header"))
        .toList();
  }

  @Test
  void allFilesParseAndEachReadUsesAllOfItsParameters() {
    assertThat(new BiStatements(PACK).reads()).containsOnlyKeys(BiQuery.values());
    for (BiQuery query : BiQuery.values()) {
      assertThat(placeholders("bi" + query.number()))
          .containsExactlyInAnyOrderElementsOf(
              query.parameters().stream().map(Field::name).toList());
    }
  }

  @Test
  void theClusterReadsEveryFolderAndNoRowPassesThroughSnbkit() {
    for (BiLayout layout : BiLayout.values()) {
      assertThat(placeholders(BiStatements.stage(layout), BiStatements.INSERT))
          .containsExactlyInAnyOrderElementsOf(folders(table -> table.isIn(layout)));
    }
    assertThat(placeholders(BiStatements.DELETE))
        .containsExactlyInAnyOrderElementsOf(folders(table -> !table.deleteColumns().isEmpty()));
  }

  @Test
  void noBlockIsCutAtASemicolonOrRunsOnIntoTheNextStatement() {
    assertThat(
            PACK.queries().biNames().stream()
                .flatMap(name -> PACK.queries().statements(name).stream()))
        .map(Statement::withoutHeader)
        .filteredOn(text -> text.contains("BEGIN") || text.contains(";\n"))
        .isNotEmpty()
        .allSatisfy(
            text ->
                assertThat(text).startsWith("BEGIN\n").containsOnlyOnce("\nEND").endsWith("\nEND"));
  }
}
