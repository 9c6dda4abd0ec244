package io.snbkit.jdbc.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.UnauthenticatedException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.sdk.operation.NewTopics;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.testkit.LocalDatabase;
import io.snbkit.testkit.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PostgresLoadTest {
  private static final String EVERYTHING = "DROP SCHEMA IF EXISTS snb CASCADE";

  @TempDir Path folder;
  private Path data;

  @BeforeEach
  void writeGraph() {
    data =
        new Scenario()
            .chain(1, 2)
            .post(10, 1, 0)
            .reply(11, 2, 10, 1)
            .reply(12, 1, 11, 2)
            .likes(2, 10, 3)
            .postWith(13, 1, "", " \"quoted\", \\N \\. é𠮷 ")
            .write(folder.resolve("graph"), Layout.BASIC, true);
  }

  private void edit(String table, UnaryOperator<String> change) throws IOException {
    Path file = data.resolve("social_network/" + table + "_0_0.csv");
    Files.writeString(file, change.apply(Files.readString(file)));
  }

  private List<BulkLoader.Step> loadWithoutReplace() {
    return new JdbcProvider()
        .load(SharedPostgres.url(), Map.of(), Dataset.open(data), Progress.NONE);
  }

  private static <R> R ask(Operation<R> operation) {
    try (Backend backend = SharedPostgres.open(Semantics.AUDIT)) {
      return backend.execute(operation);
    }
  }

  @Test
  void aLoadedGraphIsOverwrittenOnlyOnRequest() throws SQLException {
    SharedPostgres.run(EVERYTHING);
    assertThat(loadWithoutReplace())
        .map(BulkLoader.Step::name)
        .contains("copy", "indexes", "statistics");
    ask(new AddFriendship(1, 999, Scenario.at(5)));

    assertThatThrownBy(this::loadWithoutReplace)
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining("--replace")
        .hasMessageNotContaining(LocalDatabase.PASSWORD);
    assertThat(ask(new PersonFriends(1))).hasSize(2);
    SharedPostgres.load(data);
    assertThat(ask(new PersonFriends(1))).hasSize(1);
    assertThat(ask(new MessageContent(13)).messageContent()).isEqualTo(" \"quoted\", \\N \\. é𠮷 ");
  }

  @Test
  void ifEmptyLoadsOnlyOnce() throws SQLException {
    SharedPostgres.run(EVERYTHING);
    Supplier<List<BulkLoader.Step>> load =
        () ->
            new JdbcProvider()
                .load(
                    SharedPostgres.url(),
                    Map.of(BulkLoader.IF_EMPTY, "true"),
                    Dataset.open(data),
                    Progress.NONE);
    assertThat(load.get()).isNotEmpty();
    assertThat(load.get()).isEmpty();
  }

  @Test
  void whatOthersMadeIsNeverDropped() throws SQLException {
    SharedPostgres.run(EVERYTHING, "CREATE SCHEMA snb", "CREATE TABLE snb.person (name text)");
    assertThatThrownBy(() -> SharedPostgres.load(data))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining("snb.person that snbkit did not make");

    SharedPostgres.run("ALTER TABLE snb.person RENAME TO mine");
    SharedPostgres.load(data);
    SharedPostgres.run("CREATE VIEW snb.my_view AS SELECT id FROM snb.person");
    SharedPostgres.load(data);
    SharedPostgres.run("DROP VIEW snb.my_view");
    SharedPostgres.load(data);
    SharedPostgres.run("ALTER TABLE snb.mine RENAME TO staged_post");
    assertThatThrownBy(() -> SharedPostgres.load(data))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining("staged_post");
    SharedPostgres.run("DROP TABLE snb.staged_post");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "dynamic/person_knows_person; 1|77|5; (77) is not present in table \"person\"",
        "dynamic/person_knows_person; 2|1|5; is duplicated",
        "dynamic/person_knows_person; 2|2|5; person 2 is their own friend",
        "dynamic/person_knows_person; 1|x|5; person_knows_person_0_0.csv, line 3",
        "dynamic/post; 10||5||||x|1; post 10 is given 2 times",
        "dynamic/post; 14||5||||x|1; post 14 has 0 isLocatedIn rows",
        "dynamic/post; 14||5||||a\0b|1; post_0_0.csv, line 4",
        "dynamic/post_hasCreator_person; 10|2; post 10 has 2 hasCreator rows",
        "dynamic/post_hasCreator_person; 77|2; names the post 77",
        "dynamic/person_likes_post; 1|11|5; names the post 11",
        "dynamic/comment_hasTag_tag; 10|60; names the comment 10",
        "dynamic/person_speaks_language; 77|en; names the person 77",
        "static/place; 77|Oz||city; city 77 has no isPartOf",
        "static/tagclass_isSubclassOf_tagclass; 50|53; run in a circle"
      })
  void aBadRowIsNamedAndTheEarlierGraphStays(String table, String row, String message)
      throws IOException {
    SharedPostgres.load(data);
    edit(table, text -> text + row + "\n");

    assertThatThrownBy(() -> SharedPostgres.load(data))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining(message);
    assertThat(ask(new PersonFriends(1))).hasSize(1);
  }

  @Test
  void aRepeatedTagCountsOnce() throws IOException {
    edit("dynamic/post_hasTag_tag", text -> text + "10|60\n10|60\n");
    edit("dynamic/person_hasInterest_tag", text -> text + "1|60\n1|60\n");
    SharedPostgres.load(data);

    assertThat(ask(new NewTopics(2, Scenario.at(0), 1)))
        .map(NewTopics.Row::postCount)
        .containsExactly(1);
  }

  @Test
  void aReplyToTheWrongKindOfMessageIsRefused() throws IOException {
    edit("dynamic/comment_replyOf_comment", text -> text.replace("12|11", "12|10"));

    assertThatThrownBy(() -> SharedPostgres.load(data))
        .hasMessageContaining("names the comment 10");
  }

  @Test
  void aDatabaseInAnotherEncodingIsBlamedAndNotTheFiles() throws SQLException {
    SharedPostgres.run(
        "CREATE DATABASE latin TEMPLATE template0 ENCODING 'LATIN1' LOCALE_PROVIDER libc LOCALE"
            + " 'C'");
    String latin = SharedPostgres.url().replace("/postgres?", "/latin?");

    assertThatThrownBy(
            () -> new JdbcProvider().load(latin, Map.of(), Dataset.open(data), Progress.NONE))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining("ENCODING 'UTF8'");
  }

  @Test
  void aCircleOfRepliesIsRefused() throws IOException {
    edit("dynamic/comment_replyOf_post", text -> text.replace("11|10\n", ""));
    edit("dynamic/comment_replyOf_comment", text -> text + "11|12\n");

    assertThatThrownBy(() -> SharedPostgres.load(data))
        .hasMessageContaining("comment 11 run in a circle");
  }

  @Test
  void withoutAGraphThereIsNoAnswerButARemedy() throws SQLException {
    SharedPostgres.load(data);
    try (Backend open = SharedPostgres.open(Semantics.AUDIT)) {
      open.execute(new PersonFriends(1));
      SharedPostgres.run(EVERYTHING);
      assertThatThrownBy(() -> open.execute(new PersonFriends(1)))
          .isInstanceOf(UnavailableException.class)
          .hasMessageContaining("snbkit load");
    }
    assertThatThrownBy(() -> ask(new PersonFriends(1)))
        .isInstanceOf(UnavailableException.class)
        .hasMessageContaining("snbkit load");
    assertThatThrownBy(SharedPostgres::reset)
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining("snbkit load");
  }

  @Test
  void aUserWithoutRightsIsToldSo() throws SQLException {
    SharedPostgres.load(data);
    SharedPostgres.run("CREATE ROLE guest LOGIN PASSWORD '%s'".formatted(LocalDatabase.PASSWORD));
    String guest = SharedPostgres.url().replace("user=snbkit", "user=guest");

    try (Backend backend = Backends.open(guest)) {
      assertThatThrownBy(() -> backend.execute(new PersonFriends(1)))
          .isInstanceOf(UnauthenticatedException.class);
      SharedPostgres.run(
          "GRANT USAGE ON SCHEMA snb TO guest",
          "GRANT SELECT ON ALL TABLES IN SCHEMA snb TO guest");
      assertThat(backend.execute(new PersonFriends(1))).hasSize(1);
      assertThatThrownBy(() -> backend.execute(new AddFriendship(1, 999, Scenario.at(5))))
          .isInstanceOf(UnauthenticatedException.class);
    }
    assertThatThrownBy(
            () ->
                new JdbcProvider()
                    .load(
                        guest,
                        Map.of(BulkLoader.REPLACE, "true"),
                        Dataset.open(data),
                        Progress.NONE))
        .isInstanceOf(UnauthenticatedException.class);
  }

  @Test
  void textThatPostgresCannotHoldIsRefusedAndNothingIsWritten() {
    SharedPostgres.load(data);

    assertThatThrownBy(() -> ask(new AddForum(50, "a\0b", Scenario.at(0), 1, List.of())))
        .isInstanceOf(InvalidArgumentException.class);
    assertThat(ask(new AddForum(50, "'); DROP TABLE snb.forum; --", Scenario.at(0), 1, List.of())))
        .isEqualTo(Done.INSTANCE);
  }
}
