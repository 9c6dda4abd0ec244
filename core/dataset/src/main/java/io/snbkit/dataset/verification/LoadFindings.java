package io.snbkit.dataset.verification;

import io.snbkit.dataset.graph.GraphTable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Holds what a {@link LoadCheck} found.
 *
 * @param updates what shows that the database has had updates since its load
 * @param doubts what kept the check from asking all that it wanted to
 */
public record LoadFindings(
    List<Table> tables,
    List<Difference> differences,
    Optional<String> updates,
    List<String> doubts) {
  /** Stands for a check that could not start. */
  public static final LoadFindings NONE =
      new LoadFindings(List.of(), List.of(), Optional.empty(), List.of());

  public LoadFindings withDoubt(String doubt) {
    return new LoadFindings(
        tables, differences, updates, Stream.concat(doubts.stream(), Stream.of(doubt)).toList());
  }

  /**
   * What was compared of one table.
   *
   * @param rows the number of rows in the files
   * @param counted the number in the database, if it can count them
   * @param sizeAgrees whether that is the files' number, with or without their repeated rows
   * @param sampled how many of the files' rows were found in the database, with their values
   * @param failsOnSomeRows whether a read or probe of it answers for some rows, and has an error
   *     for others
   * @param obstacles why each read or probe that could have shown the table failed
   */
  public record Table(
      GraphTable table,
      long rows,
      Optional<Long> counted,
      boolean sizeAgrees,
      long sampled,
      boolean failsOnSomeRows,
      Map<String, String> obstacles) {
    /** Tells whether anything speaks for the table. An empty one has no row that could be lost. */
    public boolean isCompared() {
      return sizeAgrees || sampled > 0 || rows == 0;
    }
  }

  /**
   * One way in which the database differs from the files.
   *
   * @param suspects the tables of which at least one differs, if any can be named
   * @param source what showed it, such as {@code the count} or {@code IC7}
   * @param times how many questions showed it, of which {@code example} describes the first
   * @param certain false if a wrong query would explain it as well as a wrong load
   * @param surplus whether it consists of further rows, of a kind that updates add
   */
  public record Difference(
      List<GraphTable> suspects,
      String source,
      String example,
      int times,
      boolean certain,
      boolean surplus) {}
}
