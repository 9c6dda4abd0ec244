package io.snbkit.bi.report;

import io.snbkit.bi.catalogue.BiQuery;
import io.snbkit.bi.catalogue.Variant;
import io.snbkit.bi.files.Timing;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One day's rows of {@code timings.csv}.
 *
 * @param rows in the order of the file
 * @param steps the same rows, under their step
 */
record RecordedBatch(
    LocalDate day, boolean power, List<Timing> rows, Map<String, List<Timing>> steps) {
  private RecordedBatch(List<Timing> rows) {
    this(
        rows.get(0).day(),
        rows.get(0).power(),
        rows,
        rows.stream().collect(Collectors.groupingBy(Timing::step)));
  }

  /** Groups the rows, and keeps the batches in the order in which the file first names them. */
  static List<RecordedBatch> of(List<Timing> timings) {
    return timings.stream()
        .collect(
            Collectors.groupingBy(
                row -> Map.entry(row.day(), row.power()), LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(RecordedBatch::new)
        .toList();
  }

  static String count(int batches) {
    return batches + (batches == 1 ? " complete batch" : " complete batches");
  }

  String kind() {
    return power ? "power" : "throughput";
  }

  String name() {
    return power ? "the power batch" : "the batch of " + day;
  }

  private List<Timing> rowsOf(String step) {
    return steps.getOrDefault(step, List.of());
  }

  List<Double> times(String step) {
    return rowsOf(step).stream().map(Timing::seconds).toList();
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

  /** Returns {@link #seconds} as LDBC's scoring script adds them up. */
  double scriptSeconds() {
    return Stream.concat(rowsOf(Timing.WRITES).stream(), rowsOf(Timing.READS).stream())
        .mapToDouble(Timing::scriptSeconds)
        .sum();
  }

  Map<BiQuery, Double> precomputations() {
    Map<BiQuery, Double> times = new EnumMap<>(BiQuery.class);
    for (BiQuery query : BiQuery.values()) {
      total(Timing.precomputation(query)).ifPresent(seconds -> times.put(query, seconds));
    }
    return times;
  }

  double precomputationSeconds() {
    return precomputations().values().stream().reduce(0.0, Double::sum);
  }

  /** Sums the times of the single reads, without the loop's own work between them. */
  double variantSeconds() {
    return Arrays.stream(Variant.values()).mapToDouble(one -> total(one.label()).orElse(0)).sum();
  }

  long readCount() {
    return Arrays.stream(Variant.values()).mapToLong(one -> times(one).size()).sum();
  }

  /** Lists a variant's parameters without their spaces, in which the loops' JSON may differ. */
  List<String> parameters(Variant variant) {
    return rowsOf(variant.label()).stream().map(row -> row.parameters().replace(" ", "")).toList();
  }

  boolean repeatsParameters(Variant variant) {
    List<String> listed = parameters(variant).stream().filter(text -> !text.isEmpty()).toList();
    return Set.copyOf(listed).size() < listed.size();
  }

  /** Returns how often the most frequent variant ran. */
  int executions() {
    return Arrays.stream(Variant.values()).mapToInt(one -> times(one).size()).max().orElseThrow();
  }

  /** The score needs no single read of a throughput batch, so its rows may have been left out. */
  boolean listsOnlyTotals() {
    return !power && readCount() == 0;
  }

  /** A loop writes the row of the block of reads only when the batch is over. */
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
