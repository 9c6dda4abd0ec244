package io.snbkit.bi.data;

import static io.snbkit.bi.data.BiLayout.MERGED;
import static io.snbkit.bi.data.BiLayout.PROJECTED;
import static io.snbkit.bi.data.SmallData.part;
import static io.snbkit.bi.data.SmallData.rows;
import static io.snbkit.bi.data.SmallData.snapshot;
import static io.snbkit.bi.data.SmallData.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.Progress;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.testkit.Slow;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BiDatasetTest {
  private static final Instant DATE = Instant.parse("2012-11-29T03:04:05.678Z");
  private static final LocalDate DAY = LocalDate.of(2012, 12, 2);

  @TempDir Path folder;

  private static void assertRefused(Path given, String... words) {
    assertThatThrownBy(
            () -> {
              try (BiDataset data = BiDataset.open(given)) {
                Arrays.stream(BiTable.values()).forEach(table -> rows(data.snapshot(), table));
              }
            })
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContainingAll(words);
  }

  @Test
  void bothLayoutsGiveTheSameRowsOfEveryTable() throws IOException {
    try (BiDataset merged = BiDataset.open(snapshot(folder.resolve("m"), MERGED));
        BiDataset projected = BiDataset.open(snapshot(folder.resolve("p"), PROJECTED))) {
      assertThat(List.of(merged.layout(), projected.layout())).containsExactly(MERGED, PROJECTED);
      for (BiTable table : BiTable.values()) {
        assertThat(rows(projected.snapshot(), table)).isEqualTo(rows(merged.snapshot(), table));
      }
      Instant birthday = Instant.parse("1984-03-11T00:00:00Z");
      assertThat(rows(projected.snapshot(), BiTable.PERSON))
          .containsExactly(
              Arrays.asList(
                  DATE,
                  7L,
                  "Zoé",
                  "Ng",
                  "female",
                  birthday,
                  "1.2.3.4",
                  "Opera",
                  2L,
                  List.of("lo", "en"),
                  null));
      assertThat(rows(merged.snapshot(), BiTable.FORUM_CONTAINER_OF_POST))
          .containsExactly(List.of(DATE, 20L, 30L));
      assertThat(merged.snapshot().has(BiTable.FORUM_CONTAINER_OF_POST)).isTrue();
      assertThat(merged.snapshot().files(BiTable.FORUM_CONTAINER_OF_POST, Progress.NONE)).isEmpty();
      assertThat(projected.fingerprint()).isEqualTo(merged.fingerprint());
    }
  }

  @Slow
  @Test
  void datagensOwnLayoutsAgreeAndAreGivenWhereTheyLie() {
    Path tiny = TestPaths.inTestData("bi-tiny");
    try (BiDataset merged = BiDataset.open(tiny.resolve("composite-merged-fk"));
        BiDataset projected = BiDataset.open(tiny.resolve("composite-projected-fk"))) {
      assertThat(merged.days()).hasSize(33).isEqualTo(projected.days());
      assertThat(merged.fingerprint()).isEqualTo(projected.fingerprint());
      assertThat(rows(merged.snapshot(), BiTable.POST)).hasSize(45_376);
      List<TableSet> others = steps(projected);
      List<TableSet> steps = steps(merged);
      for (int i = 0; i < steps.size(); i++) {
        for (BiTable table : BiTable.values()) {
          assertThat(new HashSet<>(rows(steps.get(i), table)))
              .isEqualTo(new HashSet<>(rows(others.get(i), table)));
          for (TableSet step : List.of(steps.get(i), others.get(i))) {
            step.files(table, Progress.NONE)
                .ifPresent(
                    files -> assertThat(files.folder()).startsWithRaw(tiny.toAbsolutePath()));
          }
        }
      }
    }
  }

  private static List<TableSet> steps(BiDataset data) {
    List<TableSet> steps = new ArrayList<>(List.of(data.snapshot()));
    data.days().forEach(day -> steps.addAll(List.of(data.inserts(day), data.deletes(day))));
    return steps;
  }

  @Test
  void anotherGraphHasAnotherFingerprint() throws IOException {
    String before = BiDataset.open(snapshot(folder, MERGED)).fingerprint();
    write(part(folder, BiTable.PERSON), "@|7|Ali|Ng|male|1984-03-11|1.2.3.4|Opera|2||\n");
    assertThat(BiDataset.open(folder).fingerprint()).isNotEqualTo(before);
  }

  @Test
  void aDayWithoutAFolderIsAnEmptyBatch() throws IOException {
    assertThat(BiDataset.open(snapshot(folder, MERGED)).days()).isEmpty();
    write(folder.resolve("deletes/dynamic/Post/batch_id=2012-12-02/part-0.csv"), "@|30\n");
    write(folder.resolve("inserts/dynamic/Forum/batch_id=2013-01-05/part-0.csv"), "@|22|t|7\n");

    try (BiDataset data = BiDataset.open(folder)) {
      assertThat(data.days())
          .hasSize(34)
          .startsWith(LocalDate.of(2012, 11, 29), LocalDate.of(2012, 11, 30))
          .endsWith(LocalDate.of(2012, 12, 31), LocalDate.of(2013, 1, 5));
      assertThat(rows(data.deletes(DAY), BiTable.POST)).containsExactly(List.of(DATE, 30L));
      assertThat(data.deletes(DAY).has(BiTable.POST_HAS_CREATOR_PERSON)).isFalse();
      assertThat(data.inserts(DAY).has(BiTable.POST)).isFalse();
      assertThat(data.inserts(DAY).files(BiTable.POST, Progress.NONE)).isEmpty();
    }
  }

  @Test
  void anotherPeriodHasOnlyItsOwnDays() throws IOException {
    snapshot(folder, MERGED);
    write(folder.resolve("deletes/dynamic/Post/batch_id=2020-01-01/part-0.csv"), "@|30\n");
    write(folder.resolve("deletes/dynamic/Post/batch_id=2020-01-03/part-0.csv"), "@|30\n");
    assertThat(BiDataset.open(folder).days()).hasSize(3).contains(LocalDate.of(2020, 1, 2));
  }

  @Test
  void theRootIsFoundBelowUnlessThereAreTwo() throws IOException {
    Path root = snapshot(folder.resolve("out/graphs/csv/bi/composite-merged-fk"), MERGED);
    write(
        folder.resolve("out/graphs/parquet/bi/composite-merged-fk/initial_snapshot/_SUCCESS"), "");
    assertThat(BiDataset.open(folder).root()).isEqualTo(root);
    assertRefused(root.resolve("initial_snapshot/dynamic"), "only a part", "name " + root);

    Path other = snapshot(folder.resolve("projected"), PROJECTED);
    assertRefused(folder, "name " + other + " or " + root);
  }

  @Test
  void linksAreFollowedButStayInThePaths() throws IOException {
    Path real = snapshot(folder.resolve("real"), MERGED);
    Path view = Files.createDirectory(folder.resolve("view"));
    Files.createSymbolicLink(view.resolve("initial_snapshot"), real.resolve("initial_snapshot"));
    assertThat(
            BiDataset.open(view)
                .snapshot()
                .files(BiTable.POST, Progress.NONE)
                .orElseThrow()
                .files())
        .containsExactly(part(view, BiTable.POST));

    Files.createSymbolicLink(view.resolve("deletes"), real.resolve("gone"));
    assertRefused(view, "deletes does not exist");
  }

  @ParameterizedTest
  @CsvSource({
    "sf1.tar.zst, unpack it with tar -xf",
    "graphs/csv/raw/composite-merged-fk/dynamic/Person/part_0_0.csv, raw or Interactive mode",
    "initial_snapshot/static/Tag/part-0.snappy.parquet, is Parquet",
    "initial_snapshot/dynamic/Person_speaks_Language/part-0.csv, without --explode-attrs",
    "initial_snapshot/static/Tag/part-0.csv, 'lacks the parts of static/Place, static/Org'",
    "social_network/dynamic/person_0_0.csv, or 'snbkit bench' as --data",
    "substitution_parameters/interactive_1_param.txt, belongs to the Interactive workload",
    "inserts/dynamic/Person/batch_id=2012-11-29/part-0.csv, has no folder initial_snapshot"
  })
  void whatIsNoDataSetIsNamed(String file, String words) throws IOException {
    write(folder.resolve(file), "");
    assertRefused(folder, words);
  }

  @ParameterizedTest
  @CsvSource({
    "inserts/Person.parquet, is no daily batch",
    "inserts/dynamic/Post/part-0.csv, is no daily batch",
    "inserts/dynamic/Post/batch_id=2012-11-29T03/part-0.csv, is no daily batch",
    "inserts/dynamic/Post_hasCreator_Person/batch_id=2012-11-29/part-0.csv, one layout",
    "deletes/dynamic/Post_hasTag_Tag/batch_id=2012-11-29/part-0.csv, no deletes of",
    "deletes/dynamic/Post/batch_id=2012-11-29/rows.json, is no CSV part",
    "initial_snapshot/dynamic/Post/part-1.csv.bz2, unsupported compression",
    "initial_snapshot/dynamic/Post/part-1.csv.download, is no CSV part",
    "initial_snapshot/dynamic/Post/part-0 (copy).csv, may repeat their rows",
    "initial_snapshot/dynamic/Post/Post.csv, may repeat their rows"
  })
  void rowsAreNeverLeftOutOrRepeatedInSilence(String file, String words) throws IOException {
    write(snapshot(folder, MERGED).resolve(file), "");
    assertRefused(folder, words);
  }

  @Test
  void amongTablesWithHeadersAnEmptyFileIsAFailedCopy() throws IOException {
    write(part(snapshot(folder, MERGED), BiTable.PERSON_LIKES_POST), "");
    assertRefused(folder, "lacks the parts of dynamic/Person_likes_Post,");
  }

  @Test
  void aProjectedVertexNeedsItsEdges() throws IOException {
    Path creators = part(snapshot(folder, PROJECTED), BiTable.POST_HAS_CREATOR_PERSON);
    write(creators, "@|30|7\n@|30|8\n");
    assertRefused(folder, "Post_hasCreator_Person has several rows for the Post 30");
    write(creators, "");
    assertRefused(folder, "Post_hasCreator_Person has no row for the Post 30");
    Files.delete(creators);
    assertRefused(folder, "lacks the parts of dynamic/Post_hasCreator_Person,");

    snapshot(folder, PROJECTED);
    String day = "inserts/dynamic/%s/batch_id=2012-12-02/part-0.csv";
    write(folder.resolve(day.formatted("Comment")), "@|33|1.2.3.4|Opera|ok|2\n");
    assertRefused(folder, "has rows, but Comment_hasCreator_Person has no part");
    write(folder.resolve(day.formatted("Comment_hasCreator_Person")), "@|33|7\n");
    write(folder.resolve(day.formatted("Comment_isLocatedIn_Country")), "@|33|2\n");
    assertRefused(folder, "has rows, but Comment_replyOf_Post has no part");
  }

  @ParameterizedTest
  @CsvSource({
    "68673, data, 10, 'from the snapshot''s 68,673 persons'",
    "10295, bi-sf10-composite-merged-fk, 1, 'from the snapshot''s 10,295 persons'",
    "3780, out-sf0.3/graphs/csv/bi/layout, 0.3, from the name of out-sf0.3",
    "482, sf100/tiny, 0.029, estimated from the snapshot's 482 persons",
    "41500, data, 5.5, 'estimated from the snapshot''s 41,500 persons'"
  })
  void thePersonsOutrankAName(long persons, String root, double value, String source) {
    assertThat(ScaleFactor.of(persons, ScaleFactor.named(Path.of(root))))
        .contains(new ScaleFactor(value, source));
  }

  @Test
  void thePersonsOfAllPartsAreCounted() throws IOException {
    Path persons = part(snapshot(folder, MERGED), BiTable.PERSON);
    write(
        persons.resolveSibling("part-1.csv.gz"),
        "@|8|A|B|male|1984-03-11|::1|Opera|2||\n".repeat(1638));
    assertThat(BiDataset.open(folder).scaleFactor())
        .isEqualTo(Optional.of(new ScaleFactor(0.1, "from the snapshot's 1,639 persons")));
  }
}
