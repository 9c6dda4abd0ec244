package io.snbkit.workload.runner;

import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.driver.formats.mix.RunSettings;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.Figures;
import io.snbkit.workload.CustomMix;
import io.snbkit.workload.PhaseCount;
import io.snbkit.workload.custom.MixChoice;
import io.snbkit.workload.custom.MixOperations;
import io.snbkit.workload.custom.ReadMaker;
import io.snbkit.workload.custom.TypeSequence;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A custom mix. Its updates are made before the run, so that one which is impossible is refused in
 * time. Its reads are made as they are sent, so that they can follow what has been acknowledged.
 */
final class CustomPlan implements RunPlan {
  private static final int DEFAULT_WRITERS = 4;

  private final Dataset dataset;
  private final RunSettings settings;
  private final CustomMix mix;
  private final long total;
  private @Nullable MixOperations operations;
  private @Nullable UpdateSpool spool;
  private long warmupUpdates;
  private long measuredUpdates;

  CustomPlan(Dataset dataset, RunSettings settings) {
    this.dataset = dataset;
    this.settings = settings;
    mix = MixChoice.of(settings);
    total = settings.warmup + settings.operations.orElse(RunSettings.DEFAULT_OPERATIONS);
  }

  @Override
  public Set<OperationType> types() {
    return mix.shares().keySet();
  }

  /** The check rests on the short reads, so it has them even if the mix does not. */
  @Override
  public Set<OperationType> typesForTheCheck() {
    Set<OperationType> types = EnumSet.copyOf(OperationType.Kind.SHORT_READ.types());
    types.retainAll(settings.enabled);
    types.addAll(types());
    return types;
  }

  @Override
  public OptionalDouble ratio() {
    return mix.rate().stream().map(perSecond -> 1000 / perSecond).findFirst();
  }

  @Override
  public int readers() {
    return types().stream().allMatch(CustomPlan::isUpdate) ? 0 : settings.readers;
  }

  @Override
  public int writers() {
    return types().stream().anyMatch(CustomPlan::isUpdate)
        ? settings.writers.orElse(DEFAULT_WRITERS)
        : 0;
  }

  private static boolean isUpdate(OperationType type) {
    return type.kind() == OperationType.Kind.UPDATE;
  }

  @Override
  public String scaleFactor() {
    return "";
  }

  @Override
  public Optional<CustomMix> customMix() {
    return Optional.of(mix);
  }

  @Override
  public void prepare(Path scratch, Progress progress) {
    operations = new MixOperations(dataset, mix, MixChoice.keys(settings), total, progress);
    operations.load(scratch);
    spool = new UpdateSpool(scratch);
    warmupUpdates = operations.makeUpdates(0, settings.warmup, spool::add);
    measuredUpdates = operations.makeUpdates(settings.warmup, total, spool::add);
    spool.rewind();
  }

  @Override
  public PlannedWork warmup() {
    return phase(0, settings.warmup, warmupUpdates);
  }

  @Override
  public PlannedWork measured() {
    return phase(settings.warmup, total, measuredUpdates);
  }

  private PlannedWork phase(long first, long end, long updates) {
    MixOperations source = requireNonNull(operations);
    return new PlannedWork(
        end - first,
        source.timeOf(first),
        workers -> {
          TypeSequence reads = source.readTypes(first, end);
          Lockstep pace =
              new Lockstep(workers, reads.position(), updates == 0 ? TypeSequence.END : first);
          workers.add("reader", readers(), () -> read(source, reads, pace, workers));
          Supplier<@Nullable ScheduledUpdate> rows = requireNonNull(spool).take(updates);
          PooledWriters pool =
              new PooledWriters(
                  workers, () -> inStep(rows.get(), source, pace), source::acknowledge);
          workers.add("writer", writers(), pool::work);
        });
  }

  private static @Nullable ScheduledUpdate inStep(
      @Nullable ScheduledUpdate row, MixOperations source, Lockstep pace) {
    long position =
        row == null ? TypeSequence.END : row.dueTime().toEpochMilli() - source.timeOf(0);
    return pace.updates.reach(position) ? row : null;
  }

  private static void read(
      MixOperations source, TypeSequence reads, Lockstep pace, WorkerGroup workers) {
    ReadMaker maker = source.newReadMaker();
    while (true) {
      long position;
      OperationType type;
      synchronized (reads) {
        position = reads.position();
        if (!pace.reads.reach(position)) {
          return;
        }
        type = reads.type();
        reads.advance();
      }
      long time = source.timeOf(position);
      long due = workers.awaitDue(time);
      if (!workers.isStopped()) {
        workers.execute(maker.read(type, position), due, time);
      }
    }
  }

  @Override
  public PhaseCount countOfWarmup(long ran, boolean stopped) {
    return count("warm-up", settings.warmup, ran);
  }

  @Override
  public PhaseCount countOfMeasurement(long ran, boolean stopped) {
    return count("measurement", total - settings.warmup, ran);
  }

  private static PhaseCount count(String phase, long asked, long ran) {
    String reason = ran == asked ? "" : PlannedPhases.stoppedWith(asked - ran);
    return new PhaseCount(phase, asked, asked, ran, reason);
  }

  @Override
  public Map<String, Object> configuration() {
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put(DriverKeys.CUSTOM_MIX, mix.id());
    keys.put(DriverKeys.CUSTOM_MIX_DESCRIPTION, mix.description());
    keys.put(DriverKeys.SEED, mix.seed());
    mix.rate().ifPresent(rate -> keys.put(DriverKeys.RATE, Figures.plain(rate)));
    return keys;
  }

  @Override
  public List<String> warnings(Set<OperationType> types, long count, boolean stopped) {
    List<OperationType> absent = types().stream().filter(type -> !types.contains(type)).toList();
    return stopped || absent.isEmpty()
        ? List.of()
        : List.of(
            "the measurement has no %s, since it is too short for so small a share; raise the count of operations"
                .formatted(Figures.names(absent)));
  }

  @Override
  public void close() {
    if (spool != null) {
      spool.close();
    }
    if (operations != null) {
      operations.close();
    }
  }
}
