package io.snbkit.benchmarks.targets;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.bi.catalogue.BiQuery;
import io.snbkit.bi.files.Timing;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;

class BiRunTimesTest {
  private static Timing row(String step, double seconds) {
    return new Timing("db", 1, LocalDate.of(2012, 11, 29), true, step, "", seconds);
  }

  @Test
  void countsPrecomputationsOnceAndTheTimeBetweenReadsAsSnbkitsOwn() {
    List<Timing> timings =
        List.of(
            row(Timing.precomputation(BiQuery.BI4), 1),
            row("1", 8),
            row("2a", 16),
            row(Timing.WRITES, 4),
            row(Timing.READS, 26));

    assertThat(new BiRunTimes(timings, 32, 63).ownSeconds()).isEqualTo(3);
  }
}
