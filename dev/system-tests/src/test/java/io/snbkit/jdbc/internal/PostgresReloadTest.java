package io.snbkit.jdbc.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.Layout;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.testkit.Scenario;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code load --replace} does with the things that a user has attached to the graph. */
class PostgresReloadTest {
  // The comment on snbkit_format is the fingerprint, which changes with the graph.
  private static final String CATALOG =
      """
      WITH ours AS (SELECT * FROM pg_class WHERE relnamespace = 'snb'::regnamespace)
      SELECT concat_ws(' ', relname, relacl, reloptions, relrowsecurity, relforcerowsecurity,
        relreplident, CASE WHEN relname <> 'snbkit_format' THEN obj_description(oid) END)
        FROM ours
      UNION ALL SELECT concat_ws(' ', pg_get_indexdef(indexrelid), indisclustered, indisreplident)
        FROM pg_index JOIN ours ON oid = indrelid
      UNION ALL SELECT concat_ws(' ', conname, pg_get_constraintdef(k.oid), obj_description(k.oid))
        FROM pg_constraint k JOIN ours ON ours.oid = conrelid
      UNION ALL SELECT concat_ws(' ', relname, attname, attstattarget, attstorage, attacl)
        FROM pg_attribute JOIN ours ON oid = attrelid WHERE attnum > 0
      UNION ALL SELECT concat(tgname, tgenabled) FROM pg_trigger WHERE NOT tgisinternal
      UNION ALL SELECT concat(rulename, ev_enabled) FROM pg_rewrite JOIN ours ON ours.oid = ev_class
      UNION ALL SELECT polname FROM pg_policy
      UNION ALL SELECT stxname FROM pg_statistic_ext
      ORDER BY 1
      """;

  @TempDir Path folder;
  private Path other;

  @BeforeEach
  void load() throws SQLException {
    dropGraph();
    SharedPostgres.load(new Scenario().chain(1, 2).write(folder.resolve("a"), Layout.BASIC, true));
    other =
        new Scenario().chain(1, 2, 3).post(10, 1, 0).write(folder.resolve("b"), Layout.BASIC, true);
  }

  @AfterEach
  void dropGraph() throws SQLException {
    SharedPostgres.run("DROP SCHEMA IF EXISTS snb CASCADE");
  }

  private static List<String> friends() throws SQLException {
    return SharedPostgres.texts("SELECT DISTINCT person_id FROM snb.knows ORDER BY 1");
  }

  @Test
  void tuningAndRightsAreKept() throws SQLException {
    SharedPostgres.run(
        "CREATE INDEX \"My; index\" ON snb.person (lower(last_name)) WHERE gender <> '?'",
        "CREATE INDEX noted ON snb.message (length) WITH (fillfactor = 50)",
        "COMMENT ON INDEX snb.tag_by_name IS 'mine'",
        "CREATE INDEX sampled ON snb.message ((length + 1))",
        "ALTER INDEX snb.sampled ALTER 1 SET STATISTICS 500",
        "DROP INDEX snb.likes_by_person",
        "CREATE INDEX likes_by_person ON snb.likes (person_id, creation_date)",
        "ALTER TABLE snb.knows CLUSTER ON knows_pkey",
        "ALTER TABLE snb.forum RENAME CONSTRAINT forum_pkey TO renamed",
        "ALTER TABLE snb.tag REPLICA IDENTITY USING INDEX tag_pkey",
        "ALTER TABLE snb.message ADD CONSTRAINT positive CHECK (id > 0), ADD UNIQUE (id, length)",
        "ALTER TABLE snb.knows ADD CONSTRAINT friend FOREIGN KEY (friend_id) REFERENCES snb.person",
        "COMMENT ON CONSTRAINT friend ON snb.knows IS 'it''s mine'",
        "ALTER TABLE snb.message SET (fillfactor = 70), ALTER content SET STORAGE EXTERNAL",
        "ALTER TABLE snb.person ADD twice bigint GENERATED ALWAYS AS (2 * id) STORED",
        "CREATE STATISTICS snb.pair ON creator_id, country_id FROM snb.message",
        "GRANT SELECT ON snb.person, snb.within_two_hops TO PUBLIC",
        "CREATE POLICY nobody ON snb.person USING (false)",
        "ALTER TABLE snb.person ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY",
        "CREATE FUNCTION snb.veto() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''no''; END'",
        "CREATE TRIGGER veto BEFORE INSERT OR TRUNCATE ON snb.knows EXECUTE FUNCTION snb.veto()",
        "ALTER TABLE snb.knows ENABLE ALWAYS TRIGGER veto",
        "CREATE RULE swallow AS ON INSERT TO snb.person DO INSTEAD NOTHING",
        "CREATE VIEW snb.names AS SELECT id, first_name FROM snb.person GROUP BY id");
    List<String> before = SharedPostgres.texts(CATALOG);

    SharedPostgres.load(other);

    assertThat(SharedPostgres.texts(CATALOG)).isEqualTo(before);
    // A reset would delete the loaded rows if they were marked as added.
    SharedPostgres.reset();
    assertThat(friends()).containsExactly("1", "2", "3");
  }

  @Test
  void whatAUserDroppedIsMadeAgain() throws SQLException {
    List<String> whole = SharedPostgres.texts(CATALOG);
    SharedPostgres.run(
        "DROP INDEX snb.tag_by_name",
        "DROP TABLE snb.likes",
        "DROP VIEW snb.within_two_hops",
        "ALTER TABLE snb.forum DROP CONSTRAINT forum_pkey CASCADE");

    SharedPostgres.load(other);

    assertThat(SharedPostgres.texts(CATALOG)).isEqualTo(whole);
  }

  @ParameterizedTest
  @CsvSource({
    "ALTER TABLE snb.person ADD note text, snb.person.note",
    "ALTER TABLE snb.person DROP browser, columns of snb.person",
    "CREATE TABLE snb.mine (id bigint REFERENCES snb.person ON DELETE CASCADE), mine_id_fkey",
    "CREATE TABLE snb.child () INHERITS (snb.forum), snb.child",
    "ALTER TABLE snb.person ADD CONSTRAINT not_three CHECK (id <> 3), not_three"
  })
  void whatCannotBeKeptIsNamedAndNothingChanges(String change, String name) throws SQLException {
    SharedPostgres.run(change);
    List<String> before = SharedPostgres.texts(CATALOG);

    assertThatThrownBy(() -> SharedPostgres.load(other))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining(name);

    assertThat(SharedPostgres.texts(CATALOG)).isEqualTo(before);
    assertThat(friends()).containsExactly("1", "2");
  }
}
