package io.snbkit.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReadSpeedTest {
  private final ReadSpeed speed = new ReadSpeed();

  private void note(int runs, long nanos) {
    IntStream.range(0, runs).forEach(run -> speed.addSample(nanos));
  }

  @Test
  void aReadIsQuickOnlyAfterManyQuickRuns() {
    note(10, 1000);
    assertThat(speed.isQuick()).isFalse();

    note(20, 1000);
    assertThat(speed.isQuick()).isTrue();
  }

  @Test
  void oneLongRunEndsThatForAWhile() {
    note(100, 1000);

    note(1, 50_000_000);
    note(20, 1000);
    assertThat(speed.isQuick()).isFalse();

    note(30, 1000);
    assertThat(speed.isQuick()).isTrue();
  }

  @Test
  void aSteadilySlowReadNeverIs() {
    note(1000, ReadSpeed.QUICK_NANOS + 1);

    assertThat(speed.isQuick()).isFalse();
  }
}
