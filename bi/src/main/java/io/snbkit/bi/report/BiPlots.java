package io.snbkit.bi.report;

import io.snbkit.bi.catalogue.Variant;
import io.snbkit.bi.files.Timing;
import io.snbkit.report.page.Axis;
import io.snbkit.report.page.Plot;
import io.snbkit.report.page.RangePlot;
import java.time.MonthDay;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The drawings of a BI run. */
final class BiPlots {
  private static final String WRITES = "series mark colour-1";
  private static final String READS = "series mark colour-0";

  private BiPlots() {}

  static Plot byVariant(Map<Variant, VariantTimes> variants) {
    boolean micros = variants.values().stream().anyMatch(times -> times.min() < 0.001);
    double unit = micros ? 1e6 : 1e3;
    List<RangePlot.Range> ranges = new ArrayList<>();
    variants.forEach(
        (variant, own) ->
            ranges.add(
                new RangePlot.Range(
                    variant.toString(),
                    unit * own.min(),
                    unit * own.p50(),
                    unit * own.p99(),
                    unit * own.max())));
    return RangePlot.of(
        "Time of each variant in the power batch",
        (micros ? "Microseconds" : "Milliseconds") + " for one execution",
        ranges);
  }

  /** Draws a bar for each batch, with its writes and then its reads. */
  static Plot byBatch(List<RecordedBatch> batches) {
    double most = batches.stream().mapToDouble(RecordedBatch::seconds).reduce(0.001, Math::max);
    Axis time = Axis.linear(most, true, Plot.LEFT, Plot.RIGHT);
    Plot plot =
        Plot.ofRows(
            "Time of each complete batch, by month and day", batches.size(), time, "Seconds");
    for (int i = 0; i < batches.size(); i++) {
      RecordedBatch batch = batches.get(i);
      double y = plot.row(i, MonthDay.from(batch.day()).toString().substring("--".length()));
      double writes = batch.total(Timing.WRITES).orElse(0);
      plot.line(time.at(writes), y, time.at(batch.seconds()), y, READS);
      if (writes > 0) {
        plot.line(time.at(0), y, time.at(writes), y, WRITES);
      }
    }
    plot.legend(WRITES, "Writes and precomputation");
    plot.legend(READS, "Reads", 230);
    return plot;
  }
}
