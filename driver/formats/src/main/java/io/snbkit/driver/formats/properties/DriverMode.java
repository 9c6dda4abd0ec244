package io.snbkit.driver.formats.properties;

import io.snbkit.sdk.InvalidArgumentException;
import java.util.List;

/**
 * Guards against property files from before the driver had a {@code mode}. The older driver chose
 * its job by which keys were set. The driver 1.2.0 overlooks those keys and runs a benchmark, which
 * changes the database.
 */
public final class DriverMode {
  /** The older driver wrote a validation file if this key, or its short form, was set. */
  public static final List<String> OLD_CREATION_KEYS =
      List.of("create_validation_parameters", "cvp");

  private static final String OLD_STATISTICS_KEY = "workload_statistics";

  private DriverMode() {}

  /** Refuses properties that set no mode, but have a key that once chose another job. */
  public static void requireStated(DriverProperties keys) {
    if (keys.text(DriverKeys.MODE).isPresent()) {
      return;
    }
    String file = DriverKeys.VALIDATION_FILE;
    String creation =
        "%s, with %s=FILE and %s=LINES"
            .formatted(DriverKeys.CREATION, file, DriverKeys.VALIDATION_SIZE);
    OLD_CREATION_KEYS.forEach(key -> refuseIf(keys.text(key).isPresent(), keys, key, creation));
    refuseIf(keys.text(file).isPresent(), keys, file, DriverKeys.VALIDATION);
    refuseIf(keys.isOn(OLD_STATISTICS_KEY), keys, OLD_STATISTICS_KEY, DriverKeys.STATISTICS);
  }

  /**
   * Checks as {@link #requireStated} does, for a command that works out the operation count itself.
   * Such a command may get a data set's file from {@code properties/} without a mode's file. That
   * file names a validation file, but unlike an older driver's file it names no database and no
   * count.
   */
  static void requireStatedForPlanning(DriverProperties keys) {
    boolean describesDataset =
        keys.text(DriverKeys.VALIDATION_FILE).isPresent()
            && keys.text(DriverKeys.OPERATIONS).isEmpty()
            && (keys.text(DriverKeys.DB).isEmpty()
                || !keys.source(DriverKeys.DB).equals(keys.source(DriverKeys.VALIDATION_FILE)));
    requireStated(describesDataset ? keys.without(List.of(DriverKeys.VALIDATION_FILE)) : keys);
  }

  private static void refuseIf(boolean set, DriverProperties keys, String key, String meantMode) {
    if (set) {
      throw new InvalidArgumentException(
          "%s is set but mode is not, so the driver 1.2.0 would run a benchmark and change the database; set mode=%s, or mode=%s if you want the benchmark"
              .formatted(keys.locate(key), meantMode, DriverKeys.BENCHMARK));
    }
  }
}
