package io.snbkit.report.page;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A drawing as paths and labels, which a template turns into SVG. */
public final class Plot {
  public static final int WIDTH = 900;
  public static final int LEFT = 70;
  public static final int RIGHT = WIDTH - 25;
  public static final int TOP = 28;
  private static final int BELOW_THE_AXIS = 42;
  private static final int ROW = 17;
  private static final int LEGEND_ENTRY = 190;

  final String caption;
  final int width = WIDTH;
  final int height;
  public final int bottom;
  final List<Line> lines = new ArrayList<>();
  final List<Label> labels = new ArrayList<>();
  private int legendEntries;

  record Line(String path, String style) {}

  record Label(long x, long y, String anchor, String text) {}

  public Plot(String caption, int innerHeight) {
    this.caption = caption;
    bottom = TOP + innerHeight;
    height = bottom + BELOW_THE_AXIS;
  }

  /** Starts a plot that has one {@link #row} for each item, along a horizontal axis. */
  public static Plot ofRows(String caption, int rows, Axis axis, String axisTitle) {
    Plot plot = new Plot(caption, ROW * rows);
    axis.ticks().forEach(tick -> plot.verticalGrid(axis.at(tick), Axis.text(tick)));
    plot.axisTitle(axisTitle);
    return plot;
  }

  /** Labels a row, and returns the height of its middle. */
  public double row(int index, String name) {
    double y = TOP + ROW * (index + 0.5);
    label(LEFT - 8, y + 4, "end", name);
    return y;
  }

  public static String point(double x, double y) {
    return String.format(Locale.ROOT, "%.1f %.1f", x, y);
  }

  public void line(double x1, double y1, double x2, double y2, String style) {
    lines.add(new Line("M" + point(x1, y1) + "L" + point(x2, y2), style));
  }

  /** Joins the points. The first comes twice, so that a lone one shows. */
  public void curve(List<String> points, String style) {
    if (!points.isEmpty()) {
      lines.add(new Line("M" + points.get(0) + "L" + String.join(" ", points), style));
    }
  }

  /** Fills the whole height between two positions. */
  public void band(double left, double right, String style) {
    String corners = String.join(" ", point(right, TOP), point(right, bottom), point(left, bottom));
    lines.add(new Line("M" + point(left, TOP) + "L" + corners + "Z", style));
  }

  public void label(double x, double y, String anchor, String text) {
    labels.add(new Label(Math.round(x), Math.round(y), anchor, text));
  }

  public void verticalGrid(double x, String text) {
    line(x, TOP, x, bottom, "grid");
    label(x, bottom + 16, "middle", text);
  }

  public void horizontalGrid(double y, String text) {
    line(LEFT, y, RIGHT, y, "grid");
    label(LEFT - 8, y + 4, "end", text);
  }

  public void axisTitle(String text) {
    axisTitle((LEFT + RIGHT) / 2.0, text);
  }

  public void axisTitle(double x, String text) {
    label(x, bottom + 35, "middle", text);
  }

  public void legend(String style, String text) {
    legend(style, text, LEGEND_ENTRY);
  }

  public void legend(String style, String text, int entryWidth) {
    int x = LEFT + entryWidth * legendEntries++;
    line(x, 11, style.equals("dot") ? x : x + 22, 11, style);
    label(x + (style.equals("dot") ? 10 : 28), 15, "start", text);
  }
}
