package io.snbkit.report;

import io.snbkit.report.page.Axis;
import io.snbkit.report.page.Plot;
import io.snbkit.report.page.Section;
import io.snbkit.report.page.Section.Cell;
import io.snbkit.report.page.Section.Table;
import io.snbkit.results.json.FaultJson;
import io.snbkit.results.json.TimelineJson;
import io.snbkit.results.json.TimelineJson.Counts;
import io.snbkit.sdk.text.Display;
import io.snbkit.sdk.text.Figures;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws each node's transactions over time, with the faults behind them, all on the same axes. */
final class FaultPlots {
  private static final int HEIGHT = 120;
  // This is a generous width for a letter of a label.
  private static final int LETTER = 7;

  private final TimelineJson timeline;
  private final List<FaultJson> faults;
  private final double seconds;
  private final Axis time;
  private final Axis rate;

  private FaultPlots(TimelineJson timeline, List<FaultJson> faults) {
    this.timeline = timeline;
    this.faults = faults;
    seconds = series(timeline).mapToInt(List::size).max().orElse(0) * timeline.intervalSeconds();
    int most = series(timeline).flatMap(List::stream).reduce(1, Math::max);
    time = Axis.linear(seconds, false, Plot.LEFT, Plot.RIGHT);
    rate = Axis.linear(most / timeline.intervalSeconds(), true, Plot.TOP + HEIGHT, Plot.TOP);
  }

  private static Stream<List<Integer>> series(TimelineJson timeline) {
    return timeline.nodes().stream()
        .flatMap(node -> Stream.of(node.committed(), node.aborted(), node.failed()));
  }

  /** Adds the plots, and tables that say the same to a reader who cannot see them. */
  static void addTo(Section section, TimelineJson timeline, List<FaultJson> faults) {
    if (timeline.intervalSeconds() > 0 && series(timeline).anyMatch(counts -> !counts.isEmpty())) {
      FaultPlots plots = new FaultPlots(timeline, faults);
      timeline.nodes().forEach(node -> section.plot(plots.plot(node)));
    }
    Table injected = section.table("Fault", "Node", "From, s", "To, s", "Effect");
    for (FaultJson fault : faults) {
      String effect = Objects.toString(fault.effect(), "");
      injected.row(
          Cell.judged(fault.kind(), "name"),
          String.join(", ", fault.nodes()),
          Cell.decimal(fault.start(), 2),
          Cell.decimal(fault.end(), 2),
          effect.isEmpty() ? "none was seen" : effect);
    }
    Table totals = section.table("Node", "Committed", "Aborted", "Failed or unknown");
    for (Counts node : timeline.nodes()) {
      totals.row(node.node(), sum(node.committed()), sum(node.aborted()), sum(node.failed()));
    }
  }

  private static long sum(List<Integer> counts) {
    return counts.stream().mapToLong(Integer::longValue).sum();
  }

  private Plot plot(Counts node) {
    String caption =
        "Transactions a second on %s, in intervals of %s s"
            .formatted(Display.cut(node.node()), Figures.plain(timeline.intervalSeconds()));
    Plot plot = new Plot(caption, HEIGHT);
    faults.forEach(fault -> band(plot, fault, fault.nodes().contains(node.node())));
    time.ticks().forEach(tick -> plot.verticalGrid(time.at(tick), Axis.text(tick)));
    rate.ticks().forEach(tick -> plot.horizontalGrid(rate.at(tick), Axis.text(tick)));
    plot.axisTitle("Seconds into the history");
    curve(plot, node.committed(), "first", "Committed");
    curve(plot, node.aborted(), "second", "Aborted");
    curve(plot, node.failed(), "failed", "Failed or unknown");
    if (!faults.isEmpty()) {
      plot.legend("fault swatch", "A fault of this node");
    }
    return plot;
  }

  /** A fault of another node is paler. A label that would not fit is left to the table. */
  private void band(Plot plot, FaultJson fault, boolean own) {
    double left = time.at(Math.max(0, Math.min(seconds, fault.start())));
    double right = Math.max(left + 1, time.at(Math.min(seconds, fault.end())));
    plot.band(left, right, own ? "fault" : "elsewhere");
    Stream.of(fault.kind() + " " + String.join(", ", fault.nodes()), own ? fault.kind() : "")
        .filter(text -> !text.isEmpty() && text.length() * LETTER <= right - left)
        .findFirst()
        .ifPresent(text -> plot.label((left + right) / 2, Plot.TOP + 14, "middle", text));
  }

  private void curve(Plot plot, List<Integer> counts, String style, String name) {
    double interval = timeline.intervalSeconds();
    plot.curve(
        IntStream.range(0, counts.size())
            .mapToObj(
                i -> Plot.point(time.at((i + 0.5) * interval), rate.at(counts.get(i) / interval)))
            .toList(),
        style);
    plot.legend(style, name);
  }
}
