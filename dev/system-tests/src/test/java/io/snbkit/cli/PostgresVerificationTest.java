package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backends;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import io.snbkit.testkit.LocalDatabase;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Spoils a right load in PostgreSQL behind snbkit's back, so that its fingerprint stays. */
class PostgresVerificationTest {
  @TempDir private static Path data;
  private static LocalDatabase postgres;

  @BeforeAll
  static void load() throws Exception {
    new Generator(60, 1, Layout.COMPOSITE, DateStyle.TEXT).write(data, Progress.NONE);
    postgres = LocalDatabase.postgres("trust");
    assertThat(Run.of("load", "--data", data, "--target", postgres.url()).expect(0).out())
        .contains("PASS: 33 of the 33 tables agree with the files (33 counted");
  }

  @AfterAll
  static void stop() throws Exception {
    postgres.close();
  }

  private static void execute(String sql) throws SQLException {
    try (Connection connection = DriverManager.getConnection(postgres.url());
        Statement statement = connection.createStatement()) {
      // A replica's session does not check foreign keys.
      statement.execute("SET session_replication_role = replica; " + sql);
    }
  }

  private static Run verify(String url) {
    return Run.of("load", "--verify-only", "--data", data, "--target", url);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          forum_hasTag_tag   | forum_tag    | DELETE FROM snb.forum_tag
          comment_hasTag_tag | message_tag  | DELETE FROM snb.message_tag USING snb.message m WHERE m.id = message_id AND m.parent_id IS NOT NULL
          post               | message      | DELETE FROM snb.message WHERE id IN (SELECT id FROM snb.message ORDER BY md5(id::text) LIMIT (SELECT count(*) / 20 FROM snb.message))
          comment            | message      | UPDATE snb.message SET browser = '' WHERE parent_id IS NOT NULL
          organisation       | organisation | DELETE FROM snb.organisation WHERE id % 4 = 1
          tag                | tag          | UPDATE snb.tag SET name = upper(name)
          person_likes_post  | likes        | UPDATE snb.likes SET creation_date = creation_date / 1000 * 1000
          """)
  void aFaultShowsDirectlyAndThroughAServer(String table, String own, String fault)
      throws SQLException {
    execute("CREATE TABLE public.kept AS TABLE snb.%s; %s".formatted(own, fault));
    try (SnbServer server =
        SnbServer.start(Backends.open(postgres.url()), ServerOptions.FREE_PORTS)) {
      for (String url : List.of(postgres.url(), server.httpUrl())) {
        assertThat(verify(url).expect(1).out())
            .containsPattern("\n" + table + " .* (differs|suspect)\\R");
      }
    } finally {
      execute(
          "DELETE FROM snb.%1$s; INSERT INTO snb.%1$s TABLE public.kept; DROP TABLE public.kept"
              .formatted(own));
    }
  }

  @Test
  void aFurtherRowFailsUnlessAnUpdateHasAddedIt() throws SQLException {
    execute("INSERT INTO snb.forum SELECT -1, 'Extra', 0, min(id), false FROM snb.person");
    try {
      assertThat(verify(postgres.url()).expect(1).out()).contains("forum: the database has");
      execute("UPDATE snb.forum SET added = true WHERE id = -1");
      assertThat(verify(postgres.url()).expect(3).out()).contains("has had updates");
    } finally {
      execute("DELETE FROM snb.forum WHERE id = -1");
    }
  }
}
