package io.snbkit.workload.runner;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.Progress;
import io.snbkit.driver.formats.results.LogReader;
import io.snbkit.sdk.operation.OperationType;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MeasurementsTest {
  /** A delay of 999.5 ms shows in the log as 999 or 1,000, by where in a millisecond it begins. */
  @Test
  void theRunnerCountsTheSameOperationsLateAsAReaderOfItsLog(@TempDir Path folder) {
    Path log = folder.resolve("log.csv");
    Measurements measurements = new Measurements(log, Optional.empty());
    try (measurements) {
      WorkerGroup.Listener listener = measurements.newListener();
      long origin = System.nanoTime();
      for (int tenth = 0; tenth < 10; tenth++) {
        long due = origin + tenth * 100_000L;
        listener.completed(OperationType.IS1, due, due + 999_500_000, due + 999_600_000, 1, -1);
      }
    }
    assertThat(measurements.late())
        .isEqualTo(LogReader.read(log, Progress.NONE).late())
        .isEqualTo(5);
  }
}
