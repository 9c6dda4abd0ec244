package io.snbkit.bi.targets;

import static io.snbkit.bi.data.BiLayout.MERGED;
import static io.snbkit.bi.data.BiLayout.PROJECTED;
import static io.snbkit.bi.targets.GeneratedData.DAY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.bi.catalogue.RowCount;
import io.snbkit.bi.data.BiDataset;
import io.snbkit.bi.data.BiLayout;
import io.snbkit.bi.data.BiTable;
import io.snbkit.dataset.Progress;
import io.snbkit.queries.Project;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.testkit.ClosingTest;
import io.snbkit.testkit.Slow;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@EnabledOnOs({OS.LINUX, OS.MAC})
class GraphWriterTest extends ClosingTest {
  private static GeneratedData generated;

  @TempDir private Path folder;
  private ScriptedProject project;

  @BeforeAll
  static void generate(@TempDir Path folder) {
    generated = GeneratedData.write(folder);
  }

  @BeforeEach
  void writeProject() {
    project = new ScriptedProject(folder).keys("");
  }

  private BiDataset data(BiLayout layout) {
    return closing(generated.open(layout));
  }

  private BiTarget loaded(BiLayout layout) {
    BiTarget target = closing(project.open());
    target.load(data(layout), Progress.NONE);
    return target;
  }

  @Test
  void theFilesRunInOrderOnOneSessionAndNoneOfInteractivesDoes() {
    for (String name :
        List.of(
            "session",
            "schema",
            "stage-merged",
            "stage-projected",
            "load",
            "after-load",
            "insert",
            "delete",
            "precompute-19",
            "precompute-4")) {
      project.with(name, name);
    }
    project
        .keys("load=touch ran")
        .file("queries/session.sql", "a")
        .file("queries/graph/drop.sql", "b");

    BiTarget target = loaded(PROJECTED);
    target.apply(data(PROJECTED), DAY);
    target.precompute();

    assertThat(String.join(" ", project.steps()))
        .isEqualTo(
            "session schema stage-projected load after-load stage-projected insert delete"
                + " precompute-4 precompute-19");
    assertThat(folder.resolve("ran")).doesNotExist();
  }

  @Test
  void aStatementIsSkippedIfOneOfItsTablesHasNoFiles() {
    project
        .with("insert", "static :Place_files :Person_files; persons :Person_header :day; always")
        .with("delete", "forums :Forum_folder");

    BiTarget target = loaded(MERGED);
    target.apply(data(MERGED), DAY.plusDays(20));
    target.apply(data(MERGED), DAY);

    assertThat(project.steps())
        .containsExactly("static", "persons", "always", "always", "persons", "always", "forums");
    assertThat(project.lastValue("Forum_folder"))
        .isEqualTo(generated.root(MERGED) + "/deletes/dynamic/Forum/batch_id=2012-11-29");
  }

  @Test
  void theDayIsBoundAsADateAndIsNullInTheSnapshot() {
    project
        .keys("dates=milliseconds\nbi.dates=text")
        .with("insert", "a :day")
        .with("delete", "b :day");

    BiTarget target = loaded(MERGED);
    assertThat(project.lastValue("day")).isNull();
    target.apply(data(MERGED), DAY);
    assertThat(project.lastValue("day")).isEqualTo("2012-11-29T00:00:00.000Z");
  }

  @Test
  void theDataRootReplacesTheStartOfEachPath() {
    project
        .keys("bi.dataRoot=s3a://bucket/sf1/")
        .with("stage-projected", "a :Tag_hasType_TagClass_folder")
        .with("load", "b :Tag_files :Tag_header");

    loaded(PROJECTED);

    assertThat(project.lastValue("Tag_files"))
        .isEqualTo(List.of("s3a://bucket/sf1/initial_snapshot/static/Tag/part-0.csv"));
    assertThat(project.lastValue("Tag_header")).isEqualTo(false);
  }

  @ParameterizedTest
  @CsvSource({
    "MERGED, load, a :Post_files; b :Post_hasCreator_Person_files, 'load.sql, line 1', projected",
    "PROJECTED, load, a :Post_files, 'load.sql, line 1', merged",
    "MERGED, stage-projected, a :Post_files, 'stage-projected.sql, line 1', projected",
    "PROJECTED, stage-merged, a :Post_folder, 'stage-merged.sql, line 1', merged"
  })
  void statementsForTheOtherLayoutAreRefusedBeforeAnythingRuns(
      BiLayout layout, String file, String text, String place, String other) {
    project.with("schema", "drop").with("load", "unstage").with(file, text);

    assertThatThrownBy(() -> loaded(layout))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContainingAll(place, "files of the " + other + " layout", "stage-merged");
    assertThat(project.steps()).isEmpty();
  }

