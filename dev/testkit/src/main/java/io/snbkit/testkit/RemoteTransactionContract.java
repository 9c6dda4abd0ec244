package io.snbkit.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.Layout;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.ConflictException;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Program;
import io.snbkit.sdk.transaction.Step;
import io.snbkit.sdk.transaction.Transaction;
import io.snbkit.sdk.transaction.TransactionInfo;
import io.snbkit.sdk.transaction.Transactions;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What transactions must do over a transport, besides their plain work. */
public abstract class RemoteTransactionContract extends TransactionContract {

  @TempDir private Path folder;

  /** Serves the backend until the test ends, and returns its URL. */
  protected abstract String serve(Backend backend);

  @Override
  protected final Backend backend() {
    Backend engine =
        Backends.open("embedded:" + new Scenario().write(folder, Layout.COMPOSITE, true));
    return closing(Backends.open(serve(engine)));
  }

  private <T> T stub(Class<T> type, Function<String, Object> answer) {
    return Stubs.of(type, (method, arguments) -> answer.apply(method));
  }

  /** Every transaction of the server gives these answers, by the method's name. */
  private Transactions remote(Function<String, Object> answer) {
    Transactions served =
        stub(
            Transactions.class,
            method ->
                method.equals("begin") ? stub(Transaction.class, answer) : answer.apply(method));
    Backend backend =
        stub(
            Backend.class,
            method ->
                switch (method) {
                  case "transactions" -> Optional.of(served);
                  case "updateStaging" -> Optional.empty();
                  default -> false;
                });
    return closing(Backends.open(serve(backend))).transactions().orElseThrow();
  }

  @Test
  final void aServerWithoutTransactionsSaysSo() {
    Transactions none =
        closing(Backends.open(serve(FakeBackends.canned()))).transactions().orElseThrow();
    assertThatThrownBy(none::transactionInfo).isInstanceOf(NotImplementedException.class);
  }

  @Test
  final void everySettingCrosses() {
    TransactionInfo info = new TransactionInfo(List.of(Isolation.values()), false, true);
    assertThat(remote(method -> info).transactionInfo()).isEqualTo(info);
  }

  @Test
  final void aConflictCrosses() {
    Transaction first = begin();
    Transaction second = begin();
    List.of(first, second).forEach(transaction -> transaction.add(ANN, 1));
    first.commit();
    assertThatThrownBy(second::commit)
        .isInstanceOf(ConflictException.class)
        .hasMessageContaining("person 1");
  }

  @Test
  final void aBlockedStepCanBeAskedAbout() {
    CompletableFuture<Void> blocked = new CompletableFuture<>();
    CompletableFuture<Void> lock = new CompletableFuture<>();
    Transaction transaction =
        remote(
                method -> {
                  if (method.equals("write")) {
                    blocked.complete(null);
                    return lock.join();
                  }
                  return blocked.isDone();
                })
            .begin(Isolation.SERIALIZABLE, false);
    assertThat(transaction.isWaiting()).isFalse();
    CompletableFuture<Void> write = CompletableFuture.runAsync(() -> transaction.write(ANN, 1));
    blocked.join();
    assertThat(transaction.isWaiting()).isTrue();
    lock.complete(null);
    write.join();
  }

  @Test
  final void aBackendThatFailsLeavesOnlyACommitInDoubt() {
    Transactions broken =
        remote(
            method -> {
              throw new InternalException("a bug");
            });
    assertThatThrownBy(() -> broken.begin(Isolation.SNAPSHOT, false).write(ANN, 1))
        .isInstanceOf(InternalException.class);
    assertThatThrownBy(broken.begin(Isolation.SNAPSHOT, false)::commit)
        .isInstanceOf(OutcomeUnknownException.class)
        .hasCauseInstanceOf(InternalException.class);
    assertThatThrownBy(() -> broken.execute(new Program(Isolation.SNAPSHOT, List.of(Step.COMMIT))))
        .isInstanceOf(OutcomeUnknownException.class);
  }
}
