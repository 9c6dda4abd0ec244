package io.snbkit.dataset;

/** How the graph's files spell dates. Update streams and parameters always use milliseconds. */
public enum DateStyle {
  /**
   * Dates look like {@code 2010-02-14T15:32:10.447+0000}, and birthdays like {@code 1989-12-03}.
   */
  TEXT,
  /** Dates are milliseconds since 1970-01-01 UTC. */
  MILLIS
}
