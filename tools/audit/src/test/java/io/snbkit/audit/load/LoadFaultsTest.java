package io.snbkit.audit.load;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.verification.LoadFindings;
import io.snbkit.results.CheckReport;
import io.snbkit.results.json.LoadJson;
import io.snbkit.sdk.Verdict;
import io.snbkit.testkit.Slow;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Plants a fault in each of the 33 tables, and looks for it with every kind of backend. */
@Slow
class LoadFaultsTest {
  private static final List<String> TO_MANY =
      List.of(
          "person_hasInterest_tag",
          "person_studyAt_organisation",
          "person_workAt_organisation",
          "person_knows_person",
          "person_likes_post",
          "person_likes_comment",
          "forum_hasTag_tag",
          "forum_hasMember_person",
          "post_hasTag_tag",
          "comment_hasTag_tag",
          "person_email_emailaddress",
          "person_speaks_language");
  private static final Set<String> HIDDEN_FROM_READS =
      Set.of("forum_hasTag_tag", "comment_hasTag_tag");

  @TempDir private static Path data;
  @TempDir private Path folder;

  @BeforeAll
  static void generate() {
    new Generator(100, 1, Layout.BASIC, DateStyle.MILLIS).write(data, Progress.NONE);
  }

  static List<String> toMany() {
    return TO_MANY;
  }

  private EditedGraph copy() {
    return EditedGraph.copy(data, folder);
  }

  private static void assertBlames(Sight sight, Path loaded, Path files, String table) {
    CheckReport report = Sight.verified(sight.compare(loaded, files));
    boolean hidden = HIDDEN_FROM_READS.contains(table) && sight.compareTo(Sight.READS) >= 0;
    LoadJson.Table result =
        ((LoadJson) report.fields())
            .verification().tables().stream()
                .filter(one -> one.name().equals(table))
                .findAny()
                .orElseThrow();

    assertThat(report.verdict())
        .as("%s: %s", sight, report.summary())
        .isEqualTo(hidden ? Verdict.PASS : Verdict.FAIL);
    assertThat(result.status())
        .as("%s: %s", sight, report.summary())
        .isIn(
            hidden
                ? List.of(LoadJson.Status.UNVERIFIED)
                : List.of(LoadJson.Status.DIFFERS, LoadJson.Status.SUSPECT));
    assertThat(report.summary()).contains(table);
  }

  @ParameterizedTest
  @EnumSource
  void aRightLoadPassesAndEveryVisibleTableIsSampled(Sight sight) {
    LoadFindings findings = sight.compare(data, data);

    assertThat(Sight.verified(findings).verdict())
        .as(Sight.verified(findings).summary())
        .isEqualTo(Verdict.PASS);
    assertThat(
            findings.tables().stream()
                .filter(table -> table.sampled() == 0)
                .map(table -> table.table().name()))
        .containsExactlyInAnyOrderElementsOf(
            sight.compareTo(Sight.READS) >= 0 ? HIDDEN_FROM_READS : Set.of());
  }

  @ParameterizedTest
  @EnumSource
  void ldbcsTestDataPassesWholeAndNotWithoutItsTags(Sight sight) {
    Path tiny = TestPaths.inTestData("tiny");
    EditedGraph untagged = EditedGraph.copy(tiny, folder);
    HIDDEN_FROM_READS.forEach(untagged::empty);

    assertThat(Sight.verified(sight.compare(tiny, tiny)).summary()).startsWith("PASS");
    assertBlames(sight, folder, tiny, "comment_hasTag_tag");
  }

  @ParameterizedTest
  @MethodSource("toMany")
  void aTableThatLacksOneRowInTwentyFails(String table) {
    Path thinned = copy().thin(table).folder();

    for (Sight sight : List.of(Sight.PROBES, Sight.READS)) {
      assertBlames(sight, thinned, data, table);
    }
  }

  @ParameterizedTest
  @MethodSource("toMany")
  void anEmptyTableFailsEvenIfTheReadsIgnoreTheirLimit(String table) {
    assertBlames(Sight.READS_WITH_FIXED_LIMITS, copy().empty(table).folder(), data, table);
  }

  /** The engine refuses a graph that lacks such rows, so each row gets the value of another. */
  @ParameterizedTest
  @CsvSource({
    "place, 1",
    "organisation, 2",
    "tagclass, 1",
    "tag, 1",
    "person, 2",
    "forum, 1",
    "post, 2",
    "comment, 4",
    "place_isPartOf_place, 1",
    "organisation_isLocatedIn_place, 1",
    "tag_hasType_tagclass, 1",
    "person_isLocatedIn_place, 1",
    "forum_hasModerator_person, 1",
    "post_hasCreator_person, 1",
    "forum_containerOf_post, 0",
    "post_isLocatedIn_place, 1",
    "comment_hasCreator_person, 1",
    "comment_isLocatedIn_place, 1",
    "comment_replyOf_post, 1",
    "person_knows_person, 2",
    "person_likes_post, 2",
    "person_workAt_organisation, 2"
  })
  void wrongValuesFailAlthoughTheCountsAgree(String table, int column) {
    Path spoilt =
        copy()
            .edit(
                table,
                rows -> withValuesFrom(rows, column, at -> (at + rows.size() / 3) % rows.size()))
            .folder();

    assertBlames(Sight.COUNTS_AND_PROBES, spoilt, data, table);
    assertBlames(Sight.READS, spoilt, data, table);
  }

  /** Every row gets the first row's parent, which makes no cycle. */
  @ParameterizedTest
  @ValueSource(strings = {"tagclass_isSubclassOf_tagclass", "comment_replyOf_comment"})
  void aFlattenedTreeFails(String table) {
    Path spoilt = copy().edit(table, rows -> withValuesFrom(rows, 1, at -> 0)).folder();

    assertBlames(Sight.COUNTS_AND_PROBES, spoilt, data, table);
    assertBlames(Sight.READS, spoilt, data, table);
  }

  private static List<String> withValuesFrom(
      List<String> rows, int column, IntUnaryOperator donor) {
    List<String> changed = new ArrayList<>();
    for (int at = 0; at < rows.size(); at++) {
      String[] values = rows.get(at).split("\\|", -1);
      values[column] = rows.get(donor.applyAsInt(at)).split("\\|", -1)[column];
      changed.add(String.join("|", values));
    }
    return changed;
  }

  @ParameterizedTest
  @ValueSource(strings = {"person_knows_person", "person_likes_post", "person_email_emailaddress"})
  void rowsThatTheFilesDoNotHaveFail(String table) {
    Path files = copy().thin(table).folder();

    for (Sight sight : List.of(Sight.COUNTS_AND_PROBES, Sight.PROBES, Sight.READS)) {
      assertBlames(sight, data, files, table);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"forum_hasMember_person", "comment_hasTag_tag"})
  void aLostPartFileOfOneRowFailsWithoutCounts(String table) throws IOException {
    EditedGraph files = copy();
    List<String> lines = Files.readAllLines(files.file(table, 0));
    files.edit(
        table, rows -> Stream.concat(rows.stream().limit(500), rows.stream().skip(501)).toList());
    Path loaded = EditedGraph.copy(folder, folder.resolve("loaded")).folder();
    Files.write(files.file(table, 1), List.of(lines.get(0), lines.get(501)));
    Files.write(files.file(table, 2), List.of(lines.get(0), lines.get(2)));

    assertBlames(Sight.PROBES, loaded, folder, table);
  }
}
