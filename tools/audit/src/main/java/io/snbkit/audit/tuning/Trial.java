package io.snbkit.audit.tuning;

import io.snbkit.driver.formats.mix.MixDepartures;
import io.snbkit.driver.formats.results.Phase;
import io.snbkit.sdk.text.Figures;
import java.time.Duration;
import java.util.Optional;

/**
 * One short run.
 *
 * @param planned the operations of its measurement, if no chain of short reads runs out of ids
 * @param measured empty if the run fell so far behind that it was given up
 */
public record Trial(double ratio, long planned, Duration timeLimit, Optional<Phase> measured) {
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

  /** Gives the figures on which the outcome rests. */
  public String reason() {
    return measured
        .map(phase -> reason(phase) + shortfall(phase))
        .orElse(
            "it had not ended after " + Figures.duration(timeLimit) + ", far behind its schedule");
  }

  private String reason(Phase phase) {
    return isOnTime() || !passes(phase)
        ? phase.punctuality().reason()
        : phase.timeline().describeQueues()
            + ", so a queue had built up and a longer run would be late";
  }

  private String shortfall(Phase phase) {
    return MixDepartures.starvedShortReads(phase.total(), planned).map("; "::concat).orElse("");
  }

  public String describe() {
    String figures =
        measured
            .map(
                phase ->
                    " (%s on time, %s operations a second)"
                        .formatted(phase.onTimeText(), Figures.decimal(phase.throughput(), 0)))
            .orElse("");
    return "%s: %s%s: %s".formatted(Figures.plain(ratio), outcome(), figures, reason());
  }
}
