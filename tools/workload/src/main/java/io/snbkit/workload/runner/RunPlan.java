package io.snbkit.workload.runner;

import io.snbkit.dataset.Progress;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.workload.CustomMix;
import io.snbkit.workload.PhaseCount;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Consumer;

/** What a run sends: the benchmark's mix, or a custom one. Closing it frees its scratch files. */
interface RunPlan extends AutoCloseable {
  /**
   * The warm-up or the measurement.
   *
   * @param firstTime the simulated time of its first operation
   * @param work adds the threads that send it
   */
  record PlannedWork(long total, long firstTime, Consumer<WorkerGroup> work) {}

  /** Returns the types that the backend must implement. */
  Set<OperationType> types();

  /** Returns the types that the check of the data set may send. */
  Set<OperationType> typesForTheCheck();

  /** Returns the real milliseconds in a simulated one, unless the run is unthrottled. */
  OptionalDouble ratio();

  int readers();

  int writers();

  /** Returns the scale factor whose frequencies are used, or the empty text. */
  String scaleFactor();

  Optional<CustomMix> customMix();

  /** Reads and checks every input. The methods below may be called only after this one. */
  void prepare(Path scratch, Progress progress);

  PlannedWork warmup();

  PlannedWork measured();

  PhaseCount countOfWarmup(long ran, boolean stopped);

  PhaseCount countOfMeasurement(long ran, boolean stopped);

  /** Returns the keys that describe the mix in the run's configuration file. */
  Map<String, Object> configuration();

  /** Says how a measurement with these types and this count departs from what was asked. */
  List<String> warnings(Set<OperationType> types, long count, boolean stopped);

  @Override
  void close();
}
