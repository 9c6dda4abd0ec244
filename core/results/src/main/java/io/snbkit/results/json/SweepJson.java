package io.snbkit.results.json;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.snbkit.sdk.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The fields of a sweep of {@code bench}.
 *
 * @param label the user's own word for the system, or the empty text
 * @param workload the flags that chose the operations, which are the same for every point
 * @param customMix describes a mix that is not the benchmark's, and is otherwise empty
 * @param restore what was done before each point, in words
 * @param disk as in {@link DiskJson#id}, if the backend is a store, and otherwise empty
 * @param warmupRuns how many whole runs were thrown away before the first point
 * @param warmupOperations how many operations each point ran before its measurement
 * @param planned how many points the whole sweep has
 * @param repeat the first point again, after the last
 */
public record SweepJson(
    String label,
    String workload,
    String customMix,
    String restore,
    String disk,
    int warmupRuns,
    long warmupOperations,
    int planned,
    List<String> warnings,
    List<Point> points,
    @Nullable Point repeat)
    implements ResultFields {
  public static final String CHECK = "sweep";

  /** Whether the backend synced its commits, by its own account. */
  public enum Sync {
    ON,
    OFF,
    UNKNOWN
  }

  /**
   * One run.
   *
   * @param folder the name of the run's folder, beside the sweep's file
   * @param backend the name that the backend gave
   * @param sound whether the run reached its end without a wrong answer or a lost update. Any other
   *     run has no figures.
   * @param summary the run's own verdict line
   */
  public record Point(
      String folder,
      String backend,
      Sync sync,
      int readers,
      int writers,
      Verdict verdict,
      boolean sound,
      boolean answersChecked,
      String summary,
      @Nullable Calls all,
      @Nullable Calls reads,
      @Nullable Calls updates) {
    /** A word that a later version has added is read as null. */
    public Point {
      sync = requireNonNullElse(sync, Sync.UNKNOWN);
      verdict = requireNonNullElse(verdict, Verdict.INCONCLUSIVE);
    }
  }

  /**
   * Some of a run's calls. A percentile that rests on too few of them is left out.
   *
   * @param seconds from the start of the first of these calls to the end of the last
   */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record Calls(
      long count,
      double seconds,
      double perSecond,
      double meanMicros,
      @Nullable Double p50Micros,
      @Nullable Double p99Micros,
      @Nullable Double p999Micros,
      double maxMicros) {}
}
