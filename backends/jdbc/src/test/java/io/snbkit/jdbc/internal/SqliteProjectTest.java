package io.snbkit.jdbc.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.GraphCounter;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.files.TextFiles;
import io.snbkit.queries.Pack;
import io.snbkit.queries.Project;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.ConflictException;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.providers.Providers;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Transaction;
import io.snbkit.testkit.Scenario;
import io.snbkit.testkit.TransactionContract;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A project on a driver that snbkit has no dialect and no pack for. */
class SqliteProjectTest extends TransactionContract {
  private static final Map<String, String> QUERIES =
      Map.of(
          "IS3.sql",
          "SELECT friend, first, last, since FROM knows JOIN person ON id = friend WHERE person ="
              + " :personId ORDER BY since DESC",
          "IU8.sql",
          "INSERT INTO knows VALUES (:person1Id, :person2Id, :creationDate, 1);\n"
              + "INSERT INTO knows VALUES ($person2Id, $person1Id, $creationDate, 1);",
          "probes/IU8.sql",
          "SELECT person, friend, since FROM knows WHERE person = :person1Id AND friend ="
              + " :person2Id",
          "graph/schema.sql",
          """
          CREATE TABLE graph (fingerprint); INSERT INTO graph VALUES ('');
          CREATE TABLE person (id PRIMARY KEY, first, last);
          CREATE TABLE knows (person, friend, since, added, CHECK (person <> 99));
          """,
          "graph/load.sql",
          """
          INSERT INTO person VALUES (:person.id, :person.firstName, :person.lastName);
          INSERT INTO knows VALUES (:person_knows_person.sourceId, :person_knows_person.targetId, :person_knows_person.creationDate, 0);
          INSERT INTO knows SELECT friend, person, since, 0 FROM knows;
          UPDATE graph SET fingerprint = :fingerprint;
          """,
          "graph/status.sql",
          "SELECT 1, fingerprint FROM graph",
          "graph/drop.sql",
          "DROP TABLE graph; DROP TABLE person; DROP TABLE knows",
          "graph/reset.sql",
          "DELETE FROM knows WHERE added",
          "graph/count.sql",
          "SELECT 'person', count(*) FROM person; SELECT 'PERSON_KNOWS_PERSON', count(*) / 2 FROM"
              + " knows");

  @TempDir private Path folder;

  private String project() {
    return folder.resolve("project").toString();
  }

  private void write(String name, String text) {
    Path file = Path.of(project(), name);
    TextFiles.createFolder(file.getParent());
    TextFiles.write(file, text);
  }

  @Override
  protected Backend backend() {
    write(Project.FILE, "url=jdbc:sqlite:snb.db\ndates=text\n");
    QUERIES.forEach((name, text) -> write("queries/" + name, text));
    Pack.forUrl("jdbc:duckdb:").orElseThrow().files().entrySet().stream()
        .filter(file -> file.getKey().startsWith("queries/acid/"))
        .forEach(file -> write(file.getKey(), file.getValue()));
    return open();
  }

  private Backend open() {
    return closing(Backends.open(project()));
  }

  private Path data() {
    Path data = folder.resolve("data");
    return Files.exists(data)
        ? data
        : new Scenario().chain(1, 2, 3).write(data, Layout.COMPOSITE_MERGE_FOREIGN, true);
  }

  private void load(boolean replace) {
    Providers.ability(project(), Map.of(), BulkLoader.class, "load")
        .load(
            project(),
            Map.of(BulkLoader.REPLACE, Boolean.toString(replace)),
            Dataset.open(data()),
            Progress.NONE);
  }

  private List<Long> friendsOf(long person) {
    return open().execute(new PersonFriends(person)).stream()
        .map(PersonFriends.Row::personId)
        .toList();
  }

  @Test
  void theFilesLoadCountUpdateProbeAndResetAGraph() {
    assertThatThrownBy(() -> friendsOf(1)).hasMessageContaining("holds no graph");
    load(false);
    AddFriendship friendship = new AddFriendship(3, 1, Instant.parse("2030-01-01T00:00:00.123Z"));
    Backend backend = open();

    backend.execute(friendship);

    assertThat(Path.of(project(), "snb.db")).exists();
    assertThat(backend.info().dataset()).isNotEmpty();
    assertThat(friendsOf(1)).containsExactly(3L, 2L);
    assertThat(backend.updateProbe().orElseThrow().probe(friendship)).isEqualTo(Presence.WHOLE);
    assertThat(
            Providers.ability(project(), Map.of(), GraphCounter.class, "count")
                .count(project(), Map.of()))
        .containsEntry("person_knows_person", 3L);
    Providers.resetAction(project(), Map.of()).orElseThrow().run();
    assertThat(friendsOf(1)).containsExactly(2L);
    assertThat(backend.updateProbe().orElseThrow().probe(friendship)).isEqualTo(Presence.ABSENT);
  }

  @Test
  void anUpdateWhoseSecondStatementFailsLeavesNothing() {
    load(false);

    assertThatThrownBy(() -> open().execute(new AddFriendship(1, 99, Instant.EPOCH)))
        .hasMessageContaining("CHECK");
    assertThat(open().updateProbe().orElseThrow().probe(new AddFriendship(1, 99, Instant.EPOCH)))
        .isEqualTo(Presence.ABSENT);
  }

