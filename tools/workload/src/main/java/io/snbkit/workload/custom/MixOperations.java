package io.snbkit.workload.custom;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.updates.VertexKey;
import io.snbkit.driver.formats.mix.KeyDistribution;
import io.snbkit.driver.formats.results.ResultsLog;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.workload.CustomMix;
import java.nio.file.Path;
import java.time.Instant;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The operations of one run of a custom mix. They are numbered from 0, through the warm-up and the
 * measurement, and a simulated millisecond passes from each position to the next.
 */
public final class MixOperations implements AutoCloseable {
  private static final int UPDATES_PER_STEP = 4096;
  private static final String STEP = "Planning, operations";

  private final Dataset dataset;
  private final CustomMix mix;
  private final KeyDistribution distribution;
  private final long total;
  private final Progress progress;
  private final GraphKeys keys;
  private final Map<OperationType, List<Operation<?>>> parameters =
      new EnumMap<>(OperationType.class);
  private @Nullable UpdateMaker updates;
  private long origin = UpdateMaker.WITHOUT_STREAMS.toEpochMilli();

  public MixOperations(
      Dataset dataset, CustomMix mix, KeyDistribution distribution, long total, Progress progress) {
    this.dataset = dataset;
    this.mix = mix;
    this.distribution = distribution;
    this.total = total;
    this.progress = progress;
    keys = new GraphKeys(dataset, progress);
  }

  /** Reads all that the operations are made from, and keeps the keys in the scratch folder. */
  public void load(Path scratch) {
    Set<OperationType> writes = EnumSet.noneOf(OperationType.class);
    for (OperationType type : mix.shares().keySet()) {
      if (type.kind() == OperationType.Kind.UPDATE) {
        writes.add(type);
      } else if (type.compareTo(OperationType.IC13) < 0) {
        // IC13 and IC14 have no parameters but their two persons.
        parameters.put(type, dataset.parameters(type));
      }
    }
    keys.read(mix.shares().keySet(), followsLatest(), scratch);
    if (!writes.isEmpty()) {
      updates = new UpdateMaker(dataset, writes, total, keys, chooser(), followsLatest());
      origin = Math.max(ResultsLog.EARLIEST_TIME, updates.firstFreeTime());
    }
  }

  private boolean followsLatest() {
    return distribution == KeyDistribution.LATEST;
  }

  private KeyChooser chooser() {
    return new KeyChooser(distribution, mix.seed(), total);
  }

  /** Returns the simulated time of a position, in epoch milliseconds. */
  public long timeOf(long position) {
    return origin + position;
  }

  /** Returns the types of a phase's reads. */
  public TypeSequence readTypes(long first, long end) {
    return new TypeSequence(mix.shares(), mix.seed(), first, end, false);
  }

  /** Returns a maker for one thread. */
  public ReadMaker newReadMaker() {
    return new ReadMaker(keys, chooser(), parameters);
  }

  /**
   * Makes the updates of the next phase, and returns their number.
   *
   * @throws InvalidArgumentException if the graph has no room for so many
   */
  public long makeUpdates(long first, long end, Consumer<ScheduledUpdate> sink) {
    if (updates == null) {
      return 0;
    }
    long count = 0;
    TypeSequence types = new TypeSequence(mix.shares(), mix.seed(), first, end, true);
    for (; types.position() != TypeSequence.END; types.advance()) {
      Instant date = Instant.ofEpochMilli(timeOf(types.position()));
      sink.accept(
          updates.next(types.type(), types.position(), date).orElseThrow(() -> full(types)));
      if (count++ % UPDATES_PER_STEP == 0) {
        Futures.requireNotInterrupted();
        progress.update(STEP, types.position(), end);
      }
    }
    progress.update(STEP, end, end);
    return count;
  }

  /** The last few free edges are found by luck, so the number that it offers leaves a margin. */
  private InvalidArgumentException full(TypeSequence types) {
    return new InvalidArgumentException(
        "%s has too few pairs left for so many %s without a duplicate; %s operations of this mix are possible, warm-up included, and not %s; ask for fewer, lower that share, or use a larger data set"
            .formatted(dataset.folder(), types.type(), types.position() * 9 / 10, total));
  }

  /** Lets the reads ask for a vertex that the backend has acknowledged. */
  public void acknowledge(VertexKey added) {
    if (followsLatest()) {
      keys.table(added.kind()).acknowledge(added.id());
    }
  }

  @Override
  public void close() {
    keys.close();
  }
}
