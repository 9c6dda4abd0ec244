package io.snbkit.report;

import io.snbkit.report.page.Axis;
import io.snbkit.report.page.Plot;
import io.snbkit.results.json.SweepJson.Calls;
import io.snbkit.results.json.SweepJson.Point;
import io.snbkit.sdk.text.Display;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Draws the figures of sweeps against one number of threads. Each series has a panel, all panels
 * share their axes, and each value of the other number has a colour.
 */
final class SweepPlots {
  private static final int HEIGHT = 170;
  private static final int GAP = 30;
  private static final int MARGIN = 18;
  private static final int COLOURS = 8;
  private static final int LEGEND_ENTRY = 110;
  private static final int CHARACTER = 7;
  private static final int TICK_LABEL = 20;
  private static final int FAR = 8;

  /** The two numbers that a sweep varies. */
  enum Threads {
    READERS("reader"),
    WRITERS("writer");

    final String noun;

    Threads(String noun) {
      this.noun = noun;
    }

    int of(Point point) {
      return this == READERS ? point.readers() : point.writers();
    }

    Threads other() {
      return this == READERS ? WRITERS : READERS;
    }
  }

  /** One kind of line, with the class that its style adds to the colour. */
  private record Figure(Function<Point, Optional<Double>> value, String style) {}

  private final List<SweepSeries> series;
  final Threads threads;
  private final Optional<DiskComparison> disk;
  private final List<Integer> counts;
  private final List<Integer> others;

  SweepPlots(List<SweepSeries> series, Threads threads, Optional<DiskComparison> disk) {
    this.series = series;
    this.threads = threads;
    this.disk = disk;
    counts = values(threads::of);
    others = values(threads.other()::of);
  }

  private Stream<Point> points() {
    return series.stream().flatMap(one -> one.points().stream()).filter(Point::sound);
  }

  private List<Integer> values(ToIntFunction<Point> count) {
    return points().mapToInt(count).distinct().sorted().boxed().toList();
  }

  boolean varies() {
    return counts.size() > 1;
  }

  /** Returns the plots that have anything to show. */
  List<Plot> all() {
    boolean both = points().anyMatch(point -> point.reads() != null && point.updates() != null);
    return Stream.of(
            rate("Operations", Point::all, Optional.empty()).filter(plot -> both),
            rate("Reads", Point::reads, Optional.empty()),
            tail("Reads", Point::reads, Optional.empty()),
            rate("Updates", Point::updates, disk.map(DiskComparison::writesPerSecond)),
            tail("Updates", Point::updates, disk.map(DiskComparison::meanMicros)))
        .flatMap(Optional::stream)
        .toList();
  }

  private static Figure figure(
      Function<Point, @Nullable Calls> side,
      Function<Calls, @Nullable Double> value,
      String style) {
    return new Figure(point -> Optional.ofNullable(side.apply(point)).map(value), style);
  }

  private Optional<Plot> rate(
      String name, Function<Point, @Nullable Calls> side, Optional<Double> limit) {
    List<Figure> figures = List.of(figure(side, Calls::perSecond, ""));
    double most = Stream.concat(shown(figures), limit.stream()).reduce(1.0, Math::max);
    String line = limit.isPresent() ? "; the dashed line is the disk's synced writes" : "";
    // Beside a far quicker series, a linear axis would flatten the others at its foot.
    if (series.stream()
        .map(one -> peak(one, side))
        .anyMatch(peak -> peak > 0 && peak * FAR < most)) {
      Axis axis = logarithmic(figures, limit);
      return draw(name + " a second, on a logarithmic scale" + line, figures, axis, limit);
    }
    Axis axis = Axis.linear(most, true, Plot.TOP + HEIGHT, Plot.TOP);
    return draw(name + " a second" + line, figures, axis, limit);
  }

  private static double peak(SweepSeries one, Function<Point, @Nullable Calls> side) {
    return one.points().stream()
        .flatMap(point -> Stream.ofNullable(side.apply(point)))
        .mapToDouble(Calls::perSecond)
        .max()
        .orElse(0);
  }

  private Axis logarithmic(List<Figure> figures, Optional<Double> limit) {
    List<Double> all = Stream.concat(shown(figures), limit.stream()).toList();
    return Axis.logarithmic(
            all.stream().reduce(Math::min).orElse(1.0),
            all.stream().reduce(1.0, Math::max),
            Plot.TOP + HEIGHT,
            Plot.TOP)
        .subdivided();
  }

