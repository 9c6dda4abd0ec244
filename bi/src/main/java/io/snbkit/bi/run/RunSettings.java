package io.snbkit.bi.run;

import io.snbkit.bi.catalogue.Variant;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * What the user has asked of a run.
 *
 * @param batches the most batches, with the power batch; empty for every day of the data
 * @param window the run stops after the throughput batch that brings their time to this
 * @param scaleFactor empty for that of the data
 * @param name the value of the column {@code tool}; empty for the name that the database gives
 */
public record RunSettings(
    int executions,
    OptionalInt batches,
    Duration window,
    OptionalDouble scaleFactor,
    Optional<String> name) {

  /**
   * The hour that a score needs. LDBC's loops go on to 3,605 s, but its scoring script has no fixed
   * result once a batch follows the one that fills the hour.
   */
  public static final int WINDOW_SECONDS = 3600;

  /** LDBC's protocol. */
  public static final RunSettings STANDARD =
      new RunSettings(
          Variant.EXECUTIONS,
          OptionalInt.empty(),
          Duration.ofSeconds(WINDOW_SECONDS),
          OptionalDouble.empty(),
          Optional.empty());

  /** Returns the same settings for a shorter run. */
  public RunSettings limitedTo(int batches, int executions) {
    return new RunSettings(executions, OptionalInt.of(batches), window, scaleFactor, name);
  }
}
