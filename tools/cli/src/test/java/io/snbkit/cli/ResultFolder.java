package io.snbkit.cli;

import io.snbkit.sdk.operation.OperationType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToLongBiFunction;
import java.util.function.ToLongFunction;

/** Result files in the official driver's form, with times that a test chooses. */
final class ResultFolder {
  static final long START = 1_700_000_000_000L;
  static final int TICKS = 2000;

  private ResultFolder() {}

  /** Each tick of 10 ms has an update, a short read and, in turn, IC1 or IC2. */
  static Path write(
      Path folder,
      ToLongBiFunction<OperationType, Integer> delayMillis,
      ToLongFunction<OperationType> micros)
      throws IOException {
    StringBuilder log =
        new StringBuilder(
            "operation_type|scheduled_start_time|actual_start_time|execution_duration_MICROSECONDS|result_code|original_start_time\n");
    for (int tick = 0; tick < TICKS; tick++) {
      for (OperationType type :
          List.of(
              tick % 2 == 0 ? OperationType.IC1 : OperationType.IC2,
              OperationType.IS1,
              OperationType.IU2)) {
        long due = START + 10L * tick;
        log.append(
            "%s|%s|%s|%s|0|%s\n"
                .formatted(
                    type.driverClassName(),
                    due,
                    due + delayMillis.applyAsLong(type, tick),
                    micros.applyAsLong(type),
                    type == OperationType.IS1 ? -1 : 1_300_000_000_000L + 1000L * tick));
      }
    }
    Files.createDirectories(folder);
    Files.writeString(folder.resolve("X-results_log.csv"), log);
    Files.writeString(folder.resolve("X-results.json"), "{\"total_count\": " + 3 * TICKS + "}");
    Files.writeString(
        folder.resolve("X-configuration.properties"),
        """
        operation_count=6000
        thread_count=1
        time_compression_ratio=0.01
        ldbc.snb.interactive.scale_factor=0.1
        password=s3cret
        endpoint=jdbc:postgresql://me:s3cret@db/snb
        """);
    return folder;
  }

  static Path punctual(Path folder) throws IOException {
    return write(folder, (type, tick) -> 0, type -> 100);
  }
}
