package io.snbkit.protocol.remote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.protocol.remote.TransactionCall.Begin;
import io.snbkit.protocol.remote.TransactionCall.NextStep;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Program;
import io.snbkit.sdk.transaction.Step;
import io.snbkit.sdk.transaction.Step.Action;
import java.util.List;
import org.junit.jupiter.api.Test;

class TransactionCallTest {
  private static boolean mayWrite(Step step) {
    return TransactionCall.RUN_STEP.sent(new NextStep("t", step)).mayWrite();
  }

  @Test
  void onlyALostCommitOrProgramLeavesTheOutcomeUnknown() {
    Program program = new Program(Isolation.SNAPSHOT, List.of(Step.COMMIT));

    assertThat(TransactionCall.EXECUTE.sent(program).mayWrite()).isTrue();
    assertThat(mayWrite(Step.COMMIT)).isTrue();
    assertThat(mayWrite(Step.ROLLBACK)).isFalse();
    assertThat(mayWrite(Step.of(Action.WRITE, Item.person(1), 7))).isFalse();
    assertThat(TransactionCall.BEGIN.sent(new Begin(Isolation.SNAPSHOT, false)).mayWrite())
        .isFalse();
  }

  @Test
  void pausesConditionsAndInputsAreRefusedOutsideAProgram() {
    for (Step step :
        List.of(
            new Step(Action.PAUSE, null, 1, List.of()),
            new Step(Action.ROLLBACK_IF_BELOW, null, 1, List.of()),
            new Step(Action.WRITE, Item.person(1), 1, List.of(0)))) {
      assertThatThrownBy(() -> new NextStep("t", step))
          .isInstanceOf(InvalidArgumentException.class)
          .hasMessageContaining("belong in a program");
    }
  }
}
