package io.snbkit.workload.internal;

import io.snbkit.sdk.InvalidArgumentException;
import java.util.List;

/**
 * Guards against property files from before the driver had a {@code mode}. The older driver chose
 * its job by which keys were set. The driver 1.2.0 overlooks those keys and runs a benchmark, which
 * changes the database.
 */
public final class DriverMode {
  /** The older driver's key for writing a validation file, and its short form. */
  public static final List<String> OLD_CREATION_KEYS =
      List.of("create_validation_parameters", "cvp");

  private static final String OLD_STATISTICS_KEY = "workload_statistics";

  private DriverMode() {}

  /** Refuses properties that set no mode, but have a key that once chose another job. */
  public static void requireStated(DriverProperties keys) {
    if (keys.text(DriverKeys.MODE).isPresent()) {
      return;
    }
    for (String key : OLD_CREATION_KEYS) {
      if (keys.text(key).isPresent()) {
        throw unstated(
            keys,
            key,
            "%s, with %s=FILE and %s=LINES"
                .formatted(
                    DriverKeys.CREATION, DriverKeys.VALIDATION_FILE, DriverKeys.VALIDATION_SIZE));
      }
    }
    if (keys.text(DriverKeys.VALIDATION_FILE).isPresent()) {
      throw unstated(keys, DriverKeys.VALIDATION_FILE, DriverKeys.VALIDATION);
    }
    if (keys.isOn(OLD_STATISTICS_KEY)) {
      throw unstated(keys, OLD_STATISTICS_KEY, DriverKeys.STATISTICS);
    }
  }

  /**
   * As {@link #requireStated}, for a command that works out the operation count itself. It may be
   * given a data set's file from {@code properties/} without a mode's file. Such a file names the
   * data set's validation file, but neither a database nor a count as an older driver's does.
   */
  static void requireStatedForPlanning(DriverProperties keys) {
    boolean describesDataset =
        keys.text(DriverKeys.VALIDATION_FILE).isPresent()
            && keys.text(DriverKeys.OPERATIONS).isEmpty()
            && (keys.text(DriverKeys.DB).isEmpty()
                || !keys.source(DriverKeys.DB).equals(keys.source(DriverKeys.VALIDATION_FILE)));
    requireStated(describesDataset ? keys.without(List.of(DriverKeys.VALIDATION_FILE)) : keys);
  }

  private static InvalidArgumentException unstated(
      DriverProperties keys, String key, String meantMode) {
    return new InvalidArgumentException(
        "%s is set but mode is not, so the driver 1.2.0 would run a benchmark and change the database; set mode=%s, or mode=%s if you want the benchmark"
            .formatted(keys.locate(key), meantMode, DriverKeys.BENCHMARK));
  }
}
