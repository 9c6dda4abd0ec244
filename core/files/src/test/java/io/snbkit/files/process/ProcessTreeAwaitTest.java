package io.snbkit.files.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ProcessTreeAwaitTest {
  @Test
  void anInterruptDuringTheWaitIsKeptAndDoesNotEndIt() {
    AtomicInteger asked = new AtomicInteger();
    ProcessTree.await(
        () -> {
          if (asked.incrementAndGet() == 2) {
            Thread.currentThread().interrupt();
          }
          return asked.get() == 5;
        },
        Duration.ofMinutes(1));

    assertThat(Thread.interrupted()).isTrue();
    assertThat(asked).hasValue(5);
  }
}
