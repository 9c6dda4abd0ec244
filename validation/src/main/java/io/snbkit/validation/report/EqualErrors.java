package io.snbkit.validation.report;

import io.snbkit.validation.Difference;
import io.snbkit.validation.Mismatch;
import io.snbkit.validation.internal.answers.ErrorPatterns;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Holds the mismatches that are one error, in the order of their lines. */
record EqualErrors(List<Mismatch> mismatches) {
  /** Returns the errors that occur more than once, the most frequent first. */
  static List<EqualErrors> among(List<Mismatch> mismatches) {
    Map<String, List<Mismatch>> groups = new LinkedHashMap<>();
    for (Mismatch mismatch : mismatches) {
      key(mismatch)
          .ifPresent(key -> groups.computeIfAbsent(key, first -> new ArrayList<>()).add(mismatch));
    }
    return groups.values().stream()
        .filter(group -> group.size() > 1)
        .sorted(Comparator.comparing(group -> -group.size()))
        .map(EqualErrors::new)
        .toList();
  }

  /** Returns what equal errors have in common, or nothing for a mismatch that is no error. */
  static Optional<String> key(Mismatch mismatch) {
    Difference.Kind kind = mismatch.difference().kind();
    if (kind != Difference.Kind.ERROR && kind != Difference.Kind.EXPECTED_SIDE_ERROR) {
      return Optional.empty();
    }
    String error = MismatchText.describe(mismatch.difference());
    String cause = mismatch.failedUpdate().isPresent() + " " + mismatch.onlyConcurrently();
    return Optional.of(cause + ErrorPatterns.of(mismatch.operation(), error));
  }

  /** Returns the error as the first line had it. */
  String error() {
    return MismatchText.describe(mismatches.get(0).difference());
  }
}
