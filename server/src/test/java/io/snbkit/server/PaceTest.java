package io.snbkit.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PaceTest {
  private final Pace pace = new Pace();

  private void note(int runs, long nanos) {
    IntStream.range(0, runs).forEach(run -> pace.note(nanos));
  }

  @Test
  void aReadIsQuickOnlyAfterManyQuickRuns() {
    note(10, 1000);
    assertThat(pace.isQuick()).isFalse();

    note(20, 1000);
    assertThat(pace.isQuick()).isTrue();
  }

  @Test
  void oneLongRunEndsThatForAWhile() {
    note(100, 1000);

    note(1, 50_000_000);
    note(20, 1000);
    assertThat(pace.isQuick()).isFalse();

    note(30, 1000);
    assertThat(pace.isQuick()).isTrue();
  }

  @Test
  void aSteadilySlowReadNeverIs() {
    note(1000, Pace.QUICK_NANOS + 1);

    assertThat(pace.isQuick()).isFalse();
  }
}
