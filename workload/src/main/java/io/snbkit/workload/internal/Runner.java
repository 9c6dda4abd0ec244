package io.snbkit.workload.internal;

import io.snbkit.dataset.Progress;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.internal.TextFiles;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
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
import java.util.function.Supplier;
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
  private Optional<SnbException> stoppedBy = Optional.empty();
  private boolean interrupted;

  private Runner(Mix mix, Settings settings, List<Spool> spools, Progress progress) {
    this.mix = mix;
    this.settings = settings;
    this.spools = spools;
    this.progress = progress;
    plan = Plan.of(mix, settings, spools, progress);
    readers = new Readers(mix);
    readers.skip(plan.skipped().complexReads());
  }

  public static WorkloadResult run(
      Mix mix, Settings settings, Backend backend, Path folder, Progress progress) {
    TextFiles.createFolder(folder);
    List<Spool> spools = new ArrayList<>();
    try {
      mix.streams().forEach(unused -> spools.add(new Spool(folder)));
      return new Runner(mix, settings, spools, progress).phases(backend, folder);
    } finally {
      spools.forEach(Spool::close);
    }
  }

  private WorkloadResult phases(Backend backend, Path folder) {
    ResultFiles warmup = ResultFiles.warmup(folder);
    ResultFiles measured = ResultFiles.measured(folder);
    warmup.clear();
    measured.clear();
    try {
      if (plan.warmup().total() > 0) {
        phase("Warming up", plan.warmup(), backend, warmup);
      }
      return result(phase("Running", plan.measured(), backend, measured));
    } finally {
      // Only now, since an interrupted thread cannot write files.
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** After a warm-up that was stopped, this writes the files of an empty run. */
  private Measurements phase(String step, Plan.Slice slice, Backend backend, ResultFiles files) {
    interrupted |= Thread.interrupted();
    files.writeConfiguration(mix, settings, plan);
    Measurements measurements = new Measurements(files.log());
    try (measurements) {
      if (stoppedBy.isEmpty() && !interrupted) {
        Crew crew = crew(slice, backend, measurements);
        crew.start();
        follow(crew, step, slice.total(), measurements);
        stoppedBy = crew.failure();
      }
    }
    interrupted |= Thread.interrupted();
    files.writeSummaries(measurements, settings.timeCompressionRatio.isPresent());
    return measurements;
  }

  private Crew crew(Plan.Slice slice, Backend backend, Measurements measurements) {
    Crew crew =
        new Crew(
            backend, measurements::newListener, settings.timeCompressionRatio, slice.firstTime());
    readers.allow(slice.complexReads());
    crew.add("reader", settings.readers, () -> readers.work(crew));
    List<Supplier<@Nullable ScheduledUpdate>> streams = new ArrayList<>();
    for (int i = 0; i < spools.size(); i++) {
      streams.add(spools.get(i).take(slice.updates().get(i)));
    }
    if (settings.writers.isPresent() || plan.crossesFiles()) {
      crew.add("writer", writers(), new PooledWriters(crew, Spool.merged(streams))::work);
    } else {
      FileWriters writers = new FileWriters(crew);
      for (int i = 0; i < streams.size(); i++) {
        writers.add(mix.streams().get(i), streams.get(i));
      }
    }
    return crew;
  }

  private int writers() {
    return settings.writers.orElse(mix.streams().size());
  }

  private void follow(Crew crew, String step, long total, Measurements measurements) {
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
    } catch (InterruptedException e) {
      interrupted = true;
    } finally {
      crew.stop();
    }
    try {
      crew.endsWithin(STOP_PATIENCE);
    } catch (InterruptedException e) {
      interrupted = true;
    }
    progress.update(step, total, total);
  }

  private WorkloadResult result(Measurements measurements) {
    Map<OperationType, OperationResult> operations = new EnumMap<>(OperationType.class);
    measurements.timings.forEach((type, timings) -> operations.put(type, timings.result()));
    List<String> warnings = new ArrayList<>(plan.warnings());
    if (plan.crossesFiles() && settings.writers.isEmpty()) {
      warnings.add(
          "updates refer to rows of other stream files, which the LDBC driver would not wait for;"
              + " the writers were pooled instead");
    }
    Optional<SnbException> failure =
        interrupted ? Optional.of(new UnavailableException("the run was interrupted")) : stoppedBy;
    if (failure.isEmpty() && measurements.count() < 0.9 * plan.measured().total()) {
      warnings.add(
          "only %s of %s operations ran, since the reads returned too few ids for the short reads; check that the backend is loaded"
              .formatted(measurements.count(), plan.measured().total()));
    }
    return new WorkloadResult(
        mix.scaleFactor().label,
        settings.timeCompressionRatio,
        settings.readers,
        writers(),
        measurements.duration(),
        operations,
        warnings,
        failure);
  }
}
