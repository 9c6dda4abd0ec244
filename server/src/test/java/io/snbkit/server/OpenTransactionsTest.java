package io.snbkit.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.ConflictException;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.sdk.transaction.Step;
import io.snbkit.sdk.transaction.Transaction;
import io.snbkit.testkit.Stubs;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;

class OpenTransactionsTest {
  private static final Step READ = Step.of(Step.Action.READ, Item.person(1), 0);
  private static final Duration LONG = Duration.ofMinutes(5);

  private final BlockingQueue<String> calls = new LinkedBlockingQueue<>();
  private final CompletableFuture<Observation> answer = new CompletableFuture<>();

  private Transaction recording() {
    return Stubs.of(
        Transaction.class,
        (method, arguments) -> {
          calls.add(method);
          return method.equals("read") ? Futures.await(answer) : null;
        });
  }

  @Test
  void anIdleTransactionIsRolledBackAndItsCommitIsNoConflict() throws Exception {
    try (OpenTransactions open = new OpenTransactions(1, Duration.ofMillis(20))) {
      String id = open.begin(this::recording);
      assertThat(calls.take()).isEqualTo("rollback");
      assertThatThrownBy(() -> open.run(id, Step.COMMIT))
          .isInstanceOf(NotFoundException.class)
          .hasMessageContaining("rolled back after 20 ms");
      assertThat(calls).isEmpty();
    }
  }

  @Test
  void theLimitCountsTransactionsAndProgramsAndEveryEndFreesAPlace() {
    answer.completeExceptionally(new ConflictException("no"));
    try (OpenTransactions open = new OpenTransactions(1, LONG)) {
      assertThatThrownBy(
              () ->
                  open.begin(
                      () -> {
                        throw new NotImplementedException("no");
                      }))
          .hasMessage("no");
      for (Step last : List.of(Step.COMMIT, Step.ROLLBACK)) {
        String id = open.begin(this::recording);
        assertThatThrownBy(() -> open.begin(this::recording))
            .isInstanceOf(UnavailableException.class)
            .hasMessageContaining("--max-transactions");
        assertThatThrownBy(() -> open.execute(() -> null)).isInstanceOf(UnavailableException.class);
        open.run(id, last);
      }
      String id = open.begin(this::recording);
      assertThatThrownBy(() -> open.run(id, READ)).isInstanceOf(ConflictException.class);
      open.begin(this::recording);
    }
    assertThat(calls).containsExactly("commit", "rollback", "read", "rollback", "rollback");
  }

  @Test
  void aRollbackDuringAStepTakesEffectWhenTheStepReturns() throws Exception {
    try (OpenTransactions open = new OpenTransactions(1, LONG)) {
      String id = open.begin(this::recording);
      CompletableFuture<Observation> step = CompletableFuture.supplyAsync(() -> open.run(id, READ));
      assertThat(calls.take()).isEqualTo("read");
      assertThatThrownBy(() -> open.run(id, Step.COMMIT)).hasMessageContaining("one at a time");
      open.run(id, Step.ROLLBACK);
      assertThat(calls).isEmpty();
      answer.complete(Observation.NOTHING);
      step.join();
      assertThat(calls).containsExactly("rollback");
    }
  }
}
