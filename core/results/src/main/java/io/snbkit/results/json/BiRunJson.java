package io.snbkit.results.json;

import java.util.List;

/**
 * The fields of {@code bi run}, which say what LDBC's files cannot.
 *
 * @param ending {@code running} while the run goes on or if it was killed, and then {@code window},
 *     {@code last-day}, {@code batches}, {@code interrupted}, {@code timeout} or {@code error}
 * @param executions how often each variant was to run in a batch
 * @param batches the complete batches, with the power batch
 * @param scaleFactorSource how the scale factor was learnt, for people to read
 * @param precomputations the queries that have one, such as {@code BI4}
 */
public record BiRunJson(
    String ending,
    int executions,
    int batches,
    double scaleFactor,
    String scaleFactorSource,
    String layout,
    List<String> precomputations)
    implements ResultFields {

  /** The result's {@code check}. */
  public static final String CHECK = "bi-run";

  /** The file's name in a run's folder. */
  public static final String FILE = "run.json";
}
