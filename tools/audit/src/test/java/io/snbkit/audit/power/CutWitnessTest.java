package io.snbkit.audit.power;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.operation.AddPostLike;
import io.snbkit.sdk.operation.Done;
import io.snbkit.testkit.FakeBackends;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class CutWitnessTest {
  private final AtomicLong syncs = new AtomicLong();
  private final CutWitness witness = new CutWitness(syncs::get);

  /** Sends an update, which the server acknowledges after doing this. */
  private void update(Runnable meanwhile) {
    witness
        .watch(
            FakeBackends.answering(
                operation -> {
                  meanwhile.run();
                  return Done.INSTANCE;
                }))
        .execute(new AddPostLike(1, 2, Instant.EPOCH));
  }

  @Test
  void anAcknowledgementThatRacesTheCutDoesNotCount() {
    assertThatThrownBy(() -> update(() -> witness.cut(() -> {})))
        .isInstanceOf(OutcomeUnknownException.class);
    witness.restore();
    assertThatThrownBy(() -> witness.cut(() -> update(() -> {})))
        .isInstanceOf(OutcomeUnknownException.class);

    assertThat(witness.hasSeenUpdates()).isFalse();
    assertThat(witness.doubt()).isEmpty();
  }

  @Test
  void anAcknowledgementFromADeadDiskCountsAndRulesOutAPass() {
    update(syncs::incrementAndGet);
    witness.cut(() -> {});
    assertThat(witness.doubt()).isEmpty();

    update(() -> {});

    assertThat(witness.doubt()).get().asString().contains("after the disk had died");
  }

  @Test
  void onlyAFewUpdatesMayGoWithoutASync() {
    for (int i = 0; i < 9; i++) {
      update(syncs::incrementAndGet);
    }
    update(() -> {});
    assertThat(witness.doubt()).isEmpty();

    update(() -> {});

    assertThat(witness.doubt()).get().asString().startsWith("2 of 11 updates");
  }
}
