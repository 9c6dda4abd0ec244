package io.snbkit.audit.tuning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.driver.formats.results.Phase;
import io.snbkit.driver.formats.results.Timeline;
import io.snbkit.results.Distribution;
import io.snbkit.results.OperationTimes;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.OperationType;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RatioSearchTest {
  private static final Distribution ANY = new Distribution(1, 1, 1, 1, 1, 1, 1, 1, 0);

  /**
   * A system that is on time from {@code limit} up, with updates that last from {@code floor} up.
   */
  private record Simulated(double limit, double floor) implements RatioSearch.Bench {
    @Override
    public double perSecond(double ratio) {
      return 3 / ratio;
    }

    @Override
    public double feasible(double ratio) {
      return Math.max(ratio, floor);
    }

    @Override
    public Trial run(double ratio) {
      assertThat(ratio).isGreaterThanOrEqualTo(floor);
      OperationTimes result = new OperationTimes(100, ratio >= limit ? 5 : 6, ANY, ANY);
      return new Trial(
          ratio,
          100,
          Duration.ofSeconds(12),
          Optional.of(
              new Phase(
                  Instant.EPOCH,
                  Duration.ofSeconds(1),
                  TimeUnit.MICROSECONDS,
                  Map.of(OperationType.IS1, result),
                  0,
                  false,
                  new Phase.Simulated(0, 0, 0),
                  new Timeline(),
                  Phase.Source.WHOLE_LOG)));
    }
  }

  private static RatioSearch.Result search(double limit, double floor) throws InterruptedException {
    return RatioSearch.run(new Simulated(limit, floor), OptionalDouble.empty(), trial -> {});
  }

  @Test
  void landsJustAboveAnyLimitInFewRuns() throws InterruptedException {
    Random random = new Random(8);
    for (int i = 0; i < 200; i++) {
      double limit = Math.pow(10, -0.5 - 4.5 * random.nextDouble());
      RatioSearch.Result result = search(limit, 1e-6);
      assertThat(result.ratio().orElseThrow()).isBetween(1.09 * limit, 1.23 * limit);
      assertThat(result.trials()).hasSizeLessThanOrEqualTo(11);
      assertThat(result.limitedByUpdates()).isFalse();
    }
  }

  @Test
  void saysWhenTheUpdatesAreTheLimit() throws InterruptedException {
    RatioSearch.Result result = search(0.0001, 0.002);
    assertThat(result.ratio()).hasValue(0.002);
    assertThat(result.warnings()).singleElement().asString().contains("updates run out");
  }

  @Test
  void failsOnASystemThatIsNeverOnTime() throws InterruptedException {
    assertThat(search(Double.MAX_VALUE, 0).verdict()).isEqualTo(Verdict.FAIL);
  }

  @ParameterizedTest
  @CsvSource({
    "90s,90",
    "32 min,1920",
    "2H5M,7500",
    "1.5h,5400",
    "'0,5 hours',1800",
    "2:05:00,7500",
    "PT2M,120",
    "0,0"
  })
  void durationsAreTakenAsPeopleTypeThem(String text, long seconds) {
    assertThat(RunDurations.parse(text)).hasSeconds(seconds);
  }

  @ParameterizedTest
  @ValueSource(strings = {"30", "2:05", "", "-5s", "5ms", "2h5", "1,000s"})
  void anAmbiguousDurationIsRefused(String text) {
    assertThatThrownBy(() -> RunDurations.parse(text))
        .hasMessageContaining("give it with its unit");
  }
}
