package io.snbkit.jdbc.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.EnumNames;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/**
 * Reads the {@code .sql} files beside this class. No file may have two hyphens inside a string
 * literal, and no file with several statements may have a semicolon there.
 */
final class SqlFiles {
  private SqlFiles() {}

  /** Returns a file's text without its comments. */
  static String text(String name) {
    try (InputStream file =
        requireNonNull(SqlFiles.class.getResourceAsStream(name + ".sql"), name)) {
      return new String(file.readAllBytes(), UTF_8).replaceAll("--.*", "").strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String text(String folder, OperationType type) {
    return text(folder + "/" + EnumNames.id(type));
  }

  static List<String> statements(String name) {
    return List.of(text(name).split(";"));
  }
}
