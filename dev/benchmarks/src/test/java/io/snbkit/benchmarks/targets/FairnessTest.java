package io.snbkit.benchmarks.targets;

import static io.snbkit.sdk.operation.OperationType.IC1;
import static io.snbkit.sdk.operation.OperationType.IS1;
import static io.snbkit.sdk.operation.OperationType.IU2;
import static io.snbkit.sdk.operation.OperationType.IU5;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.PersonFriends;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A ratio is between systems that did the same work, or else it says that they did not. */
class FairnessTest {
  private static final DriverFigures REAL =
      run(Map.of(IC1, 8_000L, IS1, 69_000L, IU2, 3_000L, IU5, 20_000L));

  private static DriverFigures run(Map<OperationType, Long> counts) {
    return new DriverFigures(1, 1, 1, counts);
  }

  @Test
  void aShorterRunElsewhereInTheStreamsHasTheSameMix() {
    DriverFigures slow = run(Map.of(IC1, 170L, IS1, 1_350L, IU2, 400L, IU5, 80L));

    assertThatCode(() -> slow.requireSameMix("slow", REAL, "real")).doesNotThrowAnyException();
  }

  @Test
  void shorterChainsOfShortReadsAreAnotherMix() {
    DriverFigures starved = run(Map.of(IC1, 8_000L, IS1, 55_000L, IU2, 3_000L, IU5, 20_000L));

    assertThatThrownBy(() -> starved.requireSameMix("starved", REAL, "real"))
        .hasMessageContaining(
            "IC1's share of the reads is 12.7% with starved, and 10.4% with real");
  }

  @Test
  void denserUpdatesAreTheSameMixButHardlyAnyAreNot() {
    DriverFigures dense = run(Map.of(IC1, 8_000L, IS1, 69_000L, IU5, 32_000L));
    DriverFigures dry = run(Map.of(IC1, 8_000L, IS1, 69_000L, IU5, 3_000L));

    assertThatCode(() -> dense.requireSameMix("dense", REAL, "real")).doesNotThrowAnyException();
    assertThatThrownBy(() -> dry.requireSameMix("dry", REAL, "real"))
        .hasMessageContaining("the updates' share is 3.75% with dry, and 23% with real");
  }

  @Test
  void aPeersTimeShowsOtherRowsAndEndsAtItsFirstFailure() {
    Backend faulty =
        new Backend() {
          @Override
          @SuppressWarnings("unchecked") // The only operation here has a list of rows.
          public <R> R execute(Operation<R> operation) {
            if (operation.equals(new PersonFriends(2))) {
              throw new UnavailableException("too slow");
            }
            return (R) List.of();
          }
        };
    List<Operation<?>> reads =
        List.of(new PersonFriends(1), new PersonFriends(2), new PersonFriends(3));

    try (TimedBackend peer = new TimedBackend(faulty)) {
      ReadTiming timing = new ReadTiming(peer, reads, List.of(5, 5, 5));
      timing.turn(Duration.ZERO, reads.size());

      assertThat(timing.toString()).startsWith("over ").endsWith(" (2 of 3), other rows");
      assertThat(timing.doubt()).contains("too slow");
    }
  }
}
