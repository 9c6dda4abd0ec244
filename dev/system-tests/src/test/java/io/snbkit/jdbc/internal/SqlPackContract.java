package io.snbkit.jdbc.internal;

import static io.snbkit.testkit.Scenario.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.audit.reference.EdgeCaseSet;
import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.graph.GraphTable;
import io.snbkit.dataset.identity.GraphFingerprint;
import io.snbkit.sdk.AlreadyExistsException;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.UpdateProbe;
import io.snbkit.sdk.operation.AddComment;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.FriendsByName;
import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.sdk.operation.MessageForum;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.sdk.operation.TrustedPaths;
import io.snbkit.sdk.operation.Update;
import io.snbkit.testkit.BackendContract;
import io.snbkit.testkit.EdgeCaseRuns;
import io.snbkit.testkit.LongTests;
import io.snbkit.testkit.ProbeContract;
import io.snbkit.testkit.Scenario;
import io.snbkit.testkit.Story;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a pack with its own {@code graph/} statements must do. One database serves a class. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class SqlPackContract {
  private static final JdbcProvider PROVIDER = new JdbcProvider();
  private static final String AWKWARD = " \"a\", 'b'; \\N \\ [c|d] é𠮷\t ";

  private Class<?> loadedFor = SqlPackContract.class;

  @TempDir Path folder;

  /** Returns the URL of the class's database, with whatever an earlier test has left in it. */
  abstract String url();

  /** Returns the URL of a database that holds nothing. */
  abstract String emptyDatabase() throws SQLException;

  /** Returns the name of the script that restores {@link Story} in the first format. */
  abstract String firstFormat();

  static void load(String url, Path data) {
    PROVIDER.load(url, Map.of(BulkLoader.REPLACE, "true"), Dataset.open(data), Progress.NONE);
  }

  private Backend open(Semantics semantics) {
    return Backends.open(url(), Map.of(Semantics.SETTING, semantics.name()));
  }

  final Backend loaded(Scenario scenario) {
    load(url(), scenario.write(folder, Layout.BASIC, true));
    return open(Semantics.AUDIT);
  }

  @ParameterizedTest
  @MethodSource(EdgeCaseRuns.SEEDS)
  void theEdgeCasesLoadAndPass(long seed) throws IOException {
    EdgeCaseSet.write(folder, Layout.MERGE_FOREIGN, DateStyle.MILLIS, seed);
    new PackAnswers(url()).assertLoadsAndPassesEdgeCases(folder);
  }

  @ParameterizedTest
  @Timeout(value = 15, unit = TimeUnit.MINUTES)
  @ValueSource(strings = {"tiny", "sf0.1"})
  void ldbcsFilePassesAndAResetRestoresTheCountsOfTheFiles(String name) throws IOException {
    Path data = TestPaths.inTestDataOfLongTest(name);
    load(url(), data);
    new PackAnswers(url())
        .assertPasses(LongTests.shortened(data.resolve("validation_params.csv"), folder));
    PROVIDER.reset(url(), Map.of());

    Map<String, Long> rows = new HashMap<>();
    GraphFingerprint.whileReading(
        Dataset.open(data),
        GraphTable.asRows((table, row) -> rows.merge(table.name(), 1L, Long::sum)),
        Progress.NONE);
    assertThat(PROVIDER.count(url(), Map.of())).hasSize(GraphTable.ALL.size()).isEqualTo(rows);
  }

  /** The graphs arrive through the updates, since a load takes longer than a reset. */
  @Nested
  @TestInstance(TestInstance.Lifecycle.PER_METHOD)
  class Operations extends BackendContract {
    @Override
    protected Backend open(Path data, Semantics semantics) {
      startFrom(data, Operations.class);
      return SqlPackContract.this.open(semantics);
    }
  }

  @Nested
  @TestInstance(TestInstance.Lifecycle.PER_METHOD)
  class Probes extends ProbeContract {
    @Override
    protected Backend open(Path data) {
      startFrom(data, Probes.class);
      return SqlPackContract.this.open(Semantics.AUDIT);
    }
  }

  /** The tests of a nested class run in a row, and all load the same graph. */
  private void startFrom(Path data, Class<?> tests) {
    if (loadedFor == tests) {
      PROVIDER.reset(url(), Map.of());
    } else {
      load(url(), data);
      loadedFor = tests;
    }
  }

  @Test
  void aFriendshipWithOneDirectionIsPartial() throws SQLException {
    try (Backend backend = loaded(new Scenario().chain(1, 2))) {
      Fixtures.run(url(), "DELETE FROM snb_knows WHERE person_id = 2");
      assertThat(backend.updateProbe().orElseThrow().probe(new AddFriendship(1, 2, at(0))).state())
          .isEqualTo(Presence.State.PARTIAL);
    }
  }

  static AddPerson person(long id, String lastName, List<String> texts) {
    return new AddPerson(
        id,
        "Ann",
        lastName,
        "",
        at(0),
        at(0),
        "",
        "",
        Scenario.PARIS,
        texts,
        texts,
        List.of(),
        List.of(),
        List.of());
  }

  @Test
  void textSurvivesALoadAndAnUpdateAndSortsByItsBytes() {
    String longName = "x".repeat(600);
    List<String> sorted =
        List.of(
            "", " ", "B", "a", "a\t", "a ", longName + "a", longName + "b", "é", "\uffee", "𠮷");
    List<String> texts =
        List.of(AWKWARD.replace('|', '/').replace(';', ':'), "null", "y".repeat(3000));
    Scenario scenario = new Scenario().person(1).add().add(person(2, "~", texts)).chain(1, 2);
    try (Backend backend = loaded(scenario)) {
      for (int i = 0; i < sorted.size(); i++) {
        backend.execute(person(100 - i, sorted.get(i), List.of(AWKWARD, "", "\r\n\0")));
        backend.execute(new AddFriendship(2, 100 - i, at(0)));
      }
      List<FriendsByName.Row> rows = backend.execute(new FriendsByName(1, "Ann"));

      assertThat(rows.get(0).friendEmails()).containsExactlyInAnyOrderElementsOf(texts);
      assertThat(rows.subList(1, rows.size()))
          .map(FriendsByName.Row::friendLastName)
          .isEqualTo(sorted);
      assertThat(rows.get(1).friendLanguages()).containsExactlyInAnyOrder(AWKWARD, "", "\r\n\0");
      assertThat(backend.execute(new FriendsByName(1, "ann"))).isEmpty();
      assertThat(backend.execute(new FriendsByName(1, "Ann "))).isEmpty();
    }
  }

  @Test
  void aLongPathAndADeepThreadAreFollowedToTheirEnds() {
    long first = 1_000_000_000_000L;
    long[] ids = LongStream.rangeClosed(first, first + 1100).toArray();
    long last = ids[ids.length - 1];
    String content = AWKWARD.replace('|', '/').repeat(100_000);
    Scenario scenario = new Scenario().chain(ids).chain(1, 2).postWith(10, first, "", content);
    LongStream.rangeClosed(11, 1111)
        .forEach(id -> scenario.reply(id, id == 11 ? first + 1 : 1, id - 1, id));
    try (Backend backend = loaded(scenario)) {
      assertThat(backend.execute(new ShortestPath(first, last)).shortestPathLength())
          .isEqualTo(1100);
      assertThat(backend.execute(new TrustedPaths(first, last)))
          .containsExactly(new TrustedPaths.Row(LongStream.of(ids).boxed().toList(), 1));
      assertThat(backend.execute(new ShortestPath(last, 1)).shortestPathLength()).isEqualTo(-1);
      assertThat(backend.execute(new TrustedPaths(last, 1))).isEmpty();
      assertThat(backend.execute(new MessageForum(1111)).forumId()).isEqualTo(Scenario.WALL);
      assertThat(backend.execute(new MessageContent(10)).messageContent().equals(content)).isTrue();
    }
  }

  @Test
  void ofConcurrentUpdatesOnlyTheRepeatsAreRefused() throws Exception {
    int writers = 8;
    ExecutorService threads = Executors.newFixedThreadPool(writers);
    try (Backend backend = loaded(new Scenario().chain(1, 2).post(10, 1, 0))) {
      List<Update> updates = new ArrayList<>();
      for (long id = 100; id < 160; id++) {
        updates.add(
            new AddComment(
                id,
                at(id),
                "",
                "",
                "x",
                1,
                2,
                Scenario.SPAIN,
                10,
                -1,
                List.of(Scenario.JAZZ, Scenario.JUDO)));
      }
      List<Callable<Boolean>> calls = new ArrayList<>();
      updates.forEach(
          update -> calls.addAll(Collections.nCopies(3, () -> isAccepted(backend, update))));
      int accepted = 0;
      for (Future<Boolean> call : threads.invokeAll(calls)) {
        accepted += call.get() ? 1 : 0;
      }

      assertThat(accepted).isEqualTo(updates.size());
      assertThat(updates)
          .map(backend.updateProbe().orElseThrow()::probe)
          .containsOnly(Presence.WHOLE);
    } finally {
      threads.shutdownNow();
    }
  }

  private static boolean isAccepted(Backend backend, Update update) {
    try {
      backend.execute(update);
      return true;
    } catch (AlreadyExistsException e) {
      return false;
    }
  }

  @Test
  void aResetUndoesAnEditedUpdate() {
    loaded(new Scenario().chain(1, 2, 3)).close();
    String edited =
        "INSERT INTO snb_knows (person_id, friend_id, creation_date) VALUES (:person1Id,"
            + " :person2Id, 7)";
    try (Backend backend = Fixtures.packWith(url(), OperationType.IU8, edited)) {
      backend.execute(new AddFriendship(1, 3, at(0)));
      assertThat(backend.execute(new PersonFriends(1))).hasSize(2);
      PROVIDER.reset(url(), Map.of());
      assertThat(backend.execute(new PersonFriends(1))).hasSize(1);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "dynamic/person_knows_person; 1|77|5; names the person 77",
        "dynamic/person_knows_person; 2|1|5; is given twice",
        "dynamic/person_knows_person; 2|2|5; person 2 is their own friend",
        "dynamic/post; 10||5||||x|1; post 10 is given 2 times",
        "dynamic/post; 14||5||||x|1; post 14 has 0",
        "dynamic/post_hasCreator_person; 10|2; post 10 has 2 hasCreator rows",
        "dynamic/post_hasTag_tag; 10|777; names the tag 777",
        "dynamic/person_likes_post; 1|11|5; names the post 11",
        "dynamic/comment_hasTag_tag; 10|60; names the comment 10",
        "dynamic/person_speaks_language; 77|en; names the person 77",
        "static/place; 77|Oz||city; place 77 has 0 isPartOf rows",
        "static/tagclass_isSubclassOf_tagclass; 50|53; run in a circle"
      })
  void aBadRowIsNamedAndLeavesNothingThatPassesForAGraph(String table, String row, String message)
      throws IOException {
    Story.loaded().write(folder, Layout.BASIC, true);
    Files.writeString(file(table), row + "\n", StandardOpenOption.APPEND);
    assertRefused(message);
  }

  @Test
  void aCircleOfRepliesIsRefused() throws IOException {
    Story.loaded().reply(12, 1, 11, 5).write(folder, Layout.BASIC, true);
    Files.writeString(file("dynamic/comment_replyOf_post"), "Comment.id|Post.id\n");
    Files.writeString(
        file("dynamic/comment_replyOf_comment"), "11|12\n", StandardOpenOption.APPEND);
    assertRefused("comment 11 run in a circle");
  }

  private Path file(String table) {
    return folder.resolve("social_network/" + table + "_0_0.csv");
  }

  private void assertRefused(String message) {
    assertThatThrownBy(() -> load(url(), folder))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining(message);
    try (Backend backend = open(Semantics.AUDIT)) {
      assertThat(backend.info().dataset()).isEmpty();
      assertThatThrownBy(() -> backend.execute(new PersonFriends(1)))
          .isInstanceOf(UnavailableException.class)
          .hasMessageContaining("has not finished");
    }
  }

  @Test
  void aTableThatSnbkitDidNotMakeStays() throws SQLException {
    String url = emptyDatabase();
    Fixtures.run(url, "CREATE TABLE snb_forum (mine INT)", "INSERT INTO snb_forum VALUES (1)");
    Story.write(folder);

    // The second attempt would drop whatever the first has claimed.
    for (int attempt = 0; attempt < 2; attempt++) {
      assertThatThrownBy(() -> load(url, folder))
          .isInstanceOf(InvalidArgumentException.class)
          .hasMessageContaining("snb_forum");
    }
    assertThat(Fixtures.texts(url, "SELECT mine FROM snb_forum")).containsExactly("1");
  }

  @Test
  void theFirstFormatOpensWholeAndCanBeResetAndReplaced() throws IOException, SQLException {
    String url = emptyDatabase();
    Path script = TestPaths.inCheckout("dev/system-tests/src/test/resources/" + firstFormat());
    Fixtures.run(url, Files.readString(script).split(";\n", 0));
    try (Backend backend = Backends.open(url)) {
      UpdateProbe probe = backend.updateProbe().orElseThrow();
      assertThat(Story.UPDATES).map(probe::probe).containsOnly(Presence.WHOLE);

      PROVIDER.reset(url, Map.of());
      assertThat(Story.loaded().updates()).map(probe::probe).containsOnly(Presence.WHOLE);
      assertThat(Story.UPDATES).map(probe::probe).containsOnly(Presence.ABSENT);

      Story.UPDATES.forEach(backend::execute);
      assertThat(backend.execute(new MessageForum(22)).forumId()).isEqualTo(50);
    }
    load(url, Story.write(folder).folder());

    Fixtures.run(url, "UPDATE snbkit_format SET version = 2");
    try (Backend backend = Backends.open(url)) {
      assertThatThrownBy(() -> backend.execute(new PersonFriends(1)))
          .hasMessageContaining("use a later snbkit");
    }
  }
}
