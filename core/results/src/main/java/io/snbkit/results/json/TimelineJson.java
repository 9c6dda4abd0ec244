package io.snbkit.results.json;

import java.util.List;

/** How the transactions of a history ended, in equal intervals from its start. */
public record TimelineJson(double intervalSeconds, List<Counts> nodes) {
  /**
   * One node's transactions, with a count for each interval.
   *
   * @param aborted those that met a conflict or rolled themselves back
   * @param failed those that met an error or a timeout, or whose outcome is unknown
   */
  public record Counts(
      String node, List<Integer> committed, List<Integer> aborted, List<Integer> failed) {}
}
