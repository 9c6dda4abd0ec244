package io.snbkit.acid.internal.faults;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.acid.Fault;
import io.snbkit.acid.Node;
import io.snbkit.acid.NodeControl;
import io.snbkit.acid.internal.faults.FaultPlan.Entry;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class FaultPlanTest {
  private static final Duration INTERVAL = Duration.ofSeconds(5);
  private static final List<Node> THREE =
      List.of(node("a", Fault.values()), node("b", Fault.values()), node("c", Fault.values()));

  private record Able(Set<Fault> faults) implements NodeControl {
    @Override
    public void inject(Fault fault) {
      throw new AssertionError("a plan causes nothing");
    }

    @Override
    public void heal(Fault fault) {}
  }

  private static Node node(String name, Fault... faults) {
    return new Node(name, () -> null, false, new Able(Set.of(faults)));
  }

  private static FaultPlan plan(List<Node> nodes, boolean atOnce, long seed, int seconds) {
    return new FaultSettings(
            Set.of(), List.of(), atOnce, Optional.empty(), INTERVAL, INTERVAL, INTERVAL)
        .plan(nodes, seed, Duration.ofSeconds(seconds));
  }

  @Test
  void theSeedFixesThePlan() {
    assertThat(plan(THREE, false, 7, 90)).isEqualTo(plan(THREE, false, 7, 90));
    assertThat(LongStream.rangeClosed(1, 20).mapToObj(seed -> plan(THREE, false, seed, 30)))
        .doesNotHaveDuplicates()
        .map(plan -> plan.entries().get(0).kind())
        .contains(Fault.values());
  }

  @Test
  void theShortestPlanHasEachKindOnceAndSpreadsThemOverTheNodes() {
    for (long seed = 1; seed <= 20; seed++) {
      List<Entry> entries = plan(THREE, false, seed, 1).entries();

      assertThat(entries).map(Entry::kind).containsExactlyInAnyOrder(Fault.values());
      assertThat(entries).flatMap(Entry::nodes).containsExactlyInAnyOrder("a", "b", "c");
    }
  }

  @Test
  void aLongerPlanGivesEachNodeEachKindAndFillsItsDuration() {
    FaultPlan plan = plan(THREE, false, 3, 90);

    assertThat(plan.entries()).hasSize(9).map(Entry::toString).doesNotHaveDuplicates();
    Duration total =
        plan.entries().stream()
            .map(entry -> entry.calm().plus(entry.length()))
            .reduce(plan.lastCalm(), Duration::plus);
    assertThat(total).isCloseTo(Duration.ofSeconds(90), Duration.ofMillis(1));
    assertThat(plan(THREE, false, 3, 3600).toString()).endsWith(", and 348 more");
  }

  @Test
  void withoutKindsEachNodeGetsWhatItCanSuffer() {
    List<Node> nodes = List.of(node("a", Fault.KILL, Fault.PAUSE), node("b", Fault.PAUSE));

    assertThat(plan(nodes, false, 1, 100).entries())
        .map(Entry::toString)
        .containsOnly("kill of a", "pause of a", "pause of b");
    assertThat(plan(nodes, true, 1, 20)).hasToString("pause of a + b, pause of a + b");
  }
}
