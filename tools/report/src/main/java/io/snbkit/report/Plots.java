package io.snbkit.report;

import io.snbkit.driver.formats.mix.AuditLimits;
import io.snbkit.driver.formats.results.Phase;
import io.snbkit.driver.formats.results.Timeline;
import io.snbkit.report.page.Axis;
import io.snbkit.report.page.Plot;
import io.snbkit.report.page.RangePlot;
import io.snbkit.results.Distribution;
import io.snbkit.results.OperationTimes;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.Figures;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The drawings of a measurement. */
final class Plots {
  private static final int HEIGHT = 170;
  private static final int MINUTES_SHOWN_AS_SECONDS = 10;

  private final Phase phase;
  private final NavigableMap<Long, Timeline.Interval> intervals;
  private final long unitMillis;
  private final Axis time;

  Plots(Phase phase) {
    this.phase = phase;
    intervals = phase.timeline().intervals();
    unitMillis = phase.duration().toMinutes() < MINUTES_SHOWN_AS_SECONDS ? 1000 : 60_000;
    time =
        Axis.linear(
            (double) phase.duration().toMillis() / unitMillis, false, Plot.LEFT, Plot.RIGHT);
  }

  Plot throughput() {
    Map<Long, Double> rates = new TreeMap<>();
    intervals.forEach(
        (start, interval) -> {
          // The first and last intervals reach beyond the run, and a sliver gives no useful rate.
          long inside = clamped(start + length()) - clamped(start);
          if (2 * inside >= length() || intervals.size() <= 2) {
            rates.put(start, interval.count() * 1000.0 / Math.max(1, inside));
          }
        });
    double most = rates.values().stream().reduce(phase.throughput(), Math::max);
    Axis rate = Axis.linear(most, true, Plot.TOP + HEIGHT, Plot.TOP);
    Plot plot = overTime("Throughput: operations started a second", rate);
    limitLine(plot, rate.at(phase.throughput()));
    curve(plot, rates, rate, "first");
    plot.legend("first", "In " + Figures.duration(Duration.ofMillis(length())));
    plot.legend("limit", "The whole run");
    return plot;
  }

  Plot delay() {
    Map<Long, Double> reads = delays(OperationType.Kind.COMPLEX_READ);
    Map<Long, Double> updates = delays(OperationType.Kind.UPDATE);
    double most =
        Stream.concat(reads.values().stream(), updates.values().stream())
            .reduce(2.0 * AuditLimits.LATE_MILLIS, Math::max);
    Axis millis = Axis.logarithmic(1, most, Plot.TOP + HEIGHT, Plot.TOP);
    Plot plot = overTime("Delay: the longest wait for a start, in milliseconds", millis);
    limitLine(plot, millis.at(AuditLimits.LATE_MILLIS));
    curve(plot, reads, millis, "first");
    curve(plot, updates, millis, "second");
    plot.legend("first", "Complex reads");
    plot.legend("second", "Updates");
    plot.legend("limit", "Late from 1 s");
    return plot;
  }

  private Map<Long, Double> delays(OperationType.Kind kind) {
    Map<Long, Double> delays = new TreeMap<>();
    intervals.forEach(
        (start, interval) -> {
          if (interval.count(kind) > 0) {
            delays.put(start, (double) interval.longestDelayMillis(kind));
          }
        });
    return delays;
  }

  /** Tells whether the times have each figure that {@link #latency} draws. */
  static boolean canDraw(Distribution times) {
    return !Double.isNaN(times.min() + times.p50() + times.p99() + times.max());
  }

  Plot latency() {
    List<RangePlot.Range> ranges = new ArrayList<>();
    for (Map.Entry<OperationType, OperationTimes> entry : phase.operations().entrySet()) {
      Distribution own = entry.getValue().service();
      ranges.add(
          new RangePlot.Range(entry.getKey().name(), own.min(), own.p50(), own.p99(), own.max()));
    }
    return RangePlot.of("Latency of each operation", "Microseconds in the call", ranges);
  }

  private Plot overTime(String caption, Axis values) {
    Plot plot = new Plot(caption, HEIGHT);
    time.ticks().forEach(tick -> plot.verticalGrid(time.at(tick), Axis.text(tick)));
    values.ticks().forEach(tick -> plot.horizontalGrid(values.at(tick), Axis.text(tick)));
    plot.axisTitle((unitMillis == 1000 ? "Seconds" : "Minutes") + " into the measurement");
    return plot;
  }

  private static void limitLine(Plot plot, double y) {
    plot.line(Plot.LEFT, y, Plot.RIGHT, y, "limit");
  }

  private void curve(Plot plot, Map<Long, Double> values, Axis axis, String style) {
    List<String> points = new ArrayList<>();
    values.forEach(
        (start, value) -> {
          double middle = (clamped(start) + clamped(start + length())) / 2.0;
          points.add(Plot.point(time.at(middle / unitMillis), axis.at(value)));
        });
    plot.curve(points, style);
  }

  private long length() {
    return phase.timeline().intervalMillis();
  }

  /** Returns the milliseconds since the run's start, limited to the run's duration. */
  private long clamped(long epochMillis) {
    return Math.max(
        0, Math.min(phase.duration().toMillis(), epochMillis - phase.start().toEpochMilli()));
  }
}
