package io.snbkit.queries.engine;

import io.snbkit.queries.statements.Statement;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * How a database's sessions are made.
 *
 * @param folder where a program runs
 * @param settings the command's settings and the project's, such as the login
 * @param setUp the statements that each new connection runs first
 * @param bindsTimestamps whether dates are bound as timestamps, so that the time zone matters
 */
public record SessionPlan(
    Path folder, Map<String, String> settings, List<Statement> setUp, boolean bindsTimestamps) {
  /** This key sets the most connections at one time. */
  public static final String MAX_CONNECTIONS = "maxConnections";

  /** No more connections than this may be asked for. */
  public static final int LARGEST_POOL = 10_000;

  /** Reads a value of {@link #MAX_CONNECTIONS}. */
  public static int connections(String text) {
    if (!text.matches("[1-9][0-9]{0,4}") || Integer.parseInt(text) > LARGEST_POOL) {
      throw new InvalidArgumentException(
          "%1$s must be a whole number from 1 to %2$s, such as %1$s=64"
              .formatted(MAX_CONNECTIONS, LARGEST_POOL));
    }
    return Integer.parseInt(text);
  }
}