  private Optional<Plot> tail(
      String name, Function<Point, @Nullable Calls> side, Optional<Double> limit) {
    Figure rare = figure(side, Calls::p999Micros, " rare");
    List<Figure> figures = List.of(figure(side, Calls::p99Micros, ""), rare);
    String caption =
        name
            + ": p99 in microseconds"
            + (shown(List.of(rare)).findAny().isPresent() ? ", and p99.9 dotted" : "")
            + (limit.isPresent() ? "; the dashed line is the disk's mean synced write" : "");
    return draw(caption, figures, logarithmic(figures, limit), limit);
  }

  private Stream<Double> shown(List<Figure> figures) {
    return figures.stream().flatMap(one -> points().map(one.value).flatMap(Optional::stream));
  }

  private Optional<Plot> draw(
      String caption, List<Figure> figures, Axis values, Optional<Double> limit) {
    if (shown(figures).findAny().isEmpty()) {
      return Optional.empty();
    }
    boolean custom = series.stream().anyMatch(one -> one.sweep().hasCustomMix());
    Plot plot = new Plot(caption + (custom ? " (a custom mix, no SNB result)" : ""), HEIGHT);
    values
        .ticks()
        .forEach(tick -> plot.label(Plot.LEFT - 8, values.at(tick) + 4, "end", Axis.text(tick)));
    plot.label(Plot.LEFT - 8, plot.bottom + 20, "end", threads.noun + "s");
    double width = (Plot.RIGHT - Plot.LEFT - GAP * (series.size() - 1.0)) / series.size();
    for (int i = 0; i < series.size(); i++) {
      SweepSeries one = series.get(i);
      double left = Plot.LEFT + i * (width + GAP);
      double right = left + width;
      Axis x = Axis.counts(counts, left + MARGIN, right - MARGIN);
      values
          .ticks()
          .forEach(tick -> plot.line(left, values.at(tick), right, values.at(tick), "grid"));
      ticks(plot, x);
      plot.axisTitle(
          left + width / 2, Display.cut(one.label(), Math.max(2, (int) width / CHARACTER)));
      limit.ifPresent(own -> plot.line(left, values.at(own), right, values.at(own), "limit"));
      for (int other : others) {
        figures.forEach(figure -> curve(plot, one, other, figure, x, values));
      }
    }
    legend(plot);
    return Optional.of(plot);
  }

  private static void ticks(Plot plot, Axis x) {
    double labelled = Double.NEGATIVE_INFINITY;
    for (double tick : x.ticks()) {
      if (x.at(tick) - labelled >= TICK_LABEL) {
        labelled = x.at(tick);
        plot.verticalGrid(labelled, Axis.text(tick));
      }
    }
  }

  /** A point without the figure breaks the line, so that no value is drawn in its place. */
  private void curve(Plot plot, SweepSeries one, int other, Figure figure, Axis x, Axis y) {
    List<String> joined = new ArrayList<>();
    List<Point> own =
        one.points().stream()
            .filter(point -> point.sound() && threads.other().of(point) == other)
            .sorted(Comparator.comparingInt(threads::of))
            .toList();
    for (Point point : own) {
      Optional<String> place =
          figure.value.apply(point).map(value -> Plot.point(x.at(threads.of(point)), y.at(value)));
      if (place.isPresent()) {
        joined.add(place.get());
        plot.curve(List.of(place.get()), colour(other) + " mark" + figure.style);
      } else {
        plot.curve(joined, colour(other) + figure.style);
        joined.clear();
      }
    }
    plot.curve(joined, colour(other) + figure.style);
  }

  private String colour(int other) {
    return "series colour-" + others.indexOf(other) % COLOURS;
  }

  private void legend(Plot plot) {
    int entry = Math.min(LEGEND_ENTRY, (Plot.RIGHT - Plot.LEFT) / others.size());
    for (int other : others) {
      String noun = " " + threads.other().noun + (other == 1 ? "" : "s");
      boolean named = entry == LEGEND_ENTRY || other == others.get(others.size() - 1);
      plot.legend(colour(other), other + (named ? noun : ""), entry);
    }
  }
}
