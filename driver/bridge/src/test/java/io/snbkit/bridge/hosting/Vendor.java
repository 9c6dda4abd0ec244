package io.snbkit.bridge.hosting;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.operation.TagCooccurrence;
import io.snbkit.testkit.TestPaths;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Opens the tests' Db classes as a user would open a vendor's, on the driver's stand-ins. */
final class Vendor {
  static final String SCRIPTED = "db=" + ScriptedDb.class.getName();
  static final String CLASS_PATH =
      TestPaths.inCheckout("driver/bridge/target/test-classes")
          + File.pathSeparator
          + TestPaths.inCheckout("driver/api/target/classes");

  private Vendor() {}

  static Path file(Path folder, String... lines) throws IOException {
    return Files.write(
        Files.createTempFile(folder, "db", ".properties"), List.of(lines), ISO_8859_1);
  }

  static Backend open(Path file, String classPath) {
    return Backends.open("ldbc:" + file, Map.of("classpath", classPath));
  }

  static Backend open(Path file) {
    return open(file, CLASS_PATH);
  }

  /** What {@link ScriptedDb} answers to a script. */
  static String ask(Backend backend, String script) {
    return backend.execute(new TagCooccurrence(1, script)).get(0).tagName();
  }
}
