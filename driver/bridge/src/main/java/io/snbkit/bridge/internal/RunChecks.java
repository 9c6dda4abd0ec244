package io.snbkit.bridge.internal;

import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.PlayedStreams;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.ldbcouncil.snb.driver.Db;
import org.ldbcouncil.snb.driver.DbException;

/** Stops a run that the driver itself would let hang, or pass with part of its work. */
public final class RunChecks {
  private static final String DRIVER_NEEDS = "sun.nio.ch";

  private RunChecks() {}

  public static void requireJvmExport(Map<String, String> properties) throws DbException {
    if (isBenchmark(properties)
        && !Object.class.getModule().isExported(DRIVER_NEEDS, Db.class.getModule())) {
      throw new DbException(
          "the LDBC driver's benchmark would hang on this JVM; start java with --add-exports=java.base/%s=ALL-UNNAMED"
              .formatted(DRIVER_NEEDS));
    }
  }

  /** Given no folder or the wrong one, the driver would leave every update out without a word. */
  public static void requireUpdateStreams(Map<String, String> properties, Consumer<String> log) {
    // The driver takes any value but "true" for false, so no value is refused here.
    List<OperationType> enabled =
        OperationType.Kind.UPDATE.types().stream()
            .filter(
                type ->
                    Boolean.parseBoolean(
                        properties.getOrDefault(DriverKeys.enable(type), "").strip()))
            .toList();
    if (mode(properties).equals(DriverKeys.VALIDATION) || enabled.isEmpty()) {
      return;
    }
    String folder = properties.get(DriverKeys.UPDATES_DIR);
    if (folder == null) {
      log.accept("WARNING: updates are enabled, but without updates_dir the driver sends none");
    } else if (new File(folder.strip()).isDirectory()
        && PlayedStreams.foundByDriver(Path.of(folder.strip()), enabled).isEmpty()) {
      throw new InvalidArgumentException(
          "updates_dir is %s, which holds no update streams (%s); name the social_network folder"
              .formatted(folder.strip(), PlayedStreams.patterns(enabled)));
    }
  }

  /** Behind an {@code ldbc:} URL no driver runs, and its properties belong to another run. */
  static boolean isUnderDriver() {
    return Backend.class.getClassLoader() == RunChecks.class.getClassLoader();
  }

  static boolean isBenchmark(Map<String, String> properties) {
    return mode(properties).equals(DriverKeys.BENCHMARK);
  }

  private static String mode(Map<String, String> properties) {
    return properties
        .getOrDefault(DriverKeys.shortForm(DriverKeys.MODE), DriverKeys.BENCHMARK)
        .strip();
  }
}
