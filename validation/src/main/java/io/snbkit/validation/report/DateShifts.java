package io.snbkit.validation.report;

import io.snbkit.sdk.text.Figures;
import io.snbkit.validation.Difference;
import io.snbkit.validation.Mismatch;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Groups the mismatches whose dates are off by one amount, without saying whose fault that is. */
final class DateShifts {
  private static final int FEWEST_LINES = 3;

  private DateShifts() {}

  /** Returns the groups by what they have in common. */
  static Map<String, List<Mismatch>> among(List<Mismatch> mismatches) {
    Map<String, List<Mismatch>> groups = new LinkedHashMap<>();
    for (Mismatch mismatch : mismatches) {
      Difference difference = mismatch.difference();
      if (difference.expected() instanceof Instant expected
          && difference.actual() instanceof Instant actual) {
        Duration later = Duration.between(expected, actual);
        String shift =
            "a date that is exactly %s %s than expected"
                .formatted(Figures.duration(later.abs()), later.isNegative() ? "earlier" : "later");
        groups.computeIfAbsent(shift, unused -> new ArrayList<>()).add(mismatch);
      }
    }
    // One wrong row that is asked for again and again shows no shift.
    groups
        .values()
        .removeIf(
            group ->
                group.stream().map(one -> one.difference().expected()).distinct().count()
                    < FEWEST_LINES);
    return groups;
  }
}
