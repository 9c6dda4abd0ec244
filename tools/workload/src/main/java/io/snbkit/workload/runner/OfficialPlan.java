package io.snbkit.workload.runner;

import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.Progress;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.conversion.StreamPartitioner;
import io.snbkit.dataset.streams.UpdateStreams;
import io.snbkit.driver.formats.mix.Mix;
import io.snbkit.driver.formats.mix.MixDepartures;
import io.snbkit.driver.formats.mix.RunSettings;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.PlayedStreams;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.workload.CustomMix;
import io.snbkit.workload.PhaseCount;
import io.snbkit.workload.planning.PhasePlanner;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The benchmark's mix, with the same complex reads and updates as the LDBC driver sends. */
final class OfficialPlan implements RunPlan {
  private final Mix mix;
  private final RunSettings settings;
  private final ReadWorkers readers;
  private final List<UpdateSpool> spools = new ArrayList<>();
  private @Nullable PlannedPhases phases;

  OfficialPlan(Mix mix, RunSettings settings) {
    this.mix = mix;
    this.settings = settings;
    readers = new ReadWorkers(mix);
  }

  @Override
  public Set<OperationType> types() {
    return mix.enabled();
  }

  @Override
  public Set<OperationType> typesForTheCheck() {
    return mix.enabled();
  }

  @Override
  public OptionalDouble ratio() {
    return settings.timeCompressionRatio;
  }

  @Override
  public int readers() {
    return settings.readers;
  }

  @Override
  public int writers() {
    return settings.writers.orElse(PlayedStreams.writeThreads(mix.streams()));
  }

  @Override
  public String scaleFactor() {
    return mix.scaleFactor().label;
  }

  @Override
  public Optional<CustomMix> customMix() {
    return Optional.empty();
  }

  @Override
  public void prepare(Path scratch, Progress progress) {
    mix.streams().forEach(unused -> spools.add(new UpdateSpool(scratch)));
    phases = PlannedPhases.of(mix, settings, spools, progress);
    readers.skip(phases.skipped().count(OperationType.Kind.COMPLEX_READ));
  }

  private PlannedPhases phases() {
    return requireNonNull(phases);
  }

  @Override
  public PlannedWork warmup() {
    return phase(phases().warmup());
  }

  @Override
  public PlannedWork measured() {
    return phase(phases().measured());
  }

  private PlannedWork phase(PhasePlanner.Slice slice) {
    return new PlannedWork(slice.total(), slice.firstTime(), workers -> addWork(workers, slice));
  }

  private void addWork(WorkerGroup workers, PhasePlanner.Slice slice) {
    readers.allow(slice.count(OperationType.Kind.COMPLEX_READ));
    workers.add("reader", settings.readers, () -> readers.work(workers));
    List<Supplier<@Nullable ScheduledUpdate>> streams = new ArrayList<>();
    for (int i = 0; i < spools.size(); i++) {
      streams.add(spools.get(i).take(slice.updates().get(i)));
    }
    if (settings.writers.isPresent() || phases().crossesFiles()) {
      workers.add(
          "writer", writers(), new PooledWriters(workers, UpdateStreams.merge(streams))::work);
    } else {
      PerFileWriters writers = new PerFileWriters(workers);
      for (int i = 0; i < streams.size(); i++) {
        writers.add(mix.streams().get(i), streams.get(i));
      }
    }
  }

  @Override
  public PhaseCount countOfWarmup(long ran, boolean stopped) {
    return phases().countOfWarmup(settings, ran, stopped);
  }

  @Override
  public PhaseCount countOfMeasurement(long ran, boolean stopped) {
    return phases().countOfMeasurement(settings, ran, stopped);
  }

  @Override
  public Map<String, Object> configuration() {
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put(DriverKeys.RATIO, settings.timeCompressionRatio.orElse(1));
    keys.put(DriverKeys.SCALE_FACTOR, mix.scaleFactor().label);
    keys.put(DriverKeys.INTERLEAVE, mix.updateInterleave());
    keys.put(DriverKeys.DISSIPATION, mix.dissipation());
    for (OperationType type : OperationType.Kind.COMPLEX_READ.types()) {
      keys.put(DriverKeys.frequency(type), mix.frequencies().get(type));
      keys.put(DriverKeys.interleave(type), mix.interleave(type));
    }
    return keys;
  }

  @Override
  public List<String> warnings(Set<OperationType> types, long count, boolean stopped) {
    List<String> warnings = new ArrayList<>(phases().warnings());
    warnings.addAll(MixDepartures.changedSettings(settings));
    if (!stopped) {
      MixDepartures.unmeasured(mix.enabled(), types).ifPresent(warnings::add);
    }
    if (phases().crossesFiles() && settings.writers.isEmpty()) {
      warnings.add(
          "updates refer to rows of other stream files, which the LDBC driver would not wait for;"
              + " the writers were pooled instead, and "
              + StreamPartitioner.COMMAND
              + " makes partitions that are safe");
    }
    if (!stopped) {
      MixDepartures.starvedShortReads(count, phases().measured().total()).ifPresent(warnings::add);
    }
    return warnings;
  }

  @Override
  public void close() {
    spools.forEach(UpdateSpool::close);
  }
}