  @Test
  void aLoadReplacesAGraphOnlyOnRequestAndOnlyWithFilesThatCanBeRead() throws IOException {
    load(false);

    assertThatThrownBy(() -> load(false)).hasMessageContaining("--replace");
    load(true);
    Files.writeString(
        data().resolve("social_network/dynamic/person_knows_person_0_0.csv"),
        "x|y|z\n",
        StandardOpenOption.APPEND);
    assertThatThrownBy(() -> load(true)).hasMessageContaining("person_knows_person_0_0.csv");
    assertThat(friendsOf(2)).containsExactlyInAnyOrder(1L, 3L);
  }

  @Test
  void aLoadThatBreaksOffNamesItsStatementAndNeverLooksComplete() {
    write("queries/graph/load.sql", "SELECT 1;\nINSERT INTO nowhere VALUES (:person.id)");

    assertThatThrownBy(() -> load(false)).hasMessageContainingAll("load.sql, line 2", "nowhere");
    assertThatThrownBy(() -> friendsOf(1)).hasMessageContaining("has not finished");
  }

  @Test
  void aGraphThatOnlyTheQueriesCanSeeIsNotLoadedOver() {
    write("queries/graph/status.sql", "");
    write("queries/IS1.sql", "SELECT 'a', 'b', 0, 'c', 'd', 1, 'e', 0 WHERE :personId = 933");

    assertThatThrownBy(() -> load(false)).hasMessageContaining("is loaded already");
  }

  @Test
  void theBackendDescribesItselfWhileItsOnlyConnectionIsInUse() {
    load(false);
    Backend backend = closing(Backends.open(project(), Map.of("maxConnections", "1")));
    BackendInfo idle = backend.info();
    Transaction open = backend.transactions().orElseThrow().begin(Isolation.SERIALIZABLE, true);

    assertThat(backend.info()).isEqualTo(idle);
    open.rollback();
  }

  @Test
  void aFaultInTheSetUpIsNamedAndIsNoOutage() {
    write("queries/session.sql", "PRAGMA busy_timeout = 1;\nSELEKT");

    assertThatThrownBy(() -> friendsOf(1))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining("session.sql, line 2");
  }

  @Test
  void aUrlWithoutADriverOrWithoutQueriesSaysWhatToAdd() {
    write(Project.FILE, "url=jdbc:unheard:x;password=hunter2");

    assertThatThrownBy(this::open)
        .hasMessageContaining("classpath=")
        .hasMessageNotContaining("hunter2");
    assertThatThrownBy(() -> Backends.open("jdbc:sqlite:x")).hasMessageContaining("snbkit init");
  }

  /** The pragma makes a new transaction fail right after the commit, as another writer would. */
  @Test
  void aCommitThatHasWorkedIsNotFailedByTheDriversNextTransaction() {
    load(false);
    write(Project.FILE, "url=jdbc:sqlite:snb.db?transaction_mode=IMMEDIATE\ndates=text\n");
    write("queries/IU8.sql", QUERIES.get("IU8.sql") + "PRAGMA query_only = 1");

    open().execute(new AddFriendship(3, 1, Instant.EPOCH));

    assertThat(friendsOf(1)).containsExactlyInAnyOrder(2L, 3L);
  }

  @Test
  void aSessionSyncsTheEndOfItsJournalUnlessTheUrlSaysOtherwise() {
    load(false);
    write("queries/IS3.sql", "SELECT synchronous, '', '', :personId FROM pragma_synchronous");
    assertThat(friendsOf(1)).containsExactly(3L);

    write(Project.FILE, "url=jdbc:sqlite:snb.db?synchronous=OFF\n");
    assertThat(friendsOf(1)).containsExactly(0L);
  }

  @Test
  void aLoginThatAWriterBlocksIsAConflict() throws SQLException {
    load(false);
    write(Project.FILE, "url=jdbc:sqlite:snb.db?busy_timeout=1\ndates=text\nretries=1\n");
    try (Connection writer =
        DriverManager.getConnection("jdbc:sqlite:" + Path.of(project(), "snb.db"))) {
      Sql.run(writer, List.of("BEGIN EXCLUSIVE"));

      assertThatThrownBy(() -> friendsOf(1)).isInstanceOf(ConflictException.class);
    }
  }

  @Test
  void aCommitThatAReaderBlocksIsAConflictAndWritesNothing() throws SQLException {
    load(false);
    write(Project.FILE, "url=jdbc:sqlite:snb.db?busy_timeout=1\ndates=text\nretries=1\n");
    Backend backend = open();
    AddFriendship friendship = new AddFriendship(3, 1, Instant.EPOCH);
    try (Connection reader =
        DriverManager.getConnection("jdbc:sqlite:" + Path.of(project(), "snb.db"))) {
      Sql.run(reader, List.of("BEGIN", "SELECT count(*) FROM knows"));

      assertThatThrownBy(() -> backend.execute(friendship)).isInstanceOf(ConflictException.class);
    }
    backend.execute(friendship);

    assertThat(friendsOf(1)).containsExactlyInAnyOrder(2L, 3L);
  }
}
