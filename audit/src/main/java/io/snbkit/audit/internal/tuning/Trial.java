package io.snbkit.audit.internal.tuning;

import io.snbkit.report.internal.Figures;
import io.snbkit.report.internal.Phase;
import java.util.Optional;

/**
 * One short run.
 *
 * @param measured empty if it fell so far behind that it was given up
 */
public record Trial(double ratio, Optional<Phase> measured) {
  /** A run that ends in a growing queue does not count, since a longer one would be late. */
  public boolean isOnTime() {
    return measured.filter(Phase::staysOnTime).isPresent();
  }

  public String outcome() {
    return measured
        .map(
            phase -> {
              if (phase.staysOnTime()) {
                return "on time";
              }
              return phase.isOnTime() ? "falling behind" : "late";
            })
        .orElse("given up");
  }

  public String describe() {
    return "%s: %s%s"
        .formatted(
            Figures.plain(ratio),
            outcome(),
            measured
                .map(
                    phase ->
                        " (%s on time, %s operations a second)"
                            .formatted(phase.onTimeText(), Figures.decimal(phase.throughput(), 0)))
                .orElse(", far behind its schedule"));
  }
}
