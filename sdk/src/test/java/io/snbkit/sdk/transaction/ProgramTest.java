package io.snbkit.sdk.transaction;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.transaction.Step.Action;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ProgramTest {
  private static final Step READ = Step.of(Action.READ, Item.person(1), 0);

  private static Step pause(long millis) {
    return new Step(Action.PAUSE, null, millis, List.of());
  }

  static Stream<Arguments> wrongPrograms() {
    return Stream.of(
        Arguments.of(List.of(), "has 0 steps"),
        Arguments.of(Collections.nCopies(10_001, READ), "give 1 to 10000"),
        Arguments.of(List.of(READ), "step 0 of the program: the last step"),
        Arguments.of(List.of(Step.ROLLBACK, Step.COMMIT), "step 0 of the program: the last step"),
        Arguments.of(List.of(pause(-1), Step.COMMIT), "pauses must add up"),
        Arguments.of(
            List.of(pause(60_000), pause(1), Step.COMMIT), "step 1 of the program: pauses"),
        Arguments.of(
            List.of(pause(1), pause(Long.MAX_VALUE), Step.COMMIT), "step 1 of the program: pauses"),
        Arguments.of(
            List.of(new Step(Action.WRITE, Item.person(1), 0, List.of(0)), Step.COMMIT),
            "an earlier step"));
  }

  @ParameterizedTest
  @MethodSource("wrongPrograms")
  void aWrongProgramIsRefusedWithItsRule(List<Step> steps, String rule) {
    assertThatThrownBy(() -> new Program(Isolation.SERIALIZABLE, steps))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining(rule);
  }

  @Test
  void aStepHasJustThePartsThatItsActionTakes() {
    Item edge = Item.edge(Item.person(1), Item.post(2));
    assertThat(edge).hasToString("likes 1->2");
    assertThatThrownBy(() -> new Step(Action.READ, null, 0, List.of()))
        .hasMessage("the step read needs an item");
    assertThatThrownBy(() -> Step.of(Action.INCOMING, edge, 0))
        .hasMessageContaining("needs a node");
    assertThatThrownBy(() -> Step.of(Action.COMMIT, edge, 0)).hasMessageContaining("takes no item");
    assertThatThrownBy(() -> new Step(Action.ADD, edge, 0, List.of(0)))
        .hasMessageContaining("takes no inputs");
    assertThatThrownBy(() -> Item.person(0)).hasMessageContaining("ids start at 1");
  }
}
