package io.snbkit.results.json;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The fields of {@code calibrate}.
 *
 * @param floor the raw TCP round trip, which no transport can beat
 */
public record CalibrationJson(
    @Nullable Double floorMicros,
    @Nullable Double syncedWritesPerSecond,
    @Nullable Integer cores,
    String java,
    @Nullable Machine machine,
    List<String> warnings,
    @Nullable Map<String, Sweep> transports,
    @Nullable Sweep floor,
    @Nullable DiskJson disk)
    implements ResultFields {
  /** The size of each synced write. */
  public static final int SYNCED_BYTES = 128;

  /** What the machine says about itself. Only Linux names its processor. */
  public record Machine(@Nullable String cpu, long memoryBytes, String os) {}

  /** One transport's figures on one thread, followed by those at every number of threads. */
  public record Sweep(@JsonUnwrapped Calls oneThread, List<Calls> sweep) {}

  /** The calls at one number of threads. A percentile that rests on too few calls is left out. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record Calls(
      int threads,
      long calls,
      long wrongAnswers,
      double callsPerSecond,
      double timesFloor,
      double cpuMicros,
      double clientCpuMicros,
      double serverCpuMicros,
      double p50Micros,
      @Nullable Double p90Micros,
      @Nullable Double p99Micros,
      @Nullable Double p999Micros,
      @Nullable Double p9999Micros,
      @Nullable Double p99999Micros,
      double maxMicros) {}
}
