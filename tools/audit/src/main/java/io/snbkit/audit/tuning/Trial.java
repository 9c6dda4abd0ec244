package io.snbkit.audit.tuning;

import io.snbkit.driver.formats.results.Phase;
import io.snbkit.sdk.text.Figures;
import java.util.Optional;

/**
 * One short run.
 *
 * @param measured empty if the run fell so far behind that it was given up
 */
public record Trial(double ratio, Optional<Phase> measured) {
  /** A run that ends in a growing queue does not count, since a longer one would be late. */
  public boolean isOnTime() {
    return measured.filter(Phase::staysOnTime).filter(Trial::passes).isPresent();
  }

  private static boolean passes(Phase phase) {
    return phase.punctuality().isOnTimeWithoutSurplus();
  }

  public String outcome() {
    if (isOnTime()) {
      return "on time";
    }
    return measured.map(phase -> passes(phase) ? "falling behind" : "late").orElse("given up");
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
