package io.snbkit.testkit;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The schedules that show their anomaly on real databases, as {@code docs/acid.md} has them. */
public final class AnomalyMatrix {
  public static final List<String> READ_COMMITTED =
      List.of(
          "IMP",
          "PMP",
          "PMP-write",
          "FR",
          "FR-write",
          "LU-rw",
          "WS",
          "WS-pred",
          "LU-race",
          "WS-race",
          "WS-pred-race");
  public static final List<String> READ_UNCOMMITTED =
      plus(READ_COMMITTED, "G1a", "G1b", "G1c", "OTV", "OTV-3");
  public static final List<String> AUTOCOMMIT = plus(READ_UNCOMMITTED, "Rollback", "G0");
  public static final List<String> SNAPSHOT = List.of("WS", "WS-pred", "WS-race", "WS-pred-race");
  public static final List<String> MARIADB_REPEATABLE_READ =
      plus(SNAPSHOT, "PMP-write", "FR-write", "LU-rw", "LU-race");
  public static final List<String> SERIALIZABLE = List.of();

  /** More than one for a soak: {@code -Dsnbkit.repeats=20}. */
  public static final int REPEATS = Integer.getInteger("snbkit.repeats", 1);

  private static final List<String> SCHEDULES = plus(AUTOCOMMIT, "Commit", "LU-1");

  private AnomalyMatrix() {}

  private static List<String> plus(List<String> names, String... more) {
    return Stream.concat(names.stream(), Arrays.stream(more)).toList();
  }

  /** The outcome of each of the 20, if just these are anomalies. */
  public static Map<String, String> outcomes(List<String> anomalies) {
    return SCHEDULES.stream()
        .collect(
            Collectors.toMap(
                name -> name, name -> anomalies.contains(name) ? "ANOMALY" : "PREVENTED"));
  }
}
