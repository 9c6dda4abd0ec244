package io.snbkit.bi.report;

import io.snbkit.bi.catalogue.Variant;
import io.snbkit.bi.files.Timing;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;

/** One day's rows of {@code timings.csv}, in the order of the file. */
record Batch(LocalDate day, boolean power, List<Timing> rows) {
  /** Groups the rows, and keeps the batches in the order in which the file first names them. */
  static List<Batch> of(List<Timing> timings) {
    return timings.stream()
        .collect(
            Collectors.groupingBy(
                row -> Map.entry(row.day(), row.power()), LinkedHashMap::new, Collectors.toList()))
        .entrySet()
        .stream()
        .map(
            entry ->
                new Batch(entry.getKey().getKey(), entry.getKey().getValue(), entry.getValue()))
        .toList();
  }

  String name() {
    return power ? "the power batch" : "the batch of " + day;
  }

  List<Double> times(String step) {
    return rows.stream().filter(row -> row.step().equals(step)).map(Timing::seconds).toList();
  }

  List<Double> times(Variant variant) {
    return times(variant.label());
  }

  /** Sums the times of a step. The result is empty if the batch has no row for it. */
  OptionalDouble total(String step) {
    return times(step).stream().mapToDouble(Double::doubleValue).reduce(Double::sum);
  }

  /** Returns the time of the writes and the reads, or of those that the batch has. */
  double seconds() {
    return total(Timing.WRITES).orElse(0) + total(Timing.READS).orElse(0);
  }

  /** Returns how often the most frequent variant ran. */
  int executions() {
    return Arrays.stream(Variant.values()).mapToInt(one -> times(one).size()).max().orElseThrow();
  }

  /** Every loop writes the row of the block of reads last. */
  boolean isFinished() {
    return total(Timing.READS).isPresent();
  }

  /** Says why the batch has no single, possible time for this step. */
  Optional<String> flawOf(String step) {
    List<Double> times = times(step);
    if (times.size() > 1) {
      return Optional.of("%s has %s rows for %s".formatted(name(), times.size(), step));
    }
    return times.isEmpty()
        ? Optional.of("%s has no %s row".formatted(name(), step))
        : impossible(step, times);
  }

  /** Says why the variants' times do not make a whole block of reads. */
  Optional<String> flawOfVariants() {
    int executions = executions();
    for (Variant variant : Variant.values()) {
      List<Double> times = times(variant);
      if (times.isEmpty() || times.size() < executions) {
        String count = times.isEmpty() ? "no" : times.size() + " of " + executions;
        return Optional.of(
            "%s is incomplete, with %s executions of %s".formatted(name(), count, variant));
      }
      Optional<String> impossible = impossible(variant.toString(), times);
      if (impossible.isPresent()) {
        return impossible;
      }
    }
    return Optional.empty();
  }

  /** A coarse clock may give one execution no time, but a whole step must have taken some. */
  private Optional<String> impossible(String step, List<Double> times) {
    return times.stream()
        .filter(time -> !isTime(time))
        .findFirst()
        .or(() -> Optional.of(0.0).filter(zero -> times.stream().allMatch(time -> time == 0)))
        .map(time -> "%s has a time of %s s for %s".formatted(name(), time, step));
  }

  static boolean isTime(double seconds) {
    return seconds >= 0 && Double.isFinite(seconds);
  }
}
