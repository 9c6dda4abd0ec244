package io.snbkit.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.ConflictException;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.transaction.Direction;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.sdk.transaction.Program;
import io.snbkit.sdk.transaction.Step;
import io.snbkit.sdk.transaction.Step.Action;
import io.snbkit.sdk.transaction.Transaction;
import io.snbkit.sdk.transaction.Transactions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What the primitives must do on every backend and transport, one transaction at a time. */
public abstract class TransactionContract extends ClosingTest {
  protected static final Item ANN = Item.person(1);
  protected static final Item BEN = Item.person(Long.MAX_VALUE);
  protected static final Item POST = Item.post(3);

  protected Transactions transactions;
  private Isolation isolation;

  /** The same backend may serve every test. */
  protected abstract Backend backend() throws Exception;

  @BeforeEach
  final void setUp() throws Exception {
    transactions = backend().transactions().orElseThrow();
    isolation = transactions.transactionInfo().strongest();
    transactions.setUp();
    Transaction first = begin();
    List.of(ANN, BEN, POST).forEach(node -> first.create(node, 10));
    first.commit();
  }

  protected final Transaction begin() {
    return transactions.begin(isolation, false);
  }

  protected final Observation committed(Item item) {
    return execute(Step.of(Action.READ, item, 0), Step.COMMIT).observations().get(0);
  }

  private Program.Result execute(Step... steps) {
    return transactions.execute(new Program(isolation, List.of(steps)));
  }

  @Test
  final void nodesAndEdgesHoldAValueAndAListInAll64Bits() {
    Item knows = Item.edge(ANN, BEN);
    Transaction transaction = begin();
    transaction.create(knows, 0);
    for (Item item : List.of(BEN, knows)) {
      transaction.write(item, Long.MIN_VALUE);
      transaction.add(item, 2);
      transaction.append(item, Long.MAX_VALUE);
      transaction.append(item, -1);
    }
    Observation expected = Observation.of(Long.MIN_VALUE + 2, List.of(Long.MAX_VALUE, -1L));
    assertThat(transaction.read(knows)).isEqualTo(expected);
    transaction.commit();
    assertThat(List.of(committed(BEN), committed(knows))).containsOnly(expected);
    assertThat(committed(ANN)).isEqualTo(Observation.of(10, List.of()));
    assertThat(committed(Item.edge(BEN, ANN))).isEqualTo(Observation.NOTHING);
  }

  @Test
  final void edgesAreFoundAndUpdatedByTheirDirection() {
    Transaction transaction = begin();
    Stream.of(Item.edge(ANN, POST), Item.edge(BEN, POST), Item.edge(ANN, BEN))
        .forEach(edge -> transaction.create(edge, 1));
    assertThat(transaction.neighbours(POST, Direction.INCOMING))
        .containsExactlyInAnyOrder(ANN.id(), BEN.id());
    assertThat(transaction.neighbours(ANN, Direction.OUTGOING))
        .containsExactlyInAnyOrder(POST.id(), BEN.id());
    assertThat(transaction.neighbours(ANN, Direction.INCOMING)).isEmpty();
    assertThat(transaction.addToEdges(POST, 5)).isEqualTo(2);
    transaction.commit();
    assertThat(committed(Item.edge(BEN, POST)).value()).isEqualTo(6);
    assertThat(committed(Item.edge(ANN, BEN)).value()).isEqualTo(1);
    assertThat(committed(POST).value()).isEqualTo(10);
  }

  @Test
  final void aFailedStepUndoesTheEarlierOnes() {
    assertThatThrownBy(
            () ->
                execute(
                    Step.of(Action.WRITE, ANN, 11),
                    Step.of(Action.APPEND, Item.person(99), 1),
                    Step.COMMIT))
        .isInstanceOf(NotFoundException.class)
        .hasMessageContaining("person 99");
    assertThat(committed(ANN).value()).isEqualTo(10);
  }

  @Test
  final void anEndedTransactionTakesARollbackAndNothingElse() {
    Transaction transaction = begin();
    transaction.write(ANN, 11);
    transaction.rollback();
    transaction.rollback();
    assertThatThrownBy(transaction::commit)
        .isInstanceOf(SnbException.class)
        .isNotInstanceOf(ConflictException.class);
    assertThat(committed(ANN).value()).isEqualTo(10);
  }

  @Test
  final void aProgramComputesWithWhatItHasRead() {
    Step[] withdraw = {
      Step.of(Action.READ, ANN, 0),
      Step.of(Action.READ, BEN, 0),
      new Step(Action.WRITE, ANN, -15, List.of(0)),
      new Step(Action.PAUSE, null, 1, List.of()),
      new Step(Action.ROLLBACK_IF_BELOW, null, 20, List.of(0, 1)),
      Step.COMMIT
    };
    assertThat(execute(withdraw).committed()).isTrue();
    Program.Result second = execute(withdraw);
    assertThat(second.committed()).isFalse();
    assertThat(second.observations())
        .extracting(Observation::value)
        .containsExactly(-5L, 10L, 0L, 0L, 0L);
    assertThat(committed(ANN).value()).isEqualTo(-5);
  }

  @Test
  final void settingUpAgainStartsEmpty() {
    transactions.setUp();
    assertThat(committed(ANN)).isEqualTo(Observation.NOTHING);
  }
}
