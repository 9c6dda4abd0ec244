package io.snbkit.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.UnavailableException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class GraphMemoryTest {
  private static final long GIB = 1 << 30;

  @Test
  void aGraphThatCannotFitIsRefusedWithTheHeapThatItNeeds() {
    assertThatThrownBy(new GraphMemory(Path.of("sf1000"), 900 * GIB)::requireHeap)
        .isInstanceOf(UnavailableException.class)
        .hasMessageContainingAll("out of memory", "sf1000", "SNBKIT_JAVA_OPTS=-Xmx1351g");
  }

  @Test
  void aSecondCopyNeedsMemoryThatOtherProcessesHaveLeft() {
    GraphMemory graph = new GraphMemory(Path.of("sf10"), 8 * GIB);
    String info = "MemTotal: 24000000 kB\nMemAvailable:  %s kB\nSwapFree:   %s kB\n";

    assertThat(graph.fitsBeside(info.formatted(9_000_000, 0))).isTrue();
    assertThat(graph.fitsBeside(info.formatted(5_000_000, 0))).isFalse();
    assertThat(graph.fitsBeside(info.formatted(5_000_000, 4_000_000))).isTrue();
    assertThat(graph.fitsBeside("MemTotal: 1 kB\n")).isTrue();
  }
}
