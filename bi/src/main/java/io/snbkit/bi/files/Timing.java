package io.snbkit.bi.files;

import io.snbkit.bi.catalogue.BiQuery;
import java.time.LocalDate;

/**
 * One row of {@code timings.csv}.
 *
 * @param power whether the row is of the power batch, and not of a throughput batch
 * @param step a variant's label, {@link #WRITES}, {@link #READS} or a {@link #precomputation}
 * @param parameters a read's parameters as JSON, and otherwise empty
 */
public record Timing(
    String tool,
    double scaleFactor,
    LocalDate day,
    boolean power,
    String step,
    String parameters,
    double seconds) {

  /** A batch's inserts, deletes and precomputations. */
  public static final String WRITES = "writes";

  /** The wall time of a batch's block of reads. */
  public static final String READS = "reads";

  /** Returns the step of a query's precomputation, whose time is also part of {@link #WRITES}. */
  public static String precomputation(BiQuery query) {
    return "q" + query.number() + "precomputation";
  }

  /** Returns the time as LDBC's scoring script holds it, which is in a float of 32 bits. */
  public double scriptSeconds() {
    return (float) seconds;
  }
}
