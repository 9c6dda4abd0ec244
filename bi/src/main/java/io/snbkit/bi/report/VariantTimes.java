package io.snbkit.bi.report;

import io.snbkit.bi.catalogue.Variant;
import io.snbkit.report.baseline.Comparison.Metric;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** One variant's times in the power batch, in seconds. The percentiles are by nearest rank. */
record VariantTimes(
    int count,
    double min,
    double max,
    double mean,
    double p50,
    double p90,
    double p95,
    double p99,
    double total) {
  /** Leaves out the variants that did not run. */
  static Map<Variant, VariantTimes> of(RecordedRun run) {
    Map<Variant, VariantTimes> all = new EnumMap<>(Variant.class);
    for (Variant variant : Variant.values()) {
      run.scores()
          .powerBatch()
          .map(batch -> batch.times(variant))
          .filter(times -> !times.isEmpty())
          .ifPresent(times -> all.put(variant, of(times)));
    }
    return all;
  }

  static VariantTimes of(List<Double> times) {
    List<Double> sorted = times.stream().sorted().toList();
    double total = sorted.stream().mapToDouble(Double::doubleValue).sum();
    return new VariantTimes(
        sorted.size(),
        sorted.get(0),
        percentile(sorted, 100),
        total / sorted.size(),
        percentile(sorted, 50),
        percentile(sorted, 90),
        percentile(sorted, 95),
        percentile(sorted, 99),
        total);
  }

  private static double percentile(List<Double> sorted, int percent) {
    int rank = (percent * sorted.size() + 99) / 100;
    return sorted.get(rank - 1);
  }

  /** Names the column of the variants, the count and the {@link #columns}. */
  static List<String> header(String first) {
    return List.of(first, "Count", "Min", "Max", "Mean", "p50", "p90", "p95", "p99", "Total");
  }

  /** A disclosure report has three decimals, which say too little of a small data set. */
  static int places(Collection<VariantTimes> all) {
    return all.stream().anyMatch(times -> times.min < 0.01) ? 5 : 3;
  }

  /** Lists the times in the order of a disclosure report's columns. */
  List<Double> columns() {
    return List.of(min, max, mean, p50, p90, p95, p99, total);
  }

  double figure(Metric metric) {
    return switch (metric) {
      case P50 -> p50;
      case P90 -> p90;
      case P95 -> p95;
      case P99 -> p99;
      case MEAN -> mean;
    };
  }
}
