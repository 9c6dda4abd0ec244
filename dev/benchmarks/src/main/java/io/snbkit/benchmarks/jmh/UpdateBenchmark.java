package io.snbkit.benchmarks.jmh;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * Times each update on the engine alone, in memory. The data set's stream is played in order, and
 * only the chosen type is timed, so a figure includes two readings of the clock.
 */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class UpdateBenchmark extends MeanMicros {
  @Param({"IU1", "IU2", "IU3", "IU4", "IU5", "IU6", "IU7", "IU8"})
  public OperationType type;

  private LoadedData data;
  private List<Update> updates;
  private Iterator<Update> stream = Collections.emptyIterator();
  private Backend engine;
  private Update next;

  @Setup
  public void read(LoadedData loaded) {
    data = loaded;
    updates = loaded.updates();
    if (updates.stream().noneMatch(update -> update.type() == type)) {
      throw new InvalidArgumentException(
          "%s has no %s; give another data set".formatted(loaded.folder, type));
    }
  }

  @Setup(Level.Invocation)
  public void advance() {
    while (true) {
      if (!stream.hasNext()) {
        engine = data.engine();
        stream = updates.iterator();
      }
      next = stream.next();
      if (next.type() == type) {
        return;
      }
      engine.execute(next);
    }
  }

  @Benchmark
  public Object update() {
    return engine.execute(next);
  }
}
