package io.snbkit.embedded.internal.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class HeapWatchTest {
  private final List<Long> heard = new ArrayList<>();
  private boolean full;
  private long millis;
  private final HeapWatch watch =
      new HeapWatch((step, done, total) -> heard.add(done), () -> full, () -> millis);

  private void collectLong(boolean leavesItFull) {
    full = leavesItFull;
    millis += HeapWatch.PATIENCE.toMillis() + 1;
    watch.update("Loading", heard.size(), 9);
  }

  @Test
  void onlyAHeapThatStaysFullEndsALoad() {
    List.of(false, false, true, false, true).forEach(this::collectLong);

    assertThatThrownBy(() -> collectLong(true)).isInstanceOf(OutOfMemoryError.class);
    assertThat(heard).containsExactly(0L, 1L, 2L, 3L, 4L);
  }
}
