package io.snbkit.bi.report;

import io.snbkit.sdk.text.Figures;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * A score, or the reason why a run has none.
 *
 * @param reason empty if there is a value
 */
public record Score(@Nullable Double value, String reason) {
  static Score of(double value) {
    return Double.isFinite(value) ? new Score(value, "") : none("the times are too close to 0");
  }

  static Score none(String reason) {
    return new Score(null, reason);
  }

  /** Derives another score from this one, or passes on the reason. */
  Score then(DoubleFunction<Score> next) {
    return value == null ? this : next.apply(value);
  }

  /** Shows two decimals, as LDBC does, and more where those would say too little. */
  String orNone() {
    if (value == null) {
      return "none";
    }
    return value < 1 ? Figures.significant(value, 3) : Figures.decimal(value, 2);
  }

  @Override
  public String toString() {
    return value == null ? "none, since " + reason : orNone();
  }
}
