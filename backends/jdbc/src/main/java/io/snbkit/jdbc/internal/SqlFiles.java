package io.snbkit.jdbc.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.snbkit.queries.Pack;
import io.snbkit.queries.statements.Language;
import io.snbkit.queries.statements.Statement;
import io.snbkit.queries.statements.StatementParser;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** Reads the statements of PostgreSQL's loader, without their comments. */
final class SqlFiles {
  /** The tables are defined in the pack, where its users look for them. */
  static final String TABLES = "load/tables";

  private SqlFiles() {}

  /** Returns a file's text. No file may have two hyphens inside a string literal. */
  static String text(String name) {
    return (name.equals(TABLES) ? schema() : resource(name)).replaceAll("--.*", "").strip();
  }

  private static String schema() {
    return requireNonNull(
        Pack.forUrl(Postgres.SCHEME + ":").orElseThrow().files().get("schema.sql"));
  }

  private static String resource(String name) {
    try (InputStream file =
        requireNonNull(SqlFiles.class.getResourceAsStream(name + ".sql"), name)) {
      return new String(file.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<String> statements(String name) {
    return StatementParser.parse(name, text(name), Language.SQL).stream()
        .map(Statement::text)
        .toList();
  }
}
