package io.snbkit.benchmarks.jmh;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.embedded.EmbeddedBackend;
import io.snbkit.files.ScratchFolder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.operation.Update;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The data set of {@code -p data=DIR}, or else the sample. */
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class LoadedData {
  private static final String SAMPLE = "sample";

  @Param(SAMPLE)
  public String data = SAMPLE;

  Path folder;
  private ScratchFolder scratch;

  @Setup
  public void find() throws IOException {
    scratch = new ScratchFolder();
    folder = data.equals(SAMPLE) ? scratch.path : Path.of(data);
    if (data.equals(SAMPLE)) {
      Generator.SAMPLE.write(folder, Progress.NONE);
    }
  }

  /** Loads a fresh backend in memory. */
  Backend engine() {
    return EmbeddedBackend.load(Dataset.open(folder), Semantics.AUDIT, Progress.NONE);
  }

  List<Update> updates() {
    try (Stream<ScheduledUpdate> updates = Dataset.open(folder).updates()) {
      return updates.map(ScheduledUpdate::update).toList();
    }
  }

  @TearDown
  public void delete() throws IOException {
    scratch.close();
  }
}
