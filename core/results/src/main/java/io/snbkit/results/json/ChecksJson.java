package io.snbkit.results.json;

import java.util.List;
import java.util.Map;

/**
 * The fields of the commands check and demo: several results under one verdict.
 *
 * @param summary what has passed, what has not, and what was not run
 * @param steps every line of the table, in its order
 * @param checks the result of each step that has one, by the step's name
 */
public record ChecksJson(String summary, List<Step> steps, Map<String, ResultJson<?>> checks)
    implements ResultFields {
  /** The results of the edge-case set have names that start with this text. */
  public static final String EDGE_CASES = "edge-cases";

  /** How a step has ended. */
  public enum Status {
    PASS,
    FAIL,
    INCONCLUSIVE,
    /** The target or the data set lacks something, or the run was interrupted. */
    NOT_RUN,
    /** The user has left the step out. */
    SKIPPED
  }

  /**
   * One line of the table.
   *
   * @param detail the step's figures, or why it was not run and what to add
   */
  public record Step(String name, Status status, String detail) {}
}
