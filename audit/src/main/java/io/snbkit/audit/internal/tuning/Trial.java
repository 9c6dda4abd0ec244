package io.snbkit.audit.internal.tuning;

import io.snbkit.report.internal.Figures;
import io.snbkit.report.internal.Phase;
import io.snbkit.workload.internal.AuditLimits;
import io.snbkit.workload.internal.MixDepartures;
import java.util.Optional;

/**
 * One short run.
 *
 * @param measured empty if it fell so far behind that it was given up
 */
public record Trial(double ratio, Optional<Phase> measured) {
  /** A run that ends in a growing queue does not count, since a longer one would be late. */
  public boolean isOnTime() {
    return measured.filter(Phase::staysOnTime).filter(Trial::isOnTimeUndiluted).isPresent();
  }

  /** Short reads beyond the benchmark's share would hide the late operations. */
  private static boolean isOnTimeUndiluted(Phase phase) {
    return AuditLimits.isOnTime(
        phase.late(), phase.total() - MixDepartures.surplusShortReads(phase.operations()));
  }

  public String outcome() {
    return measured
        .map(
            phase -> {
              if (isOnTime()) {
                return "on time";
              }
              return isOnTimeUndiluted(phase) ? "falling behind" : "late";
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
