package io.snbkit.benchmarks.jmh;

import io.snbkit.benchmarks.ReadSample;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Times each read on the engine alone. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class ReadBenchmark extends MeanMicros {
  @Param({
    "IC1", "IC2", "IC3", "IC4", "IC5", "IC6", "IC7", "IC8", "IC9", "IC10", "IC11", "IC12", "IC13",
    "IC14", "IS1", "IS2", "IS3", "IS4", "IS5", "IS6", "IS7"
  })
  public OperationType type;

  private Backend engine;
  private List<Operation<?>> reads;
  private int next;

  @Setup
  public void load(LoadedData data) {
    engine = data.engine();
    reads = ReadSample.of(data.folder, type);
  }

  @Benchmark
  public Object read() {
    next = (next + 1) % reads.size();
    return engine.execute(reads.get(next));
  }
}
