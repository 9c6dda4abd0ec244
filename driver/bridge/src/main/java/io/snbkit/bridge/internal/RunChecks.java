package io.snbkit.bridge.internal;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import java.io.File;
import java.util.Map;
import java.util.function.Consumer;
import org.ldbcouncil.snb.driver.Db;
import org.ldbcouncil.snb.driver.DbException;

/** Stops a run that the driver itself would let hang, or pass with part of its work. */
public final class RunChecks {
  private static final String PREFIX = "ldbc.snb.interactive.";
  private static final String BENCHMARK = "execute_benchmark";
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
    if (mode(properties).equals("validate_database") || !enablesUpdates(properties)) {
      return;
    }
    String folder = properties.get(PREFIX + "updates_dir");
    if (folder == null) {
      log.accept("WARNING: updates are enabled, but without updates_dir the driver sends none");
      return;
    }
    String[] streams =
        new File(folder.strip()).list((parent, name) -> name.matches(".*_(person|forum)\\.csv"));
    if (streams != null && streams.length == 0) {
      throw new InvalidArgumentException(
          "updates_dir is %s, which holds no update streams; name the social_network folder"
              .formatted(folder.strip()));
    }
  }

  private static boolean enablesUpdates(Map<String, String> properties) {
    return OperationType.Kind.UPDATE.types().stream()
        .map(type -> properties.getOrDefault(PREFIX + type.driverClassName() + "_enable", ""))
        .anyMatch(value -> Boolean.parseBoolean(value.strip()));
  }

  static boolean isBenchmark(Map<String, String> properties) {
    return mode(properties).equals(BENCHMARK);
  }

  /** The driver hands its mode over under the short key. */
  private static String mode(Map<String, String> properties) {
    return properties.getOrDefault("om", BENCHMARK).strip();
  }
}
