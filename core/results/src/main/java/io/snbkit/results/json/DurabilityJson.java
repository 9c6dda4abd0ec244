package io.snbkit.results.json;

import com.fasterxml.jackson.databind.JsonNode;
import io.snbkit.sdk.operation.OperationType;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The fields of {@code durability}.
 *
 * @param syncTested null if snbkit did not see the crash, and so cannot tell
 * @param loadSeconds the longest time for which updates ran before a crash
 * @param withoutServiceSeconds the longest such time among {@code clusterCrashes}, or null for a
 *     single server
 */
public record DurabilityJson(
    @Nullable Long acknowledged,
    @Nullable Long verified,
    @Nullable Long lost,
    @Nullable Long unverifiable,
    @Nullable Long inFlight,
    @Nullable Long partial,
    @Nullable Double recoverySeconds,
    String failure,
    @Nullable Boolean syncTested,
    String scope,
    @Nullable Double loadSeconds,
    List<String> warnings,
    @Nullable Map<OperationType, Counts> operations,
    List<Round> rounds,
    List<Loss> losses,
    @Nullable Double withoutServiceSeconds,
    List<ClusterCrash> clusterCrashes)
    implements ResultFields {
  /** The acknowledged updates of one type. */
  public record Counts(long acknowledged, long verified, long lost, long unverifiable) {}

  /** One crash and its recovery. */
  public record Round(
      long acknowledged, long inFlight, boolean killedInRecovery, double recoverySeconds) {}

  /** What one round did to a cluster of so many nodes. */
  public record ClusterCrash(
      int round, String kind, List<String> killed, int nodes, double withoutServiceSeconds) {}

  /** An update that is absent or partial, on these nodes. It is spelt as in the HTTP protocol. */
  public record Loss(
      String operation,
      boolean acknowledged,
      String state,
      String detail,
      JsonNode update,
      List<String> nodes) {}
}
