package io.snbkit.workload.planning;

import io.snbkit.dataset.Progress;
import io.snbkit.driver.formats.mix.Mix;
import io.snbkit.driver.formats.mix.MixDepartures;
import io.snbkit.driver.formats.mix.RunSettings;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.DriverMode;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.driver.formats.properties.DriverRun;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.operation.OperationType;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Checks a run before the official driver starts. It reads files, and asks no backend. */
public final class DriverPreflight {
  private static final Duration PATIENCE = Duration.ofSeconds(10);
  private static final int OPERATIONS_PER_STEP = 4096;

  private DriverPreflight() {}

  /**
   * Returns how a benchmark would depart from the mix, as sentences for the user.
   *
   * @throws InvalidArgumentException if the mode is in doubt, or a benchmark would run nothing
   */
  public static List<String> check(DriverProperties keys, Progress progress) {
    DriverMode.requireStated(keys);
    // The driver itself refuses properties without a workload or a count, and has other workloads.
    if (!keys.mode().equals(DriverKeys.BENCHMARK)
        || !DriverKeys.WORKLOAD_CLASS.equals(keys.asMap().get(DriverKeys.WORKLOAD))
        || keys.text(DriverKeys.OPERATIONS).isEmpty()) {
      return List.of();
    }
    RunSettings settings = DriverRun.settings(keys);
    if (settings.operations.orElseThrow() == 0) {
      throw new InvalidArgumentException(
          keys.locate(DriverKeys.OPERATIONS) + " is 0, so nothing would run; raise it");
    }
    Mix mix = DriverRun.mix(keys);
    MixDepartures.requireScheduledOperation(mix);
    List<String> departures = new ArrayList<>(MixDepartures.changedSettings(settings));
    measuredTypes(mix, settings, progress)
        .flatMap(types -> MixDepartures.unmeasured(mix.enabled(), types))
        .ifPresent(departures::add);
    long asked = settings.skip + settings.warmup + settings.operations.orElseThrow();
    DriverRun.operationsUntilUpdatesEnd(keys, mix)
        .filter(lasted -> lasted < asked)
        .map(
            lasted ->
                "the updates run out at an estimated %s of the %s operations; lower the counts, which 'snbkit plan' works out"
                    .formatted(lasted, asked))
        .ifPresent(departures::add);
    return departures;
  }

  /** Walks the run until every type has come up. Returns nothing if that takes too long. */
  private static Optional<Set<OperationType>> measuredTypes(
      Mix mix, RunSettings settings, Progress progress) {
    long start = settings.skip + settings.warmup;
    long end = start + settings.operations.orElseThrow();
    Deadline deadline = Deadline.after(PATIENCE);
    Set<OperationType> types = EnumSet.noneOf(OperationType.class);
    try (PhasePlanner planner = new PhasePlanner(mix, Progress.NONE)) {
      planner.skip(start, () -> !deadline.hasPassed());
      if (planner.nextTime() == Long.MAX_VALUE) {
        throw MixDepartures.nothingToRun();
      }
      while (planner.counted() < end
          && planner.nextTime() != Long.MAX_VALUE
          && !types.containsAll(mix.enabled())) {
        if (deadline.hasPassed()) {
          return Optional.empty();
        }
        progress.update("Planning, operations", planner.counted(), Progress.UNKNOWN);
        long next = Math.min(end, planner.counted() + OPERATIONS_PER_STEP);
        types.addAll(MixDepartures.typesIn(planner.cutAt(next, () -> true).counts()));
      }
      return Optional.of(types);
    } finally {
      progress.update("Planning, operations", end, end);
    }
  }
}
