package io.snbkit.embedded.internal.query;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.embedded.internal.write.BulkLoad;
import io.snbkit.embedded.internal.write.CommitLog;
import io.snbkit.embedded.internal.write.Committer;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TwoHopsTest {
  @TempDir static Path data;
  private static Snapshot graph;

  @BeforeAll
  static void load() {
    new Generator(150, 5, Layout.COMPOSITE, DateStyle.MILLIS).write(data, Progress.NONE);
    graph =
        new Committer(BulkLoad.run(Dataset.open(data), Progress.NONE), CommitLog.NONE).snapshot();
  }

  private static IntStream persons() {
    return IntStream.range(0, graph.persons().count());
  }

  @Test
  void theFirstTestAndAllLaterOnesAgreeWithTheRings() {
    for (long start : persons().mapToLong(graph.persons()::id).toArray()) {
      int[] rings = IntStream.of(Neighbourhood.withinTwoHops(graph, start)).sorted().toArray();

      assertThat(persons().filter(other -> new TwoHops(graph, start).contains(other)).toArray())
          .isEqualTo(rings);
      // Five passes are more than any person's friends pay for, so the last reads the ring.
      TwoHops near = new TwoHops(graph, start);
      for (int pass = 0; pass < 5; pass++) {
        assertThat(persons().filter(near::contains).toArray()).isEqualTo(rings);
      }
    }
  }

  @Test
  void nobodyIsNearAnUnknownPerson() {
    assertThat(persons().filter(new TwoHops(graph, -1)::contains)).isEmpty();
  }
}
