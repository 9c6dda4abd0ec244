package io.snbkit.workload.internal;

import io.snbkit.dataset.Progress;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.internal.TextFiles;
import io.snbkit.dataset.internal.UpdateMerge;
import io.snbkit.dataset.internal.check.Comparison;
import io.snbkit.dataset.internal.check.DatasetCheck;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.internal.Futures;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.workload.OperationResult;
import io.snbkit.workload.WorkloadResult;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Takes a run through its phases. */
public final class Runner {
  private static final Duration PROGRESS_INTERVAL = Duration.ofMillis(100);
  private static final Duration STOP_PATIENCE = Duration.ofSeconds(3);

  private final Mix mix;
  private final Settings settings;
  private final Plan plan;
  private final Progress progress;
  private final Readers readers;
  private final List<Spool> spools;
  private final List<String> warnings = new ArrayList<>();
  private Optional<SnbException> stoppedBy = Optional.empty();

  private Runner(Mix mix, Settings settings, List<Spool> spools, Progress progress) {
    this.mix = mix;
    this.settings = settings;
    this.spools = spools;
    this.progress = progress;
    plan = Plan.of(mix, settings, spools, progress);
    readers = new Readers(mix);
    readers.skip(plan.skipped().count(OperationType.Kind.COMPLEX_READ));
  }

  public static WorkloadResult run(
      Mix mix,
      Settings settings,
      DatasetCheck data,
      Backend backend,
      Path folder,
      Progress progress) {
    TextFiles.createFolder(folder);
    List<Spool> spools = new ArrayList<>();
    try {
      requireOperations(backend, mix);
      mix.streams().forEach(unused -> spools.add(new Spool(folder)));
      Runner runner = new Runner(mix, settings, spools, progress);
      Optional<SnbException> refusal = runner.checkDataset(data, backend);
      return refusal.isPresent()
          ? result(mix, settings, Duration.ZERO, Map.of(), List.of(), refusal)
          : runner.phases(backend, folder);
    } catch (UnavailableException | NotImplementedException e) {
      // No update has been sent, so the files of an earlier run stay.
      return result(mix, settings, Duration.ZERO, Map.of(), List.of(), Optional.of(e));
    } finally {
      spools.forEach(Spool::close);
    }
  }

  private static void requireOperations(Backend backend, Mix mix) {
    Set<OperationType> missing = new TreeSet<>(mix.enabled());
    missing.removeAll(backend.info().operations());
    if (!missing.isEmpty()) {
      throw new NotImplementedException(
          "the backend does not implement every operation; run with --without "
              + missing.stream().map(OperationType::name).collect(Collectors.joining(",")));
    }
  }

  /** Returns why the run cannot start, such as a backend that holds other data. */
  private Optional<SnbException> checkDataset(DatasetCheck data, Backend backend) {
    if (!settings.checksDataset) {
      return Optional.empty();
    }
    Comparison comparison = data.run(backend, mix.enabled(), progress);
    if (comparison.isEmpty()) {
      warnings.add(comparison.summary());
    }
    // A journal has taken an unanswered read for an outage, so no update may follow it.
    return comparison.refusal().map(SnbException.class::cast).or(comparison::unanswered);
  }

  private WorkloadResult phases(Backend backend, Path folder) {
    ResultFiles warmup = ResultFiles.warmup(folder);
    ResultFiles measured = ResultFiles.measured(folder);
    ResultFiles.setAsideEarlierRun(folder);
    if (plan.warmup().total() > 0) {
      phase("Warming up", plan.warmup(), backend, warmup);
    }
    return result(phase("Running", plan.measured(), backend, measured));
  }

  /** After a warm-up that was stopped, this writes the files of an empty run. */
  private Measurements phase(String step, Cutter.Slice slice, Backend backend, ResultFiles files) {
    files.writeConfiguration(mix, settings, plan, stoppedBy);
    Measurements measurements = new Measurements(files.log());
    try (measurements) {
      if (stoppedBy.isEmpty()) {
        Crew crew = crew(slice, backend, measurements);
        crew.start();
        stoppedBy = follow(crew, step, slice.total(), measurements);
      }
    }
    files.writeConfiguration(mix, settings, plan, stoppedBy);
    files.writeSummaries(measurements, settings.timeCompressionRatio.isPresent());
    return measurements;
  }

  private Crew crew(Cutter.Slice slice, Backend backend, Measurements measurements) {
    Crew crew =
        new Crew(
            backend, measurements::newListener, settings.timeCompressionRatio, slice.firstTime());
    readers.allow(slice.count(OperationType.Kind.COMPLEX_READ));
    crew.add("reader", settings.readers, () -> readers.work(crew));
    List<Supplier<@Nullable ScheduledUpdate>> streams = new ArrayList<>();
    for (int i = 0; i < spools.size(); i++) {
      streams.add(spools.get(i).take(slice.updates().get(i)));
    }
    if (settings.writers.isPresent() || plan.crossesFiles()) {
      crew.add(
          "writer",
          writers(mix, settings),
          new PooledWriters(crew, new UpdateMerge(streams)::nextUpdate)::work);
    } else {
      FileWriters writers = new FileWriters(crew);
      for (int i = 0; i < streams.size(); i++) {
        writers.add(mix.streams().get(i), streams.get(i));
      }
    }
    return crew;
  }

  private static int writers(Mix mix, Settings settings) {
    return settings.writers.orElse(mix.streams().size());
  }

  /** Returns what ended the phase early. */
  private Optional<SnbException> follow(
      Crew crew, String step, long total, Measurements measurements) {
    try {
      while (!crew.isStopped() && !crew.endsWithin(PROGRESS_INTERVAL)) {
        measurements.collect();
        long done = measurements.count();
        progress.update(
            "%s, %s a second, %s late"
                .formatted(
                    step,
                    Math.round(Timings.perSecond(done, measurements.duration())),
                    measurements.late()),
            done,
            total);
      }
      return crew.failure();
    } catch (InterruptedException e) {
      return Optional.of(Futures.interrupted(e));
    } finally {
      crew.stop(STOP_PATIENCE);
      progress.update(step, total, total);
    }
  }

  private WorkloadResult result(Measurements measurements) {
    Map<OperationType, OperationResult> operations = new EnumMap<>(OperationType.class);
    measurements.timings.forEach((type, timings) -> operations.put(type, timings.result()));
    warnings.addAll(plan.warnings());
    warnings.addAll(MixDepartures.changedSettings(settings));
    if (stoppedBy.isEmpty()) {
      MixDepartures.unmeasured(mix.enabled(), operations.keySet()).ifPresent(warnings::add);
    }
    if (plan.crossesFiles() && settings.writers.isEmpty()) {
      warnings.add(
          "updates refer to rows of other stream files, which the LDBC driver would not wait for;"
              + " the writers were pooled instead");
    }
    if (stoppedBy.isEmpty() && measurements.count() < 0.9 * plan.measured().total()) {
      warnings.add(
          "only %s of %s operations ran, since the reads returned too few ids for the short reads; check that the backend is loaded"
              .formatted(measurements.count(), plan.measured().total()));
    }
    return result(mix, settings, measurements.duration(), operations, warnings, stoppedBy);
  }

  private static WorkloadResult result(
      Mix mix,
      Settings settings,
      Duration duration,
      Map<OperationType, OperationResult> operations,
      List<String> warnings,
      Optional<SnbException> failure) {
    return new WorkloadResult(
        mix.scaleFactor().label,
        settings.timeCompressionRatio,
        settings.readers,
        writers(mix, settings),
        duration,
        operations,
        warnings,
        failure);
  }
}
