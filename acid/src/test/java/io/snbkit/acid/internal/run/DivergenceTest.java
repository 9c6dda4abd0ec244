package io.snbkit.acid.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.acid.Outcome;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.sdk.transaction.Program;
import io.snbkit.sdk.transaction.Step;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DivergenceTest {
  private static List<Execution> reading(String node, long value) {
    Step read = Steps.read(Item.person(1));
    Program program = new Program(Isolation.SNAPSHOT, List.of(read, Step.COMMIT));
    Execution.Event seen =
        new Execution.Event(read, Observation.of(value, List.of()), 0, 0, Execution.Wait.NONE);
    return List.of(
        new Execution("", node, program, List.of(seen), Execution.Ending.COMMITTED, null, 0, 0));
  }

  /** Without any patience, every reading takes longer than the nodes have to agree. */
  @ParameterizedTest
  @CsvSource({"1, PREVENTED", "2147483647, ANOMALY"})
  void aSlowReadingThatMeetsALateCommitIsRepeated(int readingsThatDiffer, Outcome outcome) {
    AtomicInteger left = new AtomicInteger(readingsThatDiffer);
    Divergence divergence = new Divergence();
    divergence.compare(
        () -> List.of(reading("n1", left.getAndDecrement() > 0 ? 1 : 2), reading("n2", 2)),
        Duration.ZERO);
    assertThat(divergence.takeVerdict().outcome()).isEqualTo(outcome);
  }
}
