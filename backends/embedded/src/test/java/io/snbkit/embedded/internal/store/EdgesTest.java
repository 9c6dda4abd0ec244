package io.snbkit.embedded.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EdgesTest {
  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void everySnapshotAndBoundGivesWhatAPlainListWould(long seed) {
    Random random = new Random(seed);
    Edges edges = new Edges();
    // The edge that stamp n adds has target n, and its date is dates[n].
    long[] dates = random.longs(200, -40, 40).toArray();
    for (int stamp = 1; stamp < dates.length; stamp++) {
      edges.add(5000, stamp, dates[stamp], stamp);
    }
    for (int stamp = 0; stamp < dates.length; stamp++) {
      long latest = random.nextInt(90) - 45;
      List<Integer> found = new ArrayList<>();
      for (Edges.Cursor edge = edges.upTo(5000, stamp, latest); edge.next(); ) {
        assertThat(edge.date()).isEqualTo(dates[edge.target()]);
        found.add(edge.target());
      }
      assertThat(found)
          .isSortedAccordingTo(Comparator.comparing(target -> -dates[target]))
          .containsExactlyInAnyOrderElementsOf(
              IntStream.rangeClosed(1, stamp)
                  .filter(target -> dates[target] <= latest)
                  .boxed()
                  .toList());
    }
  }
}
