package io.snbkit.embedded.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IdIndexTest {
  private static final int COUNT = 5000;

  @ParameterizedTest
  @ValueSource(longs = {1, 3, 16, 1L << 37, -1})
  void idsAtAnyDistanceAreFoundAndNoOthers(long distance) {
    LongColumn ids = new LongColumn();
    IdIndex index = new IdIndex(ids);
    for (int vertex = 0; vertex < COUNT; vertex++) {
      ids.set(vertex, vertex * distance);
      index.add(vertex);
    }

    assertThat(IntStream.range(-COUNT, 2 * COUNT))
        .allMatch(at -> index.find(at * distance) == (at >= 0 && at < COUNT ? at : Vertices.NONE));
  }
}