  @Test
  void onlyOneLayoutNeedsAStageIfTheLoadReadsTheFilesOfBoth() {
    project
        .with("stage-projected", "keys :Post_hasCreator_Person_files")
        .with("load", "posts :Post_files");

    loaded(MERGED);
    loaded(PROJECTED);

    assertThat(project.steps()).containsExactly("posts", "keys", "posts");
  }

  @Test
  void aFolderWithoutALoadIsRefused() {
    project.with("schema", "drop").with("load", "-- not written yet");

    assertThatThrownBy(() -> loaded(MERGED))
        .hasMessageContainingAll("bi/load.sql", "bi.load=COMMAND");
    assertThat(project.steps()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"insert, delete", "delete, insert"})
  void halfOfABatchIsNotApplied(String present, String missing) {
    project.with("load", "load").with(present, present);
    BiTarget target = loaded(MERGED);

    assertThatThrownBy(() -> target.requireBatches(data(MERGED)))
        .hasMessageContainingAll("bi/" + missing + ".sql", "bi.batch=COMMAND");
    assertThatThrownBy(() -> target.apply(data(MERGED), DAY)).hasMessageContaining(missing);
    assertThat(project.steps()).containsExactly("load");
  }

  @Test
  void aFailureNamesTheStatementAndEndsTheSession() {
    project.with("session", "session").with("insert", "insert").with("delete", "a;\nFAIL;\nb");
    BiTarget target = loaded(MERGED);

    assertThatThrownBy(() -> target.apply(data(MERGED), DAY))
        .hasMessageContainingAll("delete.sql, line 2", "batch of 2012-11-29", "no such table");
    target.load(data(MERGED), Progress.NONE);
    assertThat(project.steps())
        .containsExactly("session", "insert", "insert", "a", "FAIL", "session", "insert");
  }

  @Test
  void aValueThatCannotBeBoundNamesItsStatementOnce() {
    project.file(Project.FILE, "url=jdbc:sqlite::memory:").with("load", "SELECT :Person.email");

    assertThatThrownBy(() -> loaded(MERGED))
        .message()
        .containsOnlyOnce("load.sql")
        .contains("the load stopped, since this JDBC driver has no arrays for Person.email");
  }

  @Test
  void commandsTakeThePlaceOfTheFiles() {
    project
        .keys(
            "bi.load=echo \"$SNBKIT_DATA\" > log\n"
                + "bi.batch=echo \"$SNBKIT_DATA $SNBKIT_DAY\" >> log")
        .with("schema", "schema");

    loaded(MERGED).apply(data(MERGED), DAY);

    assertThat(folder.resolve("log"))
        .hasContent("%1$s\n%1$s 2012-11-29".formatted(generated.root(MERGED)));
    assertThat(project.steps()).isEmpty();
  }

  @Test
  void aCsvFileHasTheKeysOfProjectedDataAndTellsNullFromText() {
    project
        .file(Project.FILE, "url=jdbc:duckdb:own.duckdb")
        .with("load", "CREATE TABLE post AS FROM read_csv(:Post_csv, allow_quoted_nulls = false)")
        .with(
            "count", "SELECT 'posts', count(content) FROM post WHERE CreatorPersonId IS NOT NULL");
    List<Object> contents = new ArrayList<>();
    data(MERGED).snapshot().readRows(BiTable.POST, row -> contents.add(row.get(6)));

    assertThat(contents).containsNull();
    assertThat(loaded(PROJECTED).counts())
        .isEqualTo(Map.of(RowCount.POSTS, contents.stream().filter(one -> one != null).count()));
  }

  @Slow
  @Test
  void thePacksLoadReplacesItsOwnGraphAndLeavesTheUsersTables() throws SQLException {
    project.file(Project.FILE, "url=jdbc:duckdb:own.duckdb\ndates=text");
    try (Connection own =
            DriverManager.getConnection("jdbc:duckdb:" + folder.resolve("own.duckdb"));
        Statement statement = own.createStatement()) {
      statement.execute("CREATE TABLE person AS SELECT 'mine' AS name");
      BiTarget target = loaded(MERGED);
      Map<RowCount, Long> first = target.counts();
      target.apply(data(MERGED), DAY);
      target.load(data(PROJECTED), Progress.NONE);

      assertThat(target.counts()).isEqualTo(first).hasSize(RowCount.values().length);
      try (ResultSet rows = statement.executeQuery("SELECT string_agg(name) FROM person")) {
        assertThat(rows.next() ? rows.getString(1) : "").isEqualTo("mine");
      }
    }
  }
}
