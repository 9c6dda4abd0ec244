package io.snbkit.jdbc.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.queries.Project;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.UpdateProbe;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.testkit.LocalDatabase;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Dates and lists on real drivers. The JVM's time zone is far from UTC, and so is the server's. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class JdbcValuesTest {
  // The second is a time of day that the Chatham Islands skipped when their summer began.
  private static final List<Instant> DATES =
      Stream.of("1969-12-31T23:59:59.999Z", "2012-09-30T03:00:00.001Z", "2013-01-01T00:00:00Z")
          .map(Instant::parse)
          .toList();

  private LocalDatabase mariaDb;

  @TempDir Path folder;

  @AfterAll
  void stop() throws Exception {
    if (mariaDb != null) {
      mariaDb.close();
    }
  }

  private String url(String engine) throws Exception {
    if (!engine.equals("mariadb")) {
      return "jdbc:%s:%s".formatted(engine, folder.resolve("values.db"));
    }
    if (mariaDb == null) {
      mariaDb = LocalDatabase.mariaDb();
      Fixtures.run(mariaDb.url(), "SET GLOBAL time_zone = '-09:30'");
    }
    return mariaDb.url();
  }

  private Backend project(String url, String keys, String columns, Map<String, String> queries)
      throws Exception {
    Fixtures.run(url, "DROP TABLE IF EXISTS item", "CREATE TABLE item (%s)".formatted(columns));
    Files.writeString(folder.resolve(Project.FILE), "url=" + url + "\n" + keys);
    Files.createDirectories(folder.resolve("queries/probes"));
    for (Map.Entry<String, String> query : queries.entrySet()) {
      Files.writeString(folder.resolve("queries/" + query.getKey() + ".sql"), query.getValue());
    }
    return Backends.open(folder.toString());
  }

  /** The engine's own arithmetic shows what it has stored, since two faults could cancel out. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      value = {
        "duckdb; timestamps; TIMESTAMP; epoch_ms(moment); 0",
        "duckdb; timestamps; TIMESTAMPTZ; epoch_ms(moment); 0",
        "duckdb; timestamps; TIMESTAMP_MS; epoch_ms(moment); 0",
        "duckdb; text; TIMESTAMP; epoch_ms(moment); 0",
        "duckdb; text; TIMESTAMPTZ; epoch_ms(moment); 0",
        "duckdb; text; VARCHAR; epoch_ms(moment::TIMESTAMPTZ); 0",
        "mariadb; timestamps; DATETIME(3); timestampdiff(MICROSECOND, '1970-01-01', moment) DIV"
            + " 1000; 0",
        // This type begins in 1970.
        "mariadb; timestamps; TIMESTAMP(3); unix_timestamp(moment) * 1000; 1",
        "mariadb; text; TEXT; timestampdiff(MICROSECOND, '1970-01-01', left(moment, 23)) DIV 1000;"
            + " 0",
        "sqlite; timestamps; TIMESTAMP; CAST(round(unixepoch(moment, 'subsec') * 1000) AS INTEGER);"
            + " 0",
        "sqlite; text; TEXT; CAST(round(unixepoch(moment, 'subsec') * 1000) AS INTEGER); 0"
      })
  void aDateIsStoredAndReadAsTheSameInstant(
      String engine, String dates, String type, String millis, int skipped) throws Exception {
    Map<String, String> queries =
        Map.of(
            "IU8", "INSERT INTO item VALUES (:person2Id, :creationDate)",
            "IS4", "SELECT '2012', moment FROM item WHERE id = :messageId",
            "IS3", "SELECT %s, '', '', 0 FROM item WHERE id = :personId".formatted(millis));
    try (Backend backend =
        project(url(engine), "dates=" + dates, "id BIGINT, moment " + type, queries)) {
      for (int id = skipped; id < DATES.size(); id++) {
        Instant date = DATES.get(id);
        backend.execute(new AddFriendship(9, id, date));

        assertThat(backend.execute(new PersonFriends(id)).get(0).personId())
            .isEqualTo(date.toEpochMilli());
        assertThat(backend.execute(new MessageContent(id)).messageCreationDate()).isEqualTo(date);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "duckdb, text, VARCHAR",
    "duckdb, json, VARCHAR",
    "duckdb, json, JSON",
    "mariadb, text, TEXT CHARSET utf8mb4",
    "mariadb, json, JSON",
    "sqlite, text, TEXT",
    "sqlite, json, TEXT"
  })
  void listsComeBackAsTheyWereBound(String engine, String lists, String type) throws Exception {
    String columns = "emails %1$s, tags %1$s, studies %1$s, jobs %1$s".formatted(type);
    assertListsSurvive(url(engine), lists, columns, ":emails, :tagIds, :studyAt, :workAt");
  }

  @Test
  void arraysComeBackWithTheirStructures() throws Exception {
    assertListsSurvive(
        url("duckdb"),
        "arrays",
        "emails VARCHAR[], tags BIGINT[], studies %1$s, jobs %1$s"
            .formatted("STRUCT(z BIGINT, a INTEGER)[]"),
        ":emails, :tagIds, list_zip(:studyAt.organizationId, :studyAt.year),"
            + " list_zip(:workAt.organizationId, :workAt.year)");
  }

  @ParameterizedTest
  @ValueSource(strings = {"mariadb", "sqlite"})
  void aDriverWithoutArraysIsAnsweredWithTheKeyToSet(String engine) throws Exception {
    try (Backend backend =
        project(
            url(engine),
            "lists=arrays",
            "tags TEXT",
            Map.of("IU4", "INSERT INTO item VALUES (:tagIds)"))) {
      assertThatThrownBy(() -> backend.execute(new AddForum(1, "", Instant.EPOCH, 1, List.of(2L))))
          .isInstanceOf(InvalidArgumentException.class)
          .hasMessageContaining("lists=json");
    }
  }

  private void assertListsSurvive(String url, String lists, String columns, String values)
      throws Exception {
    Map<String, String> queries =
        Map.of(
            "IU1",
            "INSERT INTO item VALUES (%s)".formatted(values),
            "probes/IU1",
            "SELECT 1, '', '', '', 0, 0, '', '', 2, NULL, emails, tags, studies, jobs FROM item");
    try (Backend backend = project(url, "lists=" + lists, columns, queries)) {
      UpdateProbe probe = backend.updateProbe().orElseThrow();
      backend.execute(person(2002));

      assertThat(probe.probe(person(2002))).isEqualTo(Presence.WHOLE);
      assertThat(probe.probe(person(2003)).state()).isEqualTo(Presence.State.PARTIAL);
    }
  }

  private static AddPerson person(int classYear) {
    return new AddPerson(
        1,
        "",
        "",
        "",
        Instant.EPOCH,
        Instant.EPOCH,
        "",
        "",
        2,
        List.of(),
        List.of("[a, \"b\"]", "é𠮷 \\ 'c'"),
        List.of(Long.MAX_VALUE, 3L),
        List.of(
            new AddPerson.Affiliation(Long.MAX_VALUE, 2001),
            new AddPerson.Affiliation(4, classYear)),
        List.of());
  }
}
