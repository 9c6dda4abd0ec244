package io.snbkit.jdbc.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.internal.Names;
import io.snbkit.sdk.operation.OperationType;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/**
 * The {@code .sql} files beside this class. None has two hyphens inside a text, and none with
 * several statements has a semicolon there.
 */
final class SqlFiles {
  private SqlFiles() {}

  /** Without its comments. */
  static String text(String name) {
    try (InputStream file =
        requireNonNull(SqlFiles.class.getResourceAsStream(name + ".sql"), name)) {
      return new String(file.readAllBytes(), UTF_8).replaceAll("--.*", "").strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String text(String folder, OperationType type) {
    return text(folder + "/" + Names.id(type));
  }

  static List<String> statements(String name) {
    return List.of(text(name).split(";"));
  }
}
