package io.snbkit.audit.internal.tuning;

import io.snbkit.dataset.Progress;
import io.snbkit.dataset.internal.UpdateStreams;
import io.snbkit.report.internal.Figures;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.Update;
import io.snbkit.workload.internal.AuditLimits;
import io.snbkit.workload.internal.Cutter;
import io.snbkit.workload.internal.DriverKeys;
import io.snbkit.workload.internal.DriverProperties;
import io.snbkit.workload.internal.DriverRun;
import io.snbkit.workload.internal.Mix;
import io.snbkit.workload.internal.MixDepartures;
import io.snbkit.workload.internal.Settings;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The counts that make a run last as long as is wanted.
 *
 * @param firstUpdates those that the run begins with
 * @param smallestRatio if the updates run out, the smallest ratio at which they would not
 * @param departures how the run is not the benchmark's mix
 */
public record RunPlan(
    double ratio,
    Cutter.Slice warmup,
    Cutter.Slice measured,
    List<Update> firstUpdates,
    OptionalDouble smallestRatio,
    List<String> departures) {
  private static final int FIRST_UPDATES = 200;
  private static final double MOST_OPERATIONS = 1e10;
  private static final Duration MARGIN = Duration.ofSeconds(10);
  private static final MathContext RATIO_DIGITS = new MathContext(3, RoundingMode.UP);

  /** Reads the streams as far as the run goes. */
  public static RunPlan of(DriverProperties keys, double ratio, Span span, Progress progress) {
    if (!(ratio > 0 && Double.isFinite(ratio))) {
      throw new InvalidArgumentException(
          "the time compression ratio is %s; give more than 0, such as 0.001".formatted(ratio));
    }
    Mix mix = DriverRun.checkedMix(keys);
    Settings settings = DriverRun.settings(keys);
    long skip = settings.skip;
    boolean endless = mix.streams().isEmpty();
    if (endless && perSecond(mix, ratio) * span.total().toSeconds() > MOST_OPERATIONS) {
      throw new InvalidArgumentException(
          "that would be over 10 billion operations; raise the ratio, or shorten the run");
    }
    List<Update> first = new ArrayList<>();
    Consumer<UpdateStreams.Row> keep =
        row -> {
          if (first.size() < FIRST_UPDATES) {
            first.add(row.scheduled().update());
          }
        };
    try (Cutter cutter = new Cutter(mix, progress)) {
      BooleanSupplier lasts = () -> endless || cutter.hasUpdatesLeft();
      cutter.cutWhile(() -> cutter.counted() < skip && lasts.getAsBoolean(), row -> {});
      long start = cutter.nextTime();
      Function<Duration, Cutter.Slice> upTo =
          time ->
              cutter.cutWhile(
                  () ->
                      (cutter.nextTime() - start) * ratio < time.toMillis() && lasts.getAsBoolean(),
                  keep);
      Cutter.Slice warmup = upTo.apply(span.warmup());
      Cutter.Slice measured = upTo.apply(span.total());
      List<String> departures = new ArrayList<>(MixDepartures.changedSettings(settings));
      MixDepartures.unmeasured(mix.enabled(), MixDepartures.typesIn(measured))
          .ifPresent(departures::add);
      if (lasts.getAsBoolean()) {
        return new RunPlan(ratio, warmup, measured, first, OptionalDouble.empty(), departures);
      }
      long last = (measured.total() > 0 ? measured : warmup).lastTime();
      if (last <= start) {
        throw new InvalidArgumentException(
            "the streams hold no updates to spread over the run; check updates_dir and skip");
      }
      double smallest = rounded(1.001 * span.total().toMillis() / (last - start));
      return new RunPlan(ratio, warmup, measured, first, OptionalDouble.of(smallest), departures);
    }
  }

  /** The operations a second that a ratio asks for, on average. */
  static double perSecond(Mix mix, double ratio) {
    return 1000 * mix.operationsPerUpdate() / mix.updateInterleave() / ratio;
  }

  /** Up, to three digits. */
  static double rounded(double ratio) {
    return BigDecimal.valueOf(ratio).round(MathContext.DECIMAL32).round(RATIO_DIGITS).doubleValue();
  }

  /** Refuses a plan that the driver could not follow. */
  public RunPlan requireSound(Span span) {
    if (smallestRatio.isPresent()) {
      throw new InvalidArgumentException(
          "at the ratio %s the updates last only %s of the %s; give a ratio of %s or more, shorten the run, or use a larger data set"
              .formatted(
                  Figures.plain(ratio),
                  Figures.duration(warmup.at(ratio).plus(measured.at(ratio))),
                  Figures.duration(span.total()),
                  Figures.plain(smallestRatio.getAsDouble())));
    }
    if (measured.total() == 0) {
      throw new InvalidArgumentException(
          "at the ratio %s no operation falls into the window; lower the ratio"
              .formatted(Figures.plain(ratio)));
    }
    return this;
  }

  /** The properties, made into this benchmark. */
  public DriverProperties applyTo(DriverProperties keys) {
    return keys.with(DriverKeys.MODE, DriverKeys.BENCHMARK)
        .with(DriverKeys.FLAT_OUT, false)
        .with(DriverKeys.RATIO, Figures.plain(ratio))
        .with(DriverKeys.WARMUP, warmup.total())
        .with(DriverKeys.OPERATIONS, measured.total());
  }

  /** How the plan falls short of what an audit asks. */
  public List<String> warnings(Span span) {
    List<String> warnings = new ArrayList<>(departures);
    if (!AuditLimits.isWarmup(span.warmup()) || !AuditLimits.isWindow(span.window())) {
      warnings.add("an audit needs a warm-up of 30 to 35 min and a window of 2 h to 2 h 15 min");
    } else if (!fits(AuditLimits::isWarmup, span.warmup())
        || !fits(AuditLimits::isWindow, span.window())) {
      warnings.add(
          "a run can end a moment early or late, and would then miss the audit's limits; stay a"
              + " minute inside them");
    }
    if (ratio < AuditLimits.SMALLEST_RATIO) {
      warnings.add("an audit needs a ratio of 0.001 or more, and so a larger scale factor");
    }
    return warnings;
  }

  private static boolean fits(Predicate<Duration> limits, Duration time) {
    return limits.test(time.minus(MARGIN)) && limits.test(time.plus(MARGIN));
  }
}
