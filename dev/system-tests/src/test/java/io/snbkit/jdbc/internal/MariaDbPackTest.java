package io.snbkit.jdbc.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.queries.Project;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.UnauthenticatedException;
import io.snbkit.sdk.operation.ExpertSearch;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.providers.Providers;
import io.snbkit.testkit.LocalDatabase;
import io.snbkit.testkit.Scenario;
import io.snbkit.testkit.Story;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

/** The pack on a server whose defaults would change or cut every answer that relied on them. */
class MariaDbPackTest extends SqlPackContract {
  private LocalDatabase server;
  private int databases;

  @Override
  String url() {
    // Here and not before all, so that a missing server skips each test by name.
    if (server == null) {
      server = Fixtures.unchecked(MariaDbPackTest::start);
    }
    return server.url();
  }

  private static LocalDatabase start() throws Exception {
    LocalDatabase started = LocalDatabase.mariaDb();
    Fixtures.run(
        started.url(),
        "ALTER DATABASE snbkit COLLATE latin1_swedish_ci",
        """
        SET GLOBAL sql_mode = 'ORACLE,NO_BACKSLASH_ESCAPES,EMPTY_STRING_IS_NULL,ONLY_FULL_GROUP_BY',
          GLOBAL time_zone = '+13:00', GLOBAL group_concat_max_len = 8, GLOBAL max_recursive_iterations = 2,
          GLOBAL max_sort_length = 64, GLOBAL sql_select_limit = 3, GLOBAL div_precision_increment = 0,
          GLOBAL default_storage_engine = MyISAM, GLOBAL tmp_table_size = 16384,
          GLOBAL innodb_flush_log_at_trx_commit = 2
        """);
    return started;
  }

  @AfterAll
  void stop() throws Exception {
    if (server != null) {
      server.close();
    }
  }

  @Override
  String emptyDatabase() throws SQLException {
    String name = "empty" + databases++;
    Fixtures.run(url(), "CREATE DATABASE " + name);
    return url().replace("/snbkit?", "/" + name + "?");
  }

  @Override
  String firstFormat() {
    return "mariadb-graph-version-1.sql";
  }

  private static BackendInfo info(String url) {
    try (Backend backend = Backends.open(url)) {
      return backend.info();
    }
  }

  @Test
  void itNamesItsDatabaseItsStartAndWhetherItSyncs() throws SQLException {
    BackendInfo unsynced = info(url());
    assertThat(unsynced.unsynced()).isTrue();
    assertThat(unsynced.name()).endsWith("SYNC IS OFF");
    assertThat(info(emptyDatabase()).instance()).isNotEqualTo(unsynced.instance());

    Fixtures.run(url(), "SET GLOBAL innodb_flush_log_at_trx_commit = 1");
    BackendInfo synced = info(url());
    Fixtures.run(url(), "SET GLOBAL innodb_flush_log_at_trx_commit = 2");
    assertThat(synced.unsynced()).isFalse();
    assertThat(synced.instance()).isNotEqualTo(unsynced.instance());
    assertThat(synced.incarnation()).isNotEmpty().isEqualTo(unsynced.incarnation());
  }

  @Test
  void aNameThatIsTooLongIsRefusedAndNotCut() {
    Update update = person(7, "x".repeat(701), List.of());
    try (Backend backend = loaded(new Scenario())) {
      assertThatThrownBy(() -> backend.execute(update))
          .isInstanceOf(InvalidArgumentException.class)
          .hasMessageContaining("last_name");
    }
  }

  @Test
  void theLoaderServesAProjectThatLacksThePacksSession() throws IOException {
    Path project = folder.resolve("project");
    Files.writeString(
        Files.createDirectories(project.resolve("queries")).resolve("IC13.sql"), "SELECT 0");
    Files.writeString(project.resolve(Project.FILE), "url=" + url());
    Scenario scenario =
        Story.loaded()
            .add(person(3, "", List.of("longer than the limit")))
            .reply(12, 1, 11, 5)
            .reply(13, 1, 12, 6);
    Path data = scenario.write(folder.resolve("deep"), Layout.BASIC, true);
    loaded(new Scenario()).close();

    Providers.ability(project.toString(), Map.of(), BulkLoader.class, "load")
        .load(
            project.toString(),
            Map.of(BulkLoader.REPLACE, "true"),
            Dataset.open(data),
            Progress.NONE);
    try (Backend backend = Backends.open(url())) {
      assertThat(scenario.updates())
          .map(backend.updateProbe().orElseThrow()::probe)
          .containsOnly(Presence.WHOLE);
    }
  }

  @Test
  void ic12KeepsAccentsWhenTheServerJoinsThroughABuffer() {
    loaded(new Scenario().chain(2, 1, 3).post(10, 1, 0, Scenario.EMIGRE).reply(11, 2, 10, 1))
        .close();
    String buffered = "&sessionVariables=join_cache_level=4";
    try (Backend backend = Backends.open(url() + buffered)) {
      assertThat(backend.execute(new ExpertSearch(1, "Thing")))
          .flatMap(ExpertSearch.Row::tagNames)
          .containsExactly("Émigré");
    }
  }

  @Test
  void aUserWithoutRightsIsToldSo() throws SQLException {
    loaded(Story.loaded()).close();
    Fixtures.run(
        url(), "CREATE USER guest@'127.0.0.1'", "GRANT SELECT ON snbkit.* TO guest@'127.0.0.1'");
    try (Backend guest = Backends.open(server.address() + "?user=guest")) {
      assertThat(guest.execute(new PersonFriends(1))).hasSize(1);
      assertThatThrownBy(() -> guest.execute(Story.UPDATES.get(0)))
          .isInstanceOf(UnauthenticatedException.class);
    }
  }
}
