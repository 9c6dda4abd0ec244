package io.snbkit.benchmarks.targets;

import java.math.BigDecimal;
import java.math.MathContext;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Collects the rows of the table of targets, and prints the figures behind each row at once. */
final class TargetTable {
  private final List<List<Object>> rows = new ArrayList<>();

  /** Judges the median of the rounds' own ratios, since the machine's speed drifts between them. */
  void atLeast(String what, double target, List<Double> dividends, List<Double> divisors) {
    List<Double> ratios = ratios(dividends, divisors);
    add(what, "≥ " + number(target), withRange(ratios), median(ratios) >= target);
  }

  void atMost(String what, double target, List<Double> dividends, List<Double> divisors) {
    List<Double> ratios = ratios(dividends, divisors);
    add(what, "≤ " + number(target), withRange(ratios), median(ratios) <= target);
  }

  private static List<Double> ratios(List<Double> dividends, List<Double> divisors) {
    return IntStream.range(0, dividends.size())
        .mapToObj(round -> dividends.get(round) / divisors.get(round))
        .toList();
  }

  private static String withRange(List<Double> ratios) {
    String range =
        " (%s to %s)".formatted(number(Collections.min(ratios)), number(Collections.max(ratios)));
    return number(median(ratios)) + (ratios.size() == 1 ? "" : range);
  }

  void add(String what, String target, String measured, boolean met) {
    rows.add(List.of(what, target, measured, met ? "yes" : "**no**"));
  }

  void needs(String what, String option) {
    rows.add(List.of(what, "", "not measured; give " + option, ""));
  }

  void print() {
    header("Ratio", "Target", "Measured", "Met");
    rows.forEach(row -> row(row.toArray()));
    System.out.printf(
        "%n%s cores, Java %s%n", Runtime.getRuntime().availableProcessors(), Runtime.version());
  }

  static void header(Object... names) {
    System.out.println();
    row(names);
    System.out.println("|---".repeat(names.length) + "|");
  }

  static void row(Object... cells) {
    System.out.println(
        Arrays.stream(cells)
            .map(cell -> cell instanceof Double value ? number(value) : cell.toString())
            .collect(Collectors.joining(" | ", "| ", " |")));
  }

  /** Rounds to three digits, which is already more than a second run would repeat. */
  static String number(double value) {
    if (!Double.isFinite(value)) {
      return "-";
    }
    DecimalFormat format =
        new DecimalFormat("#,##0.######", DecimalFormatSymbols.getInstance(Locale.ROOT));
    return format.format(BigDecimal.valueOf(value).round(new MathContext(3)));
  }

  static double median(List<Double> values) {
    List<Double> sorted = values.stream().sorted().toList();
    return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
  }
}
