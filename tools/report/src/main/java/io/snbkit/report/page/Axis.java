package io.snbkit.report.page;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns values into positions between two ends, with round values to label. */
public record Axis(List<Double> ticks, DoubleUnaryOperator position) {
  private static final int MOST_STEPS = 6;
  private static final int MOST_SUBDIVIDED = 4;

  /** Starts at 0, and ends at {@code most} or, with {@code roundUp}, at the next round value. */
  public static Axis linear(double most, boolean roundUp, double from, double to) {
    double magnitude = Math.pow(10, Math.floor(Math.log10(most / MOST_STEPS)));
    double step =
        DoubleStream.of(1, 2, 5, 10)
            .map(multiple -> multiple * magnitude)
            .filter(candidate -> most / candidate <= MOST_STEPS)
            .findFirst()
            .orElse(most);
    int steps = (int) (roundUp ? Math.ceil(most / step) : Math.floor(most / step));
    double end = roundUp ? steps * step : most;
    return new Axis(
        IntStream.rangeClosed(0, steps).mapToObj(i -> i * step).toList(),
        value -> from + (to - from) * value / end);
  }

  /** Has a tick at each power of ten. A value below 1 lies at the start. */
  public static Axis logarithmic(double least, double most, double from, double to) {
    int first = (int) Math.floor(Math.log10(Math.max(1, least)));
    int last = Math.max(first + 1, (int) Math.ceil(Math.log10(Math.max(1, most))));
    return new Axis(
        IntStream.rangeClosed(first, last).mapToObj(power -> Math.pow(10, power)).toList(),
        value -> from + (to - from) * (Math.log10(Math.max(1, value)) - first) / (last - first));
  }

  /** Adds ticks at 2 and 5 times each power of ten, if a logarithmic axis has room for them. */
  public Axis subdivided() {
    double end = ticks.get(ticks.size() - 1);
    return ticks.size() > MOST_SUBDIVIDED
        ? this
        : new Axis(
            ticks.stream()
                .flatMap(power -> Stream.of(power, 2 * power, 5 * power))
                .filter(tick -> tick <= end)
                .toList(),
            position);
  }

  /** Has a tick at each of these ascending counts, and gives each doubling the same room. */
  public static Axis counts(List<Integer> counts, double from, double to) {
    DoubleUnaryOperator log = count -> Math.log(Math.max(0.5, count));
    double first = log.applyAsDouble(counts.get(0));
    double span = log.applyAsDouble(counts.get(counts.size() - 1)) - first;
    return new Axis(
        counts.stream().map(Integer::doubleValue).toList(),
        count ->
            from + (to - from) * (span == 0 ? 0.5 : (log.applyAsDouble(count) - first) / span));
  }

  public double at(double value) {
    return position.applyAsDouble(value);
  }

  public static String text(double tick) {
    return new DecimalFormat("#,##0.####", DecimalFormatSymbols.getInstance(Locale.ROOT))
        .format(tick);
  }
}
