package io.snbkit.benchmarks.targets;

import java.math.BigDecimal;
import java.math.MathContext;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Collects the rows of the table of targets, and prints the figures behind each row at once. */
final class TargetTable {
  private final List<List<Object>> rows = new ArrayList<>();

  void atLeast(String what, double target, double ratio) {
    add(what, "≥ " + number(target), number(ratio), ratio >= target);
  }

  void atMost(String what, double target, double ratio) {
    add(what, "≤ " + number(target), number(ratio), ratio <= target);
  }

  void add(String what, String target, String measured, boolean met) {
    rows.add(List.of(what, target, measured, met ? "yes" : "**no**"));
  }

  void needsPeer(String what) {
    rows.add(List.of(what, "", "not measured; give --peer", ""));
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
    DecimalFormat format =
        new DecimalFormat("#,##0.######", DecimalFormatSymbols.getInstance(Locale.ROOT));
    return format.format(BigDecimal.valueOf(value).round(new MathContext(3)));
  }

  static double median(List<Double> values) {
    return values.stream().sorted().toList().get(values.size() / 2);
  }
}
