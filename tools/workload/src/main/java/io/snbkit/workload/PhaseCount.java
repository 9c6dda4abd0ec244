package io.snbkit.workload;

/**
 * How many operations a phase was to run, and has run.
 *
 * @param phase {@code warm-up} or {@code measurement}
 * @param planned the operations that the LDBC driver takes for that count, if every short read
 *     finds an id
 * @param reason why {@code ran} is not {@code asked}; empty if it is
 */
public record PhaseCount(String phase, long asked, long planned, long ran, String reason) {}
