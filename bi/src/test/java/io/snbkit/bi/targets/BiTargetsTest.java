package io.snbkit.bi.targets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.bi.catalogue.BiQuery;
import io.snbkit.bi.catalogue.RowCount;
import io.snbkit.queries.BiSource;
import io.snbkit.queries.Project;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.testkit.ClosingTest;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BiTargetsTest extends ClosingTest {
  private static final String DUCKDB = "url=jdbc:duckdb:own.duckdb\n";

  @TempDir private Path folder;
  private ScriptedProject project;

  @BeforeEach
  void writeProject() {
    project = new ScriptedProject(folder).keys("");
  }

  private BiTarget open(String target) {
    return closing(BiTargets.open(target, Map.of("password", "of-another"), Duration.ZERO));
  }

  @Test
  void theReferenceIsOneInstanceUnderBothNames() {
    assertThat(open("embedded").describe().instance())
        .isEqualTo(open("embedded:").describe().instance());
  }

  @Test
  void theInstanceChangesWithTheQueries() {
    project.file(Project.FILE, DUCKDB).with("BI1", "SELECT 1");
    String before = closing(project.open()).describe().instance();

    assertThat(closing(project.open()).describe().instance()).isEqualTo(before);
    assertThat(closing(project.with("BI1", "SELECT 2").open()).describe().instance())
        .isNotEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "http://me:hunter2@127.0.0.1:1",
        "embedded:data",
        "ldbc:a.properties",
        "jdbc:postgresql://127.0.0.1:1/snb?password=hunter2",
        "exec:true",
        "no-such-folder"
      })
  void aTargetWithoutBiQueriesIsToldHowToStartAProject(String target) {
    assertThatThrownBy(() -> open(target))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining("snbkit init DIR --workload bi --url URL")
        .hasMessageNotContaining("hunter2");
  }

  @Test
  void aProjectWithOnlyInteractiveQueriesNamesTheRightCommands() {
    assertThatThrownBy(project.file("queries/IC1.sql", "a")::open)
        .hasMessageContainingAll("--workload bi", "'snbkit validate'");
  }

  @Test
  void aProjectWithOnlyBiQueriesNamesTheRightCommands() {
    project.with("BI1", "a");

    assertThatThrownBy(() -> Backends.open(folder.toString()))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining("'snbkit bi validate'");
  }

  @Test
  void thePackServesUntilTheProjectHasBiFilesOrExtendsIt() {
    project.file(Project.FILE, DUCKDB).file("queries/IC1.sql", "a");
    assertThat(closing(project.open()).implemented()).containsExactly(BiQuery.values());

    project.with("bi-02", "a").with("Bi_13", "b").with("BI3", "-- later");
    assertThat(closing(project.open()).implemented()).containsExactly(BiQuery.BI2, BiQuery.BI13);

    project.file(Project.FILE, DUCKDB + "extendsPack=true");
    assertThat(closing(project.open()).implemented()).hasSize(19).doesNotContain(BiQuery.BI3);
  }

  @Test
  void aTargetKnowsWhatItSharesWithTheReference() {
    BiTarget.ReferenceParts all = new BiTarget.ReferenceParts(Set.of(BiQuery.values()), true);
    assertThat(open("embedded").referenceParts()).isEqualTo(all);
    assertThat(open("jdbc:duckdb:").referenceParts()).isEqualTo(all);
    assertThat(open("jdbc:hive2://127.0.0.1:1").referenceParts().reads()).isEmpty();

    project.file(Project.FILE, DUCKDB + "extendsPack=true");
    project.with("BI1", "a").with("precompute-4", "b");
    BiTarget.ReferenceParts some = closing(project.open()).referenceParts();
    assertThat(some.reads()).hasSize(18).doesNotContain(BiQuery.BI1, BiQuery.BI4);
    assertThat(some.writes()).isTrue();
    assertThat(closing(project.with("delete", "c").open()).referenceParts().writes()).isFalse();
  }

  @Test
  void thePackDoesNotStandInForQueriesInTheWrongFolder() {
    project.file(Project.FILE, DUCKDB).file("queries/bi-1.sql", "a");

    assertThatThrownBy(project::open).hasMessageContaining("outside a folder bi/");
  }

  @Test
  void aFileThatWouldNeverRunIsFound() {
    List.of("bi-2a", "BI2", "deletes", "delete").forEach(name -> project.with(name, "a"));
    Project own = Project.at(folder.toString()).orElseThrow();

    assertThat(new BiStatements(BiSource.of(own, Optional.empty()).orElseThrow()).unusedFiles())
        .map(file -> Path.of(file).getFileName().toString())
        .containsExactly("bi-2a.sql", "deletes.sql");
  }

  @ParameterizedTest
  @CsvSource({
    "BI2, :variant, 'date, tagClass'",
    "load, :date, 'day, or one of'",
    "insert, :Posts_files, Post_files",
    "insert, :Post.title, ContainerForumId",
    "delete, :Tag_files, Person_likes_Post",
    "delete, :Person.firstName, 'deletionDate, id'",
    "precompute-4, :date, none",
    "count, :day, none"
  })
  void anUnknownPlaceholderIsRefusedWithItsLine(String file, String name, String known) {
    assertThatThrownBy(project.with(file, "a;\nb\n" + name)::open)
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContainingAll(file + ".sql, line 3", name.substring(1), known);
  }

  @Test
  void countsAreAddedUpByTheirLabelsInAnyLetterCase() {
    project.file(Project.FILE, DUCKDB).with("count", "SELECT 'LIKES', 2; SELECT 'likes', 3.0");

    assertThat(closing(project.open()).counts()).isEqualTo(Map.of(RowCount.LIKES, 5L));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {"'people', 1|hasMember", "'posts', 1.5|a whole number", "1|a row of 2"})
  void aWrongCountIsRefused(String columns, String remedy) {
    project.file(Project.FILE, DUCKDB).with("count", "SELECT " + columns);

    assertThatThrownBy(closing(project.open())::counts)
        .hasMessageContainingAll("count.sql", remedy);
  }
}
