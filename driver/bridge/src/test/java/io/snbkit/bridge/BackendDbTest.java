package io.snbkit.bridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.operation.Operation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ldbcouncil.snb.driver.Db;
import org.ldbcouncil.snb.driver.DbException;

class BackendDbTest {
  private final AtomicInteger closed = new AtomicInteger();

  private Db db(boolean reachable) {
    return new BackendDb() {
      @Override
      protected Backend open(Map<String, String> properties) {
        return new Backend() {
          @Override
          public <R> R execute(Operation<R> operation) {
            throw new NotImplementedException("no");
          }

          @Override
          public BackendInfo info() {
            if (!reachable) {
              throw new UnavailableException("cannot reach it");
            }
            return Backend.super.info();
          }

          @Override
          public void close() {
            closed.incrementAndGet();
          }
        };
      }
    };
  }

  @Test
  void aBenchmarkWithoutTheExportNamesTheFlag() {
    assertThatThrownBy(() -> db(true).init(Map.of("om", "execute_benchmark"), line -> {}, Map.of()))
        .isInstanceOf(DbException.class)
        .hasMessageContaining("--add-exports=java.base/sun.nio.ch=ALL-UNNAMED");
  }

  @Test
  void validationNeedsNoFlagAndClosingClosesTheBackend() throws Exception {
    try (Db db = db(true)) {
      db.init(Map.of("om", "validate_database"), line -> {}, Map.of());
      assertThat(closed).hasValue(0);
    }
    assertThat(closed).hasValue(1);
  }

  @Test
  void aDeadServerStopsTheStartAndLeavesNothingOpen() {
    assertThatThrownBy(
            () -> db(false).init(Map.of("om", "validate_database"), line -> {}, Map.of()))
        .isInstanceOf(DbException.class)
        .hasMessage("cannot reach it");
    assertThat(closed).hasValue(1);
  }

  @Test
  void oneKeyStartsAJournalAndNeverOverwritesAnotherFile(@TempDir Path folder) throws Exception {
    Path journal = folder.resolve("journal.jsonl");
    Map<String, String> properties =
        Map.of("om", "validate_database", "journal", journal.toString());
    try (Db db = db(true)) {
      db.init(properties, line -> {}, Map.of());
    }
    assertThat(journal).content().contains("snbkit-journal");

    Files.writeString(journal, "earlier");
    assertThatThrownBy(() -> db(true).init(properties, line -> {}, Map.of()))
        .isInstanceOf(DbException.class)
        .hasMessageContaining("already exists");
    assertThat(closed).hasValue(2);
  }

  @Test
  void aFolderWithoutUpdateStreamsIsRefused(@TempDir Path folder) throws Exception {
    Map<String, String> properties =
        Map.of(
            "om",
            "create_validation",
            "ldbc.snb.interactive.updates_dir",
            folder.toString(),
            "ldbc.snb.interactive.LdbcUpdate8AddFriendship_enable",
            // The driver trims it.
            "true ");
    assertThatThrownBy(() -> db(true).init(properties, line -> {}, Map.of()))
        .hasMessageContaining("holds no update streams");
    // The driver opens no person stream for a friendship.
    Files.createFile(folder.resolve("updateStream_0_0_person.csv"));
    assertThatThrownBy(() -> db(true).init(properties, line -> {}, Map.of()))
        .hasMessageContaining("holds no update streams (*_forum.csv)");

    Files.createFile(folder.resolve("updateStream_0_0_forum.csv"));
    assertThatCode(() -> db(true).init(properties, line -> {}, Map.of()))
        .doesNotThrowAnyException();
  }

  @Test
  void updatesWithoutAnyFolderGetAWarning() throws Exception {
    List<String> log = new ArrayList<>();
    try (Db db = db(true)) {
      db.init(
          Map.of(
              "om", "create_validation",
              "ldbc.snb.interactive.LdbcUpdate8AddFriendship_enable", "true"),
          log::add,
          Map.of());
    }
    assertThat(log).anyMatch(line -> line.matches("WARNING: .*updates_dir.*"));
  }
}
