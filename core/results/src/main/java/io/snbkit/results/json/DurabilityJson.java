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
    List<Loss> losses)
    implements ResultFields {
  /** The acknowledged updates of one type. */
  public record Counts(long acknowledged, long verified, long lost, long unverifiable) {}

  /** One crash and its recovery. */
  public record Round(
      long acknowledged, long inFlight, boolean killedInRecovery, double recoverySeconds) {}

  /** An update that is absent or partial. It is spelt as in the HTTP protocol. */
  public record Loss(
      String operation, boolean acknowledged, String state, String detail, JsonNode update) {}
}
