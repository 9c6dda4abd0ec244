package io.snbkit.bi.validation;

import io.snbkit.bi.catalogue.Answer;
import io.snbkit.bi.catalogue.Read;
import io.snbkit.bi.catalogue.Variant;
import io.snbkit.bi.files.ResultsFile.Line;
import io.snbkit.bi.validation.AnswerDifference.Kind;
import io.snbkit.bi.validation.BiValidation.Coverage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Judges the lines of one validation, and gathers its result. */
final class LineJudge {
  final List<String> faults = new ArrayList<>();
  final List<String> doubts = new ArrayList<>();
  final List<String> limits = new ArrayList<>();
  final List<String> hints = new ArrayList<>();

  private final long startNanos = System.nanoTime();
  private final Map<Variant, Coverage> coverage = new EnumMap<>(Variant.class);
  private final List<BiMismatch> mismatches = new ArrayList<>();
  private final Consumer<BiMismatch> listener;

  LineJudge(LineSelection selection, Consumer<BiMismatch> listener) {
    this.listener = listener;
    selection.variants().forEach(variant -> coverage.put(variant, Coverage.NONE));
    limits.addAll(selection.limits());
  }

  void compare(String state, Line expected, Answer actual) {
    Read read = expected.answer().read();
    Optional<AnswerDifference> difference = RowComparison.of(expected.answer(), actual);
    if (difference.isEmpty()) {
      coverage.merge(read.variant(), new Coverage(1, 0, 0), Coverage::plus);
      return;
    }
    KnownBiDifference known = KnownBiDifference.between(expected.answer(), actual).orElse(null);
    add(new BiMismatch(state, expected.number(), read.variant(), read, difference.get(), known));
  }

  /** Fails a read that has no pair of answers to compare. */
  void fail(String state, long line, Read read, Kind kind, String problem) {
    AnswerDifference difference = AnswerDifference.ofLine(kind, problem);
    add(new BiMismatch(state, line, read.variant(), read, difference, null));
  }

  void add(BiMismatch mismatch) {
    coverage.merge(mismatch.variant(), new Coverage(1, 1, 0), Coverage::plus);
    mismatches.add(mismatch);
    listener.accept(mismatch);
  }

  void notImplemented(Variant variant) {
    coverage.merge(variant, new Coverage(0, 0, 1), Coverage::plus);
  }

  boolean hasMismatch() {
    return !mismatches.isEmpty();
  }

  long count(Kind kind) {
    return mismatches.stream().filter(one -> one.difference().kind() == kind).count();
  }

  List<Variant> variants(Predicate<Coverage> fits) {
    return coverage.entrySet().stream()
        .filter(entry -> fits.test(entry.getValue()))
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Returns how many variants have an answer whose rows are wrong. */
  long variantsWithWrongRows() {
    return mismatches.stream()
        .filter(one -> one.difference().row() > 0)
        .map(BiMismatch::variant)
        .distinct()
        .count();
  }

  /** Tells whether so much is wrong that the queries are an unlikely cause. */
  boolean isMostlyWrong() {
    return variantsWithWrongRows() > Math.max(2, variants(lines -> lines.checked() > 0).size() / 2);
  }

  BiValidation result(int strayLines, BiValidation.@Nullable OnTarget target) {
    List<Variant> missing = variants(lines -> lines.notImplemented() > 0);
    if (!missing.isEmpty()) {
      doubts.add(
          "the target does not implement %s; select the others with --only to judge them alone"
              .formatted(LineSelection.names(missing)));
    }
    if (doubts.isEmpty() && faults.isEmpty() && variants(lines -> lines.checked() > 0).isEmpty()) {
      doubts.add("no answer was checked");
    }
    return new BiValidation(
        coverage,
        mismatches,
        faults,
        strayLines,
        doubts,
        limits.stream().distinct().toList(),
        hints,
        target,
        Duration.ofNanos(System.nanoTime() - startNanos));
  }
}
