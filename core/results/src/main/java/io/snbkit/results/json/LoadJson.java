package io.snbkit.results.json;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The fields of {@code load}.
 *
 * @param steps none if the command loaded nothing itself
 * @param verification null if an earlier load was kept without a look at it
 */
public record LoadJson(List<Step> steps, @Nullable Verification verification)
    implements ResultFields {
  /** The time of one step of the load. */
  public record Step(String name, double seconds) {}

  /**
   * How the database compared with the files.
   *
   * @param seconds no part of the load's time
   * @param updated whether the database has had updates since its load
   * @param tables none if the comparison could not start
   * @param gaps what was not compared, each with its remedy
   */
  public record Verification(
      double seconds,
      String summary,
      boolean updated,
      List<Table> tables,
      List<String> differences,
      List<String> gaps) {}

  /**
   * What was compared of one table.
   *
   * @param rows the number of rows in the files
   * @param counted the number in the database, or null if it cannot count them
   * @param sampled how many rows of the files were found in the database
   */
  public record Table(
      String name, @Nullable Status status, long rows, @Nullable Long counted, long sampled) {}

  /** How a table came out. */
  public enum Status {
    AGREES,
    DIFFERS,
    /** A read's answer differs from the files, so either the load or that read is wrong. */
    SUSPECT,
    UNVERIFIED
  }
}
