package io.snbkit.driver.formats.mix;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.sdk.operation.OperationType;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PunctualityTest {
  private static Punctuality of(long complexReads, long shortReads, long late) {
    Map<OperationType, Long> counts =
        Map.of(OperationType.IC1, complexReads, OperationType.IS1, shortReads);
    return Punctuality.of(
        Map.of(OperationType.IC1, OperationType.IC1, OperationType.IS1, OperationType.IS1),
        counts::get,
        type -> type == OperationType.IC1 ? late : 0);
  }

  @ParameterizedTest
  @CsvSource({"999, false, false", "1000, true, false", "1001, true, true"})
  void theSpecificationAndTheDriverDifferAtOneSecond(long delay, boolean late, boolean forDriver) {
    assertThat(Punctuality.isLate(delay)).isEqualTo(late);
    assertThat(Punctuality.isLateForDriver(delay)).isEqualTo(forDriver);
  }

  @Test
  void fivePercentMayBeLate() {
    assertThat(of(500, 500, 50).isOnTime()).isTrue();
    assertThat(of(500, 500, 51).isOnTime()).isFalse();
  }

  /**
   * A chain has 2.5104 sequences on average, and chance adds at most 20 * sqrt(100) short reads.
   */
  @Test
  void shortReadsBeyondTheBenchmarksShareDoNotCount() {
    assertThat(of(100, 451, 0).surplusShortReads()).isZero();
    assertThat(of(100, 9900, 27))
        .returns(551L, Punctuality::counted)
        .returns(true, Punctuality::isOnTimeWithoutSurplus);
    assertThat(of(100, 9900, 28))
        .returns(true, Punctuality::isOnTime)
        .returns(false, Punctuality::isOnTimeWithoutSurplus);
  }
}
