package io.snbkit.dataset.conversion;

import java.util.List;
import java.util.stream.Stream;

/**
 * What was written of a data set's update streams.
 *
 * @param personRows the number of rows in each person stream
 * @param forumRows the number of rows in each forum stream
 * @param estimatedProperties whether the input lacked {@code updateStream.properties}
 */
public record StreamSummary(
    List<Long> personRows, List<Long> forumRows, Repairs repairs, boolean estimatedProperties) {

  /**
   * What had to change for the partitions to be safe.
   *
   * @param sorted whether a file of the input was out of time order
   * @param postponed the rows that got the later time of an update that they need
   * @param dependencyTimes the rows that got another dependency time
   */
  public record Repairs(boolean sorted, long postponed, long dependencyTimes) {
    public static final Repairs NONE = new Repairs(false, 0, 0);
  }

  public long updates() {
    return allRows().mapToLong(Long::longValue).sum();
  }

  /** Returns the driver's number of write threads, one for each file that has a row. */
  public long writeThreads() {
    return allRows().filter(rows -> rows > 0).count();
  }

  private Stream<Long> allRows() {
    return Stream.concat(personRows.stream(), forumRows.stream());
  }
}
