package io.snbkit.report.page;

import java.util.List;

/** Draws the spread of several operations' times, one below the other, on a logarithmic axis. */
public final class RangePlot {
  /** One operation's times. Their unit should keep them above 1, where the axis starts. */
  public record Range(String name, double min, double p50, double p99, double max) {}

  private RangePlot() {}

  public static Plot of(String caption, String axisTitle, List<Range> ranges) {
    Axis time =
        Axis.logarithmic(
            ranges.stream().mapToDouble(Range::min).min().orElse(1),
            ranges.stream().mapToDouble(Range::max).max().orElse(1),
            Plot.LEFT,
            Plot.RIGHT);
    Plot plot = Plot.ofRows(caption, ranges.size(), time, axisTitle);
    for (int i = 0; i < ranges.size(); i++) {
      Range own = ranges.get(i);
      double y = plot.row(i, own.name);
      plot.line(time.at(own.min), y, time.at(own.max), y, "range");
      plot.line(time.at(own.p50), y, time.at(own.p99), y, "tail");
      plot.line(time.at(own.p50), y, time.at(own.p50), y, "dot");
    }
    plot.legend("range", "Minimum to maximum");
    plot.legend("tail", "Median to p99");
    plot.legend("dot", "Median");
    return plot;
  }
}
