package io.snbkit.audit.tuning;

import io.snbkit.dataset.Progress;
import io.snbkit.driver.formats.mix.AuditLimits;
import io.snbkit.driver.formats.mix.Mix;
import io.snbkit.driver.formats.mix.MixDepartures;
import io.snbkit.driver.formats.mix.RunSettings;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.driver.formats.properties.DriverRun;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.text.Figures;
import io.snbkit.workload.planning.PhasePlanner;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The counts that make a run last as long as is wanted.
 *
 * @param firstUpdates the updates that the run begins with
 * @param smallestRatio if the updates run out, the smallest ratio at which they would not
 * @param departures how the run is not the benchmark's mix
 */
public record RunPlan(
    double ratio,
    PhasePlanner.Slice warmup,
    PhasePlanner.Slice measured,
    List<Update> firstUpdates,
    OptionalDouble smallestRatio,
    List<String> departures) {
  private static final double MAX_OPERATIONS = 1e10;
  private static final Duration MARGIN = Duration.ofSeconds(10);
  private static final MathContext RATIO_DIGITS = new MathContext(3, RoundingMode.UP);

  /** Reads the streams as far as the run goes. */
  public static RunPlan of(
      DriverProperties keys, double ratio, RunDurations durations, Progress progress) {
    if (!(ratio > 0 && Double.isFinite(ratio))) {
      throw new InvalidArgumentException(
          "the time compression ratio is %s; give more than 0, such as 0.001".formatted(ratio));
    }
    Mix mix = DriverRun.checkedMix(keys);
    RunSettings settings = DriverRun.settings(keys);
    if (mix.streams().isEmpty()
        && perSecond(mix, ratio) * durations.total().toSeconds() > MAX_OPERATIONS) {
      throw new InvalidArgumentException(
          "that would be over 10 billion operations; raise the ratio, or shorten the run");
    }
    try (PhasePlanner planner = new PhasePlanner(mix, progress)) {
      planner.skip(settings.skip, () -> !planner.hasRunOutOfUpdates());
      long start = planner.nextTime();
      Function<Duration, PhasePlanner.Slice> upTo =
          time ->
              planner.cutWhile(
                  () ->
                      (planner.nextTime() - start) * ratio < time.toMillis()
                          && !planner.hasRunOutOfUpdates(),
                  row -> {});
      PhasePlanner.Slice warmup = upTo.apply(durations.warmup());
      PhasePlanner.Slice measured = upTo.apply(durations.total());
      List<String> departures = new ArrayList<>(MixDepartures.changedSettings(settings));
      MixDepartures.unmeasured(mix.enabled(), MixDepartures.typesIn(measured.counts()))
          .ifPresent(departures::add);
      List<Update> first = planner.firstUpdates();
      if (!planner.hasRunOutOfUpdates()) {
        return new RunPlan(ratio, warmup, measured, first, OptionalDouble.empty(), departures);
      }
      long last = (measured.total() > 0 ? measured : warmup).lastTime();
      if (last <= start) {
        throw new InvalidArgumentException(
            "the streams hold no updates to spread over the run; check updates_dir and skip");
      }
      double smallest = rounded(1.001 * durations.total().toMillis() / (last - start));
      return new RunPlan(ratio, warmup, measured, first, OptionalDouble.of(smallest), departures);
    }
  }

  /** Returns the operations a second that a ratio asks for, on average. */
  static double perSecond(Mix mix, double ratio) {
    return 1000 * mix.operationsPerUpdate() / mix.updateInterleave() / ratio;
  }

  /** Rounds a ratio up to three digits. */
  static double rounded(double ratio) {
    return BigDecimal.valueOf(ratio).round(MathContext.DECIMAL32).round(RATIO_DIGITS).doubleValue();
  }

  /** Refuses a plan that the driver could not follow. */
  public RunPlan requireSound(RunDurations durations) {
    if (smallestRatio.isPresent()) {
      throw new InvalidArgumentException(
          "at the ratio %s the updates last only %s of the %s; give a ratio of %s or more, shorten the run, or use a larger data set"
              .formatted(
                  Figures.plain(ratio),
                  Figures.duration(warmup.at(ratio).plus(measured.at(ratio))),
                  Figures.duration(durations.total()),
                  Figures.plain(smallestRatio.getAsDouble())));
    }
    if (measured.total() == 0) {
      throw new InvalidArgumentException(
          "at the ratio %s no operation falls into the window; lower the ratio"
              .formatted(Figures.plain(ratio)));
    }
    return this;
  }

  /** Returns the properties of a benchmark that follows this plan. */
  public DriverProperties applyTo(DriverProperties keys) {
    return keys.with(DriverKeys.MODE, DriverKeys.BENCHMARK)
        .with(DriverKeys.UNTHROTTLED, false)
        .with(DriverKeys.RATIO, Figures.plain(ratio))
        .with(DriverKeys.WARMUP, warmup.total())
        .with(DriverKeys.OPERATIONS, measured.total());
  }

  /** Says how the plan falls short of what an audit asks. */
  public List<String> warnings(RunDurations durations) {
    List<String> warnings = new ArrayList<>(departures);
    if (!AuditLimits.isWarmup(durations.warmup()) || !AuditLimits.isWindow(durations.window())) {
      warnings.add("an audit needs a warm-up of 30 to 35 min and a window of 2 h to 2 h 15 min");
    } else if (!staysWithin(AuditLimits::isWarmup, durations.warmup())
        || !staysWithin(AuditLimits::isWindow, durations.window())) {
      warnings.add(
          "a run can end a moment early or late, and would then miss the audit's limits; stay a"
              + " minute inside them");
    }
    if (ratio < AuditLimits.SMALLEST_RATIO) {
      warnings.add("an audit needs a ratio of 0.001 or more, and so a larger scale factor");
    }
    return warnings;
  }

  private static boolean staysWithin(Predicate<Duration> limits, Duration time) {
    return limits.test(time.minus(MARGIN)) && limits.test(time.plus(MARGIN));
  }
}
