package io.snbkit.jdbc.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.acid.AcidResult;
import io.snbkit.acid.AcidSuite;
import io.snbkit.acid.Model;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.testkit.Command;
import io.snbkit.testkit.Story;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DuckDbPackTest extends SqlPackContract {
  @TempDir static Path shared;

  private Connection keepsItOpen;

  /** The file has the name of a likely schema, and text would compare without its case. */
  @Override
  String url() {
    return "jdbc:duckdb:" + shared.resolve("snb.duckdb") + ";default_collation=nocase";
  }

  /** DuckDB would otherwise close the file and open it again for each backend. */
  @BeforeAll
  void open() throws SQLException {
    keepsItOpen = DriverManager.getConnection(url());
  }

  @AfterAll
  void close() throws SQLException {
    keepsItOpen.close();
  }

  @Override
  String emptyDatabase() {
    return "jdbc:duckdb:" + folder.resolve("empty.duckdb");
  }

  @Override
  String firstFormat() {
    return "duckdb-graph-version-1.sql";
  }

  private static BackendInfo info(String url) {
    try (Backend backend = Backends.open(url)) {
      return backend.info();
    }
  }

  @Test
  void itsTransactionsHaveSnapshotIsolation() {
    try (Backend backend = Backends.open(url())) {
      AcidResult result = AcidSuite.DEFAULT.transactions(200).run(backend, Progress.NONE);
      assertThat(result.strongestModel())
          .as("%s %s", result.failures(), result.doubts())
          .contains(Model.SNAPSHOT_ISOLATION);
    }
  }

  @Test
  void aFileIsOneInstanceUnderAnyName() {
    BackendInfo info = info(emptyDatabase());

    assertThat(info("jdbc:duckdb:" + folder + "/./empty.duckdb")).isEqualTo(info);
    assertThat(info(url()).instance()).isNotEqualTo(info.instance());
    assertThat(info.incarnation()).isNotEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", ":memory:", ":memory:named", "memory:named", ";threads=1"})
  void aDatabaseInMemoryIsRefused(String rest) {
    assertThatThrownBy(() -> info("jdbc:duckdb:" + rest))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContainingAll("in memory", "name a file");
  }

  @Test
  void aFileOfAnotherKindIsNamedAndStays() throws IOException {
    Path file = Files.writeString(folder.resolve("notes.txt"), "mine");

    assertThatThrownBy(() -> info("jdbc:duckdb:" + file))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContainingAll("notes.txt", "not a valid DuckDB database");
    assertThat(file).hasContent("mine");
  }

  @Test
  void aFileThatAnotherProcessHoldsIsNamedWithARemedy() throws Exception {
    Path holder =
        Files.writeString(
            folder.resolve("Holder.java"),
            """
            class Holder {
              public static void main(String[] args) throws Exception {
                try (var unused = java.sql.DriverManager.getConnection(args[0])) {
                  System.out.println("holding");
                  Thread.sleep(Long.MAX_VALUE);
                }
              }
            }
            """);
    Path driver =
        Path.of(
            DriverManager.getDriver(url())
                .getClass()
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    try (Command other = Command.start(folder, java, "-cp", driver, holder, emptyDatabase())) {
      other.await(Pattern.compile("holding"));

      assertThatThrownBy(() -> info(emptyDatabase()))
          .isInstanceOf(UnavailableException.class)
          .hasMessageContainingAll("empty.duckdb", "one process", "snbkit serve");
    }
  }

  @Test
  void anUpdateToAReadOnlyFileIsNotInDoubt() {
    load(emptyDatabase(), Story.write(folder.resolve("data")).folder());
    try (Backend backend = Backends.open(emptyDatabase() + ";access_mode=read_only")) {
      assertThat(backend.execute(new PersonFriends(1))).hasSize(1);
      assertThatThrownBy(() -> backend.execute(Story.UPDATES.get(0)))
          .isInstanceOf(UnavailableException.class)
          .hasMessageContaining("nothing was written");
    }
  }
}
